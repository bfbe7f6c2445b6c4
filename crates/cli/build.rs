//! Each answer file becomes a test at compile time, so a new file must trigger a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=../../tests/fixtures/answers");
}

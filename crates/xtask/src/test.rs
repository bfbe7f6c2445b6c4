use anyhow::Result;
use xshell::{Shell, cmd};

use crate::tools::{Node, WASM_TARGET, WasmTools};
use crate::{browser, build, step};

pub fn run(shell: &Shell, node: &Node, wasm: &WasmTools, update_images: bool) -> Result<()> {
    browser::set_up_all(shell, node)?;
    if update_images {
        shell.set_var("LANESHEET_UPDATE_IMAGES", "1");
    }

    step("Checking the format and lints of the Rust");
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo fmt --check --manifest-path fuzz/Cargo.toml").run()?;
    cmd!(
        shell,
        "cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target --locked -- --deny warnings"
    )
    .run()?;
    cmd!(shell, "cargo clippy --workspace --all-targets --locked -- --deny warnings").run()?;
    let wasm_crates = ["--package", "lanesheet-wasm", "--package", "lanesheet-text"];
    cmd!(shell, "cargo clippy {wasm_crates...} --target {WASM_TARGET} --locked -- --deny warnings").run()?;

    step("Running the Rust tests");
    cmd!(shell, "cargo test --workspace --exclude lanesheet-wasm --locked").run()?;
    cmd!(shell, "cargo run --locked --example draw -- www/samples/tin-rooftops target/example.svg").run()?;

    build::site(shell, node, wasm)?;
    build::types(shell, node)?;
    build::command(shell)?;

    step("Checking the lints and types of the TypeScript");
    node.tool(shell, "biome").args(["ci", "--error-on-warnings"]).run()?;
    for project in [".", "www/src/worker"] {
        node.tool(shell, "tsc").args(["--project", project]).run()?;
    }

    step("Running the browser tests");
    Ok(node.tool(shell, "playwright").args(["test", "--config", "tests/browser"]).run()?)
}

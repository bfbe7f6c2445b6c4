use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use crate::step;
use crate::tools::{Node, WASM_TARGET, WasmTools};

const MODULES: [Module; 2] = [
    Module { name: "lanesheet", package: "lanesheet-wasm" },
    Module { name: "lanesheet-text", package: "lanesheet-text" },
];
/// The features that Rust's wasm target turns on, and SIMD from `.cargo/config.toml`.
const WASM_FEATURES: [&str; 7] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
    "--enable-simd",
];

struct Module {
    name: &'static str,
    package: &'static str,
}

pub fn command(shell: &Shell) -> Result<()> {
    step("Building the command");
    Ok(cmd!(shell, "cargo build --release --locked --package lanesheet").quiet().run()?)
}

pub fn site(shell: &Shell, node: &Node, wasm: &WasmTools) -> Result<()> {
    shell.remove_path("www/dist")?;
    shell.remove_path("www/package")?;
    shell.create_dir("www/dist/samples")?;
    for module in &MODULES {
        shell.copy_file(wasm_module(shell, node, wasm, module)?, "www/dist")?;
    }

    step("Bundling the site");
    cmd!(shell, "node www/bundle.ts").quiet().run()?;
    for sample in shell.read_dir("www/samples")? {
        if sample.is_dir() {
            zip_sample(shell, &sample)?;
        } else {
            shell.copy_file(sample, "www/dist/samples")?;
        }
    }
    cmd!(shell, "node www/showcase.ts").quiet().run()?;
    Ok(cmd!(shell, "node www/installable.ts").quiet().run()?)
}

/// The npm package's declarations.
pub fn types(shell: &Shell, node: &Node) -> Result<()> {
    shell.remove_path("www/types")?;
    Ok(node.tool(shell, "tsc").args(["--project", "www/tsconfig.types.json"]).run()?)
}

/// A song of several files needs one URL.
fn zip_sample(shell: &Shell, folder: &Path) -> Result<()> {
    let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
    for file in shell.read_dir(folder)? {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let (mut entry, config) = zip.new_file(&*name).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(&shell.read_binary_file(&file)?)?;
        let (_, written) = writer.finish()?;
        entry.finish(written)?;
    }
    let name = Path::new(folder.file_name().unwrap_or_default()).with_extension("zip");
    Ok(shell.write_file(Path::new("www/dist/samples").join(name), zip.finish()?)?)
}

pub fn benchmark(shell: &Shell, node: &Node) -> Result<()> {
    step("Building the benchmark");
    cmd!(shell, "cargo build --release --locked --package lanesheet-bench").quiet().run()?;
    let bundle = || {
        node.tool(shell, "esbuild").args([
            "--bundle",
            "--format=esm",
            "--outdir=target/bench",
            "--loader:.ftl=text",
            "--log-level=warning",
        ])
    };
    bundle().args(["bench/main.ts", "--platform=node", "--packages=external"]).run()?;
    Ok(bundle().args(["browser=bench/browser/main.ts", "--external:node:*", "--platform=browser"]).run()?)
}

/// Returns the optimised module, which is built again only if the Rust has changed.
fn wasm_module(shell: &Shell, node: &Node, wasm: &WasmTools, module: &Module) -> Result<PathBuf> {
    let Module { name, package } = module;
    let output = shell.current_dir().join("www/pkg").join(name);
    let optimised = output.join(format!("{name}.wasm"));
    let sources = ["crates", ".cargo", "Cargo.toml", "Cargo.lock"].map(|path| shell.current_dir().join(path));
    if last_change(&optimised) > sources.iter().filter_map(|path| last_change(path)).max() {
        return Ok(optimised);
    }

    let started = SystemTime::now();
    step(&format!("Building {name}.wasm"));
    let config = without_home_paths();
    let build = cmd!(shell, "cargo build --locked --package {package} --profile wasm --target {WASM_TARGET}");
    build.args(["--target-dir", "target", "--config", &config]).quiet().run()?;
    let compiled = format!("target/{WASM_TARGET}/wasm/{}.wasm", package.replace('-', "_"));
    let bindgen = &wasm.bindgen;
    cmd!(shell, "{bindgen} {compiled} --target web --out-name bindings --out-dir {output}").quiet().run()?;

    step(&format!("Shrinking {name}.wasm"));
    let optimise = node.tool(shell, "wasm-opt").arg(output.join("bindings_bg.wasm")).args(WASM_FEATURES);
    // Similar functions compress better when they are adjacent and not inlined.
    let shrink = ["-Oz", "--one-caller-inline-max-function-size=20", "--reorder-functions-by-name"];
    optimise.args(shrink).args(["--strip-debug", "--strip-producers", "-o"]).arg(&optimised).run()?;
    // A source that was saved during the build must still count as newer.
    std::fs::File::options().write(true).open(&optimised)?.set_modified(started)?;
    Ok(optimised)
}

/// Panic messages name source files, and the download should not name the builder's folders.
fn without_home_paths() -> String {
    let cargo_home = std::env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.unwrap_or_else(|| dirs::home_dir().unwrap_or_default().join(".cargo"));
    let registries = std::fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let flags: Vec<_> =
        registries.map(|folder| format!("--remap-path-prefix={}=", folder.path().display())).collect();
    format!("target.{WASM_TARGET}.rustflags={flags:?}")
}

fn last_change(path: &Path) -> Option<SystemTime> {
    WalkDir::new(path).into_iter().filter_map(|entry| entry.ok()?.metadata().ok()?.modified().ok()).max()
}

//! Finding the tools, and installing those that are missing into a per-user cache.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use which::which;
use xshell::{Cmd, Shell, cmd};

use crate::step;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const MIN_NODE_VERSION: u32 = 26;

/// Node, with the project's packages installed.
pub struct Node {
    commands: PathBuf,
}

impl Node {
    pub fn set_up(shell: &Shell) -> Result<Self> {
        let missing = || {
            format!("Node {MIN_NODE_VERSION} or later is needed, with npm. Get it from https://nodejs.org")
        };
        let npm = which("npm").with_context(missing)?;
        let version = cmd!(shell, "node --version").read().with_context(missing)?;
        let major = version.trim_start_matches('v').split('.').next().and_then(|major| major.parse().ok());
        ensure!(major >= Some(MIN_NODE_VERSION), "{} This is {version}.", missing());

        let (lockfile, stamp) = (shell.read_file("package-lock.json")?, "node_modules/.installed-lock.json");
        if shell.read_file(stamp).ok().as_ref() != Some(&lockfile) {
            step("Installing the npm packages");
            // The project's own `prepare` script would start this build again.
            cmd!(shell, "{npm} ci --ignore-scripts --include=dev --no-dry-run --no-global").run()?;
            shell.write_file(stamp, lockfile)?;
        }
        Ok(Self { commands: shell.current_dir().join("node_modules/.bin") })
    }

    /// A command from one of the project's packages.
    pub fn tool<'a>(&self, shell: &'a Shell, name: &str) -> Cmd<'a> {
        let script = self.commands.join(name).with_extension(if cfg!(windows) { "cmd" } else { "" });
        shell.cmd(script).quiet()
    }
}

/// Rust's wasm target, and wasm-bindgen.
pub struct WasmTools {
    pub bindgen: PathBuf,
}

impl WasmTools {
    pub fn set_up(shell: &Shell) -> Result<Self> {
        if !has_wasm_target(shell)? {
            step("Adding Rust's wasm target");
            let added = cmd!(shell, "rustup target add {WASM_TARGET}").run();
            added.with_context(|| format!("Rust's {WASM_TARGET} target is needed; rustup can add it"))?;
        }
        // The command and the crate must be of exactly one version.
        let version = locked_version(shell, "wasm-bindgen")?;
        let root = cache_dir()?.join(format!("wasm-bindgen-{version}"));
        let bindgen = root.join("bin/wasm-bindgen").with_extension(env::consts::EXE_EXTENSION);
        if !bindgen.exists() {
            step(&format!("Building wasm-bindgen {version}, which takes a few minutes, once"));
            cmd!(
                shell,
                "cargo install wasm-bindgen-cli --bin wasm-bindgen --locked --version {version} --root {root}"
            )
            .run()?;
        }
        Ok(Self { bindgen })
    }
}

pub fn cache_dir() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("this system names no cache folder")?.join("lanesheet"))
}

fn has_wasm_target(shell: &Shell) -> Result<bool> {
    let libraries = cmd!(shell, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    Ok(Path::new(&libraries).exists())
}

fn locked_version(shell: &Shell, package: &str) -> Result<String> {
    let id = cmd!(shell, "cargo pkgid {package}").read()?;
    Ok(id.rsplit_once('@').context("Cargo.lock names no version")?.1.to_owned())
}

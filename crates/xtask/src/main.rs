//! `cargo xtask`: everything a contributor runs, on any system that has Rust and Node.

mod browser;
mod build;
mod test;
mod tools;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

use crate::browser::CHROMIUM;
use crate::tools::{Node, WasmTools};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install whatever is missing: the wasm tools, the npm packages and the browsers
    Setup,
    /// Build the site into www/dist and the command into target/release
    Build {
        /// Leave out the command
        #[arg(long)]
        site_only: bool,
    },
    /// Build the site and serve it on this machine alone
    Serve {
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Run every lint and test
    Test {
        /// Accept the pictures as they now come out as the new reference images
        #[arg(long)]
        update_images: bool,
    },
    /// Time Lanesheet beside its peers
    Bench {
        /// Passed on to the benchmark; try --help
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        options: Vec<String>,
    },
}

fn main() -> ExitCode {
    let outcome = run(Task::parse()).inspect_err(|error| eprintln!("error: {error:#}"));
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(task: Task) -> Result<()> {
    let shell = Shell::new()?;
    // Relative paths among the options are the caller's.
    shell.set_var("LANESHEET_CALLER_DIR", shell.current_dir());
    shell.change_dir(project_root());
    let node = Node::set_up(&shell)?;
    let wasm = WasmTools::set_up(&shell)?;

    match task {
        Task::Setup => browser::set_up_all(&shell, &node),
        Task::Build { site_only } => {
            build::site(&shell, &node, &wasm)?;
            build::types(&shell, &node)?;
            if site_only { Ok(()) } else { build::command(&shell) }
        }
        Task::Serve { port } => {
            build::site(&shell, &node, &wasm)?;
            let address = format!("127.0.0.1:{port}");
            step(&format!("Serving http://{address}/ until Ctrl+C"));
            // The server stops when its standard input closes, unless it is told to keep watching.
            let options =
                [format!("--serve={address}"), "--servedir=www/dist".into(), "--watch=forever".into()];
            Ok(node.tool(&shell, "esbuild").args(options).arg("--log-level=warning").run()?)
        }
        Task::Test { update_images } => test::run(&shell, &node, &wasm, update_images),
        Task::Bench { options } => {
            CHROMIUM.set_up(&shell, &node)?;
            build::site(&shell, &node, &wasm)?;
            build::command(&shell)?;
            build::benchmark(&shell, &node)?;
            step("Measuring");
            Ok(cmd!(shell, "node target/bench/main.js {options...}").run()?)
        }
    }
}

fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask lies two folders down").to_owned()
}

/// Says what is about to happen, since some steps take minutes.
fn step(what: &str) {
    eprintln!("\n==> {what}");
}

mod batch;
mod cases;
mod commands;
mod images;
mod publishing;
mod republishing;
mod safety;
mod simfiles;
mod site;

use std::path::Path;
use std::process::Command;

use serde_json::Value;

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {}", self.err))
    }
}

/// The arguments are separated by spaces.
fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lanesheet"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

fn lanesheet(folder: &Path, arguments: &str) -> Run {
    let output = command(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn index(output: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(output.join("index.json")).unwrap()).unwrap()
}

fn folder_with(files: &[(&str, impl AsRef<[u8]>)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        write_file(&folder.path().join(name), content);
    }
    folder
}

/// The entry names of each zip in `songs_directory`, joined by spaces and sorted.
fn list_downloads(songs_directory: &Path) -> Vec<String> {
    let paths = std::fs::read_dir(songs_directory).unwrap().map(|entry| entry.unwrap().path());
    let mut downloads: Vec<String> = (paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "zip")))
    .map(|path| {
        let archive = zip::ZipArchive::new(std::fs::File::open(path).unwrap()).unwrap();
        archive.file_names().map(|name| name.unwrap().into_owned()).collect::<Vec<_>>().join(" ")
    })
    .collect();
    downloads.sort();
    downloads
}

/// A directory with `files` under `up/`, and a viewer in `web/`.
fn create_tree(files: &[(&str, impl AsRef<[u8]>)]) -> tempfile::TempDir {
    let directory = folder_with(&[("web/site.js", ""), ("web/lanesheet.wasm", ""), ("web/site.css", "a {}")]);
    for (name, content) in files {
        write_file(&directory.path().join("up").join(name), content);
    }
    directory
}

fn write_file(path: &Path, content: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.parent().unwrap()).and_then(|()| std::fs::write(path, content)).unwrap();
}

fn copy_fixture(name: &str, destination: &Path) {
    let source = lanesheet_testkit::project_path(&format!("tests/fixtures/{name}"));
    for entry in walkdir::WalkDir::new(&source).into_iter().flatten().filter(|entry| entry.path().is_file()) {
        let content = std::fs::read(entry.path()).unwrap();
        write_file(&destination.join(entry.path().strip_prefix(&source).unwrap()), content);
    }
}

fn ksh(title: &str, body: &str) -> String {
    format!("\u{feff}title={title}\nt=120\n--\n{}\n", body.replace(' ', "\n"))
}

//! Rules of the source tree that no compiler checks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use regex::Regex;
use walkdir::WalkDir;

fn sources(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let paths = WalkDir::new(root).into_iter().flatten().map(walkdir::DirEntry::into_path);
    let paths = paths.filter(|path| path.extension().is_some_and(|found| found == extension));
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

fn captured(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn all_text(folders: &[&str], extension: &str) -> String {
    folders.iter().flat_map(|folder| sources(folder, extension)).map(|(_, text)| text).collect()
}

/// Each message's id, with its variables.
fn catalogue(language: &str, names: &[&str]) -> BTreeMap<String, BTreeSet<String>> {
    let files = sources(&format!("crates/locales/{language}"), "ftl").into_iter();
    let text: String = files
        .filter(|(path, _)| names.iter().any(|name| path.ends_with(format!("{name}.ftl"))))
        .map(|(_, text)| text)
        .collect();
    let messages = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n +.*)*)").unwrap();
    messages
        .captures_iter(&text)
        .map(|found| (found[1].to_owned(), captured(r"\$(\w+)", &found[2])))
        .collect()
}

/// The text of a call's arguments, without whatever is nested in brackets or quotes.
fn top_level(after_bracket: &str) -> String {
    let (mut depth, mut is_quoted, mut text) = (0, false, String::new());
    for character in after_bracket.chars() {
        match character {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '{' | '[' => depth += 1,
            ')' | '}' | ']' if depth == 0 => break,
            ')' | '}' | ']' => depth -= 1,
            _ if depth == 0 => text.push(character),
            _ => {}
        }
    }
    text
}

#[test]
fn rust_uses_every_message_of_its_catalogue_with_just_its_variables() {
    let defined = catalogue("en", &["charts", "command", "errors", "problems"]);
    let code = all_text(
        &[
            "crates/cli/src",
            "crates/core/src",
            "crates/files/src",
            "crates/locales/src",
            "crates/sheet/src",
            "crates/wasm/src",
        ],
        "rs",
    );
    let mut used = BTreeSet::new();
    for call in Regex::new(r#"message!\(\s*"([\w-]+)""#).unwrap().captures_iter(&code) {
        let given = captured(r",\s*(\w+) = ", &top_level(&code[call.get(0).unwrap().end()..]));
        assert_eq!(defined.get(&call[1]), Some(&given), "{}", &call[1]);
        used.insert(call[1].to_owned());
    }
    assert_eq!(defined.keys().filter(|id| !used.contains(*id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn scripts_and_pages_use_just_the_messages_of_their_catalogues() {
    let users = [
        (
            "element",
            all_text(&["www/src/element", "www/src/engine", "www/src/player"], "ts"),
            r#"(?:words|phrase)\(\s*"([\w-]+)""#,
        ),
        ("page", all_text(&["www/src/page"], "ts"), r#"words\(\s*"([\w-]+)""#),
        ("markup", all_text(&["www/static"], "html"), r"\{\{([\w-]+)\}\}"),
    ];
    for (name, code, pattern) in users {
        let families = captured(r"words\(`([\w-]+)\$", &code);
        let is_named_whole = |id: &String| !families.iter().any(|prefix| id.starts_with(prefix));
        let defined: BTreeSet<String> = catalogue("en", &[name]).into_keys().collect();
        let used = captured(pattern, &code);
        let odd: Vec<_> = used
            .difference(&defined)
            .chain(defined.difference(&used).filter(|id| is_named_whole(id)))
            .collect();
        assert_eq!(odd, [""; 0], "{name}");
    }
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let part_of = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    let files = sources("crates/locales", "ftl");
    let languages: BTreeSet<String> = files.iter().map(|(path, _)| part_of(path.parent().unwrap())).collect();
    let names: BTreeSet<String> = files.iter().map(|(path, _)| part_of(path)).collect();
    assert!(languages.len() >= 3);
    for (language, name) in
        languages.iter().flat_map(|language| names.iter().map(move |name| (language, name)))
    {
        let [own, english] =
            [language, "en"].map(|language| BTreeSet::from_iter(catalogue(language, &[name])));
        assert_eq!(
            own.symmetric_difference(&english).collect::<Vec<_>>(),
            Vec::<&_>::new(),
            "{language}/{name}"
        );
    }
    for (path, text) in files {
        assert!(fluent_bundle::FluentResource::try_new(text).is_ok(), "{}", path.display());
    }
}

#[test]
fn no_modules_of_a_crate_import_each_other() {
    for name in ["cli", "core", "files", "sheet", "wasm"] {
        let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for (path, text) in sources(&format!("crates/{name}/src"), "rs") {
            let first = path.iter().rev().take_while(|part| *part != "src").last().unwrap();
            let module = Path::new(first).file_stem().unwrap().to_string_lossy().into_owned();
            let grouped = captured(r"crate::\{([^}]*)\}", &text)
                .into_iter()
                .flat_map(|group| captured(r"\b([a-z_]+)\b", &group));
            let others = captured(r"crate::([a-z_]+)", &text)
                .into_iter()
                .chain(grouped)
                .filter(|other| *other != module);
            imports.entry(module.clone()).or_default().extend(others);
        }
        // Modules that import none of the rest are taken away until only circles are left.
        while let Some(leaf) =
            imports.iter().find(|(_, uses)| !uses.iter().any(|used| imports.contains_key(used)))
        {
            imports.remove(&leaf.0.clone());
        }
        assert_eq!(imports, BTreeMap::new(), "{name}");
    }
}

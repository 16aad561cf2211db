use regex::Regex;
use std::path::{Path, PathBuf};

/// What each part may import besides `base`, `platform`, `ui`, `accounts` and `friends`, which are for every feature.
const FEATURES: &[(&str, &[&str])] = &[
    ("admin", &["nights", "battle", "mines", "cards", "links", "pages"]),
    ("members", &["nights", "decks", "entries", "battle", "mines"]),
    ("nights", &["decks", "collection", "entries", "cards"]),
    ("search", &["decks", "collection", "entries", "cards"]),
    ("decks", &["collection", "entries", "cards"]),
    ("collection", &["entries", "cards"]),
    ("entries", &["cards"]),
    ("cards", &[]),
    ("battle", &["mines", "links"]),
    ("links", &[]),
    ("mines", &[]),
    ("eggs", &[]),
    ("pages", &[]),
];
/// Lowest first. Each may import those before it, except that `ui` never sees `platform`.
const FOUNDATION: [&str; 5] = ["base", "platform", "ui", "accounts", "friends"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|e| e == "rs"))
        .collect()
}

/// The first name of each path that starts at `crate::`, through any braces.
fn parts_named(code: &str) -> Vec<String> {
    let mut parts = Vec::new();
    let token = Regex::new(r"\w+|\S").unwrap();
    for path in code.split("crate::").skip(1) {
        let mut depth = 0;
        let mut at_start = true;
        for token in token.find_iter(path).map(|found| found.as_str()) {
            match token {
                "{" => depth += 1,
                "}" => depth -= 1,
                "," => at_start = depth == 1,
                name if at_start => {
                    parts.push(name.to_owned());
                    at_start = false;
                }
                _ => {}
            }
            if depth == 0 {
                break;
            }
        }
    }
    parts
}

fn may_import(part: &str, other: &str) -> bool {
    let level = |name| FOUNDATION.iter().position(|each| *each == name);
    match (level(part), level(other)) {
        _ if part == other || ["app", "tests"].contains(&part) => true,
        (Some(own), Some(theirs)) => theirs < own && (part, other) != ("ui", "platform"),
        (None, Some(_)) => true,
        (_, None) => FEATURES.iter().any(|(feature, lower)| *feature == part && lower.contains(&other)),
    }
}

fn is_in_room(file: &Path, rooms: &[&str]) -> bool {
    let path = file.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap().with_extension("");
    path.iter().any(|name| rooms.iter().any(|room| name == *room))
}

#[test]
fn imports_point_down() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in sources(&root).iter().filter(|file| file.parent() != Some(&root)) {
        let part = file.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        for other in parts_named(&std::fs::read_to_string(file).unwrap()) {
            let reads_state = other == "state" && is_in_room(file, &["api", "http"]);
            assert!(reads_state || may_import(part, &other), "{} imports {other}", file.display());
        }
    }
}

#[test]
fn only_its_own_services_reach_a_store() {
    let public_store = Regex::new(r"pub(\(crate\))? mod store").unwrap();
    let reaches_store = Regex::new(r"\bstore::").unwrap();
    for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let code = std::fs::read_to_string(&file).unwrap();
        let is_outer_room = is_in_room(&file, &["api", "http", "ui", "text"]);
        assert!(!(is_outer_room && reaches_store.is_match(&code)), "{} reaches a store", file.display());
        assert!(!public_store.is_match(&code), "{} shows its store to other features", file.display());
    }
}

#[test]
fn the_check_sees_through_braces_and_can_fail() {
    assert_eq!(parts_named("use crate::{base::{a, b}, eggs};\ncrate::app::run();"), ["base", "eggs", "app"]);
    assert!(!may_import("cards", "search") && !may_import("base", "ui") && !may_import("eggs", "app"));
}

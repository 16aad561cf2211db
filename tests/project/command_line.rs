#[allow(dead_code)]
#[path = "../../src/tests/sync/stand_in.rs"]
mod stand_in;

use stand_in::{Manner, StandIn};
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Command, Stdio},
};

fn taverne(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_taverne"));
    command
        .current_dir(folder)
        .env_clear()
        .env("TAVERNE_DATABASE_URL", "sqlite://data/club.db")
        .env("TAVERNE_ADDR", "127.0.0.1:0");
    command
}

#[test]
fn it_serves_from_any_folder_and_stops_cleanly_on_sigterm() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = taverne(folder.path())
        .args(["--log-format", "json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut said = BufReader::new(server.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(said.next().unwrap(), "Database: sqlite://data/club.db");
    let mut connection = TcpStream::connect(said.next().unwrap().split_once("http://").unwrap().1).unwrap();
    assert!(said.next().unwrap().contains("/admin?claim="));
    connection.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
    let mut status = [0; 12];
    connection.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");

    assert!(Command::new("sh").args(["-c", &format!("kill -TERM {}", server.id())]).status().unwrap().success());
    let output = server.wait_with_output().unwrap();
    let last_log: serde_json::Value =
        serde_json::from_str(String::from_utf8(output.stderr).unwrap().lines().last().unwrap()).unwrap();
    assert!(output.status.success());
    assert_eq!(last_log["message"], "stopped");
}

#[test]
fn the_default_database_is_private_and_is_never_taken_for_new_once_emptied() {
    let home = tempfile::tempdir().unwrap();
    let card = r#"{"object":"card","id":"ID","oracle_id":"ID","name":"Opt","set":"x","lang":"en"}"#;
    std::fs::write(home.path().join("cards.json"), card.replace("ID", "00000000-0000-4000-8000-000000000001")).unwrap();
    let import = || {
        let mut command = taverne(home.path());
        command.env_remove("TAVERNE_DATABASE_URL").env("HOME", home.path());
        command.args(["cards", "import", "cards.json"]).output().unwrap()
    };
    let said = String::from_utf8(import().stdout).unwrap();
    let file = Path::new(said.lines().next().unwrap().split_once("sqlite://").unwrap().1);
    let paths = [file, file.parent().unwrap()];
    let modes = || paths.map(|path| path.metadata().unwrap().permissions().mode() & 0o777);
    assert_eq!(modes(), [0o600, 0o700]);
    for path in paths {
        std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    }
    assert!(import().status.success());
    assert_eq!(modes(), [0o600, 0o700]);

    std::fs::write(file, "").unwrap();
    assert!(String::from_utf8(import().stderr).unwrap().contains("is an empty file"));
    assert_eq!(file.metadata().unwrap().len(), 0);
}

#[test]
fn a_sync_says_what_it_did() {
    let folder = tempfile::tempdir().unwrap();
    let id = "00000000-0000-4000-8000-000000000001";
    let card =
        serde_json::json!({"object": "card", "id": id, "oracle_id": id, "name": "Opt", "set": "x", "lang": "en"});
    let scryfall = StandIn::serving(card.to_string().into_bytes()).unwrap();
    scryfall.behave(&[Manner::Well, Manner::CutOff]);
    for (arguments, succeeds, words, downloads) in [
        ("cards sync", false, "the catalogue was left as it was: the download failed", 1),
        ("cards sync", true, "Imported 1 printings of 1 cards (en)", 2),
        ("cards sync", true, "less than a day ago", 2),
        ("cards sync --force", true, "Imported", 3),
    ] {
        let mut command = taverne(folder.path());
        let output = command.env("TAVERNE_SCRYFALL_URL", &scryfall.url).args(arguments.split(' ')).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success() == succeeds && said.contains(words), "{arguments}: {said}");
        assert_eq!(scryfall.downloads(), downloads);
    }
}

#[test]
fn a_site_file_is_written_once_and_checked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("site.toml");
    let run = |command: &str, succeeds: bool, words: &str| {
        let output = taverne(folder.path()).args(["site", command]).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success() == succeeds && said.contains(words), "{said}");
    };
    run("init", true, "Wrote site.toml");
    run("check", true, "site.toml can be served. Pages: 6, eggs: 8");
    run("init", false, "already exists");
    for (site, succeeds, words) in [
        ("[skills]\nshown = false", true, "the egg `full-stack` is left out of the hunt: no page has all of the spots"),
        ("# logo = 'us.png'\r\nlogo = 'us.png'", false, "line 2: cannot read the picture us.png"),
        ("logo = 'site.toml'", false, "line 1: site.toml is not an SVG"),
        ("\u{feff}\n[home]\nshown = false", false, "line 2: the home page cannot be turned off"),
        ("[[journey.items]]\ntitle = 'x'\nicon = 'unicorn'", false, "line 3"),
        ("[[journey.items]]\ntitle = 'x'\nlink = 'javascript:x'", false, "line 3"),
        ("\nname = ' '", false, "line 2"),
    ] {
        std::fs::write(&file, site).unwrap();
        run("check", succeeds, words);
    }
}

#[test]
fn a_missing_database_is_never_created_to_be_copied() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in ["backup copy.db", "db copy --to sqlite://copy.db", "user reset-password Ada"] {
        let output = taverne(folder.path()).args(arguments.split(' ')).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains("no Taverne database at sqlite://data/club.db"), "{said}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{arguments}");
    }
}

#[test]
fn it_gives_its_version_and_its_commands() {
    for (flag, words) in [("--version", env!("CARGO_PKG_VERSION")), ("--help", "backup")] {
        assert!(String::from_utf8(taverne(Path::new(".")).arg(flag).output().unwrap().stdout).unwrap().contains(words));
    }
}

#[test]
fn a_mistake_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("site.toml"), "name = \"Club\"\ntaglin = \"x\"\n").unwrap();
    std::fs::write(folder.path().join("cards.json"), "[\n{\"object\":\"card\",").unwrap();
    for (arguments, complaint) in [
        ("--site site.toml", "line 2"),
        ("--site absent.toml", "cannot read the site file absent.toml"),
        ("--database-url mysql://club", "must start with sqlite:// or postgres://"),
        ("--database-url sqlite://site.toml", "not a database"),
        ("--public-url club.example", "such as https://club.example"),
        ("--trusted-proxies nginx", "expected an address or a network"),
        ("--card-languages en,french", "invalid value 'french'"),
        ("cards import absent.json", "cannot open absent.json"),
        (
            "cards import cards.json",
            "the catalogue was left as it was: cards.json: line 2, card 1: the file is cut off",
        ),
    ] {
        let output = taverne(folder.path()).args(arguments.split(' ')).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(complaint), "{arguments}: {said}");
    }
}

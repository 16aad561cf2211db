use regex::Regex;

/// It takes an empty array for unset, and has neither associative arrays nor `mapfile`.
#[test]
fn the_scripts_suit_the_bash_of_macos() {
    let too_new = Regex::new(r"=\(\)|(declare|local) -\w*[Agn]|mapfile|readarray").unwrap();
    for script in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts")).unwrap() {
        let path = script.unwrap().path();
        assert_eq!(too_new.find(&std::fs::read_to_string(&path).unwrap()), None, "{}", path.display());
    }
}

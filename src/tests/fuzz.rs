//! Mutated queries, files and replays, which may be refused but never fail. `make fuzz` tries many more.

use super::{cards::with_samples, harness::Client, mines::lost_game};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\"", "'", "(", ")", "[", "]", "<", ">", "{", "}", "/", "\\", "//", "|", "*", "^", "-", "!", ":", "=", "<=", ",", ";", "\t", "\n", "\r",
    " ", "\0", "é", "İ", "ß", "Ã", "×", "x", "#", "★", "🔥", "\u{feff}", "\u{202e}", "\u{301}", " or ", "SB:", "sep=", "&amp;", "<!--",
];
const NUMBERS: &[&str] = &[
    "0",
    "1",
    "8",
    "29",
    "255",
    "256",
    "-1",
    "999999",
    "4294967295",
    "9223372036854775807",
    "1e99",
    "0.5",
    "1,5",
    "NaN",
];

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

fn mutated(samples: &[&str], chance: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = samples.choose(chance).unwrap().as_bytes().to_vec();
    for _ in 0..chance.random_range(1..=4) {
        let start = chance.random_range(0..=bytes.len());
        let mut span = start..bytes.len().min(start + chance.random_range(0..4));
        let piece = match chance.random_range(0..8) {
            0 => Vec::new(),
            1 => vec![chance.random()],
            2 => bytes[span.clone()].repeat(chance.random_range(2..300)),
            3 => {
                let other = samples.choose(chance).unwrap().as_bytes();
                other[chance.random_range(0..other.len())..].iter().copied().take(30).collect()
            }
            4 | 5 => PIECES.choose(chance).unwrap().as_bytes().to_vec(),
            _ => {
                let first = start + bytes[start..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
                span = first..first + bytes[first..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                NUMBERS.choose(chance).unwrap().as_bytes().to_vec()
            }
        };
        bytes.splice(span, piece);
    }
    bytes
}

/// `kept` holds inputs that once failed.
async fn fuzz(samples: &[&str], kept: &[&str], send: impl AsyncFn(&Client, Vec<u8>) -> u16) {
    let app = with_samples().await;
    let member = app.member("Ada").await;
    let mut chance = ChaCha8Rng::seed_from_u64(setting("FUZZ_SEED", 1));
    let fresh = (0..setting("FUZZ_CASES", 300)).map(|_| mutated(samples, &mut chance));
    let mut accepted = 0;
    let mut failed = Vec::new();
    for input in kept.iter().map(|input| input.as_bytes().to_vec()).chain(fresh) {
        match send(&member, input.clone()).await {
            200 => accepted += 1,
            500.. => failed.push(input.escape_ascii().to_string()),
            _ => {}
        }
    }
    assert_eq!(failed[..failed.len().min(5)], [""; 0]);
    assert!(accepted > 10, "only {accepted} got past the reader's first checks");
}

#[tokio::test(flavor = "multi_thread")]
async fn queries() {
    let samples = [
        "t:creature (c:rg or -c=2) mv>=3 pow>tou",
        "o:\"draw a card\" name:/^c.{2,5}e$/ !\"Fire // Ice\"",
        "m:{2}{G/P}{x} id<=esper f:commander r>=rare eur<1.5",
        "e:m21 cn:177 year>2010 date<2020-01-01 lang:fr is:owned order:cmc unique:prints",
        "lim-dûl’s vault loy=3 devotion:{G}{G} kw:flying a:avon -is:foil",
    ];
    fuzz(&samples, &[], async |member, input| {
        let query = serde_html_form::to_string([("q", String::from_utf8_lossy(&input))]).unwrap();
        let quick = member.get(&format!("/api/search/quick?{query}")).await.status;
        quick.max(member.get(&format!("/api/cards/search?{query}")).await.status)
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn decklists() {
    let samples = [
        "About\nName Mine\n\nCommander\n1 Cultivate (M21) 177 *F*\n\nDeck\n4x Fire // Ice [Ramp] ^Have^\n\nSideboard (2)\n2 Fireball <8> [TST]",
        "// NAME: Old\n4 [M11:168] Cultivate\n60 Kird Ape\n\nSB: 2 Culture #tag\n1 Sol Ring|TST|[3]",
        "<Deck><Cards CatID='3' Quantity='2' Sideboard='true' Name='Fireball'/></Deck>",
        "<cockatrice_deck><deckname>Mine</deckname><zone name='main'><card number='2' name='Sol Ring'/></zone></cockatrice_deck>",
    ];
    fuzz(&samples, &[], async |member, input| {
        member.send("POST", "/api/decks/import?dry_run=true", input).await.status
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn sheets() {
    let samples = [
        "Count,Tradelist Count,Name,Edition,Condition,Language,Foil,Collector Number\n4,0,Cultivate,m21,Near Mint,French,foil,177\n",
        "\"sep=;\"\r\nMes cartes\r\nQuantité;Nom;État\r\n2,0;\"Fire // Ice\";LP\r\n1;'+2 Mace;\r\n",
        "Name\tCount\tFoil count\tSpecial foil count\tScryfall ID\nFireball\t3\t1\t1\t00000000-0000-4000-8000-000000000001\n",
        "Fireball\nGoblin Token (1/1)\nKird Ape",
    ];
    fuzz(&samples, &[], async |member, input| {
        member.send("POST", "/api/collection/import?dry_run=true", input).await.status
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn replays() {
    let mut long = lost_game("long");
    long["steps"] =
        json!([["r", 4, 4, 0], ["f", 6, 2, 5], ["c", 5, 2, 9], ["u", 6, 2, 20], ["h", 0, 0, 30], ["r", 6, 2, 900]]);
    let mut custom = lost_game("custom");
    custom["variant"] = json!("9x9x10-no-guess");
    let samples = [lost_game("short"), long, custom].map(|log| log.to_string());
    fuzz(&samples.each_ref().map(String::as_str), &[], async |member, log| {
        let body = [format!("{{\"member_id\":{},\"log\":", member.id).into_bytes(), log, b"}".to_vec()].concat();
        member.send("POST", "/api/mines/record", body).await.status
    })
    .await;
}

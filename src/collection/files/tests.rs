use super::{export, read};
use crate::entries::rules::{Annotations, Condition, FileError, Finish, Kind, Language, Line};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use std::io::Write;

const ID: &str = "00000000-0000-4000-8000-000000000001";

fn is_card(name: &str) -> bool {
    ["Opt", "Æther, the Vial", "foil"].contains(&name)
}

/// Each line as `quantity|name|set|number|id|condition|language|finish|kind`.
fn summary(bytes: &[u8]) -> Result<(&'static str, String), FileError> {
    let sheet = read(bytes, is_card)?;
    let line = |line: &Line| {
        let id = line
            .id
            .map(|_| "id".to_owned())
            .or(line.shop_id.map(|(shop, id)| format!("{shop:?}{id}")))
            .unwrap_or_default();
        let language = line.language.map(Language::code).unwrap_or_default();
        let finish = line.finish.map(Finish::code).unwrap_or_default();
        let set = if line.set_code.is_empty() { &line.set_name } else { &line.set_code };
        format!(
            "{}|{}|{set}|{}|{id}|{}|{language}|{finish}|{}",
            line.quantity,
            line.name,
            line.number,
            line.condition.code(),
            line.kind.code()
        )
    };
    Ok((sheet.source, sheet.lines.iter().map(line).collect::<Vec<_>>().join(" + ")))
}

#[test]
fn each_source_is_recognised_and_read_in_its_own_words() {
    #[rustfmt::skip]
    let table = [
        ("Moxfield", "Count,Tradelist Count,Name,Edition,Condition,Language,Foil,Collector Number,Proxy\n2,9,Opt,xln,Played,Chinese,etched,65,True",
            "2|Opt|xln|65||MP|zhs|etched|proxy"),
        ("Deckbox", "Count,Tradelist Count,Name,Edition,Edition Code,Card Number,Condition,Foil,Scryfall ID\n1,0,Opt,Invasion,in,64,Poor,foil,@",
            "1|Opt|in|64|id|DMG||foil|paper"),
        ("Dragon Shield", "\"sep=,\"\nFolder Name,Quantity,Trade Quantity,Card Name,Set Code,Card Number,Condition,Printing\nA,3,1,Opt,XLN,65,Played,Surge Foil",
            "3|Opt|XLN|65||HP||foil|paper"),
        ("Dragon Shield", "Quantity, Name, CardNumber, Expansion Code, Foil, Condition, Single Current Price\n1,\"Opt\",65,xln,false,LightPlayed,0.1",
            "1|Opt|xln|65||MP||nonfoil|paper"),
        ("ManaBox", "Binder Type,Name,Foil,Quantity,ManaBox ID,Scryfall ID,Condition,Language\nlist,Opt,normal,4,7,@,excellent,zh_TW",
            "4|Opt|||id|LP|zht|nonfoil|wishlist"),
        ("TopDecked", "QUANTITY,NAME,SETCODE,FINISH,ID,ACQUIRED DATE,LANG,CONDITION\n1,Opt,xln,foil,@", "1|Opt|xln||id|NM||foil|paper"),
        ("Archidekt", "Quantity,Name,Finish,Condition,Date Added,Language,Edition Code\n1,Opt,Normal,LP,,JP,xln", "1|Opt|xln|||LP|ja|nonfoil|paper"),
        ("MTGGoldfish", "Card,Set ID,Set Name,Quantity,Foil\nOpt,DAR,,2,regular", "2|Opt|DAR|||NM||nonfoil|paper"),
        ("TCGplayer", "Quantity,Name,Simple Name,Set,Set Code,Printing,Condition,Product ID\n1,Opt (Promo),Opt,Ixalan,XLN,Foil,Lightly Played,42",
            "1|Opt|XLN||Tcgplayer42|LP||foil|paper"),
        ("MTGO", "Card Name,Quantity,ID #,Set,Collector #,Premium\nOpt,4,42,IN,64/350,Yes", "4|Opt|IN|64/350|Mtgo42|NM||foil|digital"),
        ("Cardmarket", "idProduct;groupCount;price;idLanguage;condition;isFoil\n42;2;1,50;3;5;1", "2||||Cardmarket42|MP|de|foil|paper"),
        ("UrzaGatherer", "Name,Count,Foil count,Special foil count,Condition,Scryfall ID\nDay,3,1,0,\"2xGood, 1xPoor\",@\nNight,3,1,0,,@",
            "1|Day|||id|LP||foil|paper + 1|Day|||id|LP||nonfoil|paper + 1|Day|||id|DMG||nonfoil|paper"),
        ("Spreadsheet", "Nom\nÆther, the Vial", "1|Æther, the Vial||||NM|||paper"),
        ("Spreadsheet", "Æther, the Vial\nOpt", "1|Æther, the Vial||||NM|||paper + 1|Opt||||NM|||paper"),
        ("Spreadsheet", "Opt,foil\nOpt,", "1|Opt||||NM|||paper + 1|Opt||||NM|||paper"),
        ("Spreadsheet", &format!("Name,Qty,Condition\nOpt,99,\"{}1xLP\"", "1xLP,".repeat(20)), "99|Opt||||NM|||paper"),
        ("Spreadsheet", "Qty,What I have\n2,Opt", "2|Opt||||NM|||paper"),
        ("Spreadsheet", "Name,Qty\nOpt,\"1,000\"\nOpt,-1", "0|Opt||||NM|||paper + 0|Opt||||NM|||paper"),
        ("Spreadsheet", "Name,Qty", ""),
        ("Spreadsheet", "Name,Trade Quantity,Quantity Owned,Total\nOpt,1,4,9", "4|Opt||||NM|||paper"),
        ("Spreadsheet", "Carte;Nombre d'exemplaires\nOpt;4\nTotal :;4", "4|Opt||||NM|||paper"),
        ("Spreadsheet", "Title,Stock\nOpt,4", "4|Opt||||NM|||paper"),
        ("Spreadsheet", "Name,Total Qty,Foil Qty\nOpt,3,1", "1|Opt||||NM||foil|paper + 2|Opt||||NM||nonfoil|paper"),
        ("Spreadsheet", "Card,Regular,Foil\nOpt,4,0\nOpt,0,1\nOpt,0,0", "4|Opt||||NM||nonfoil|paper + 1|Opt||||NM||foil|paper"),
        ("Spreadsheet", "Card,Reg,Foil\nOpt,4,1", "1|Opt||||NM||foil|paper + 4|Opt||||NM||nonfoil|paper"),
        ("Spreadsheet", "Card,Qty,Foil\nOpt,4,3", "3|Opt||||NM||foil|paper + 4|Opt||||NM||nonfoil|paper"),
        ("Spreadsheet", "Card,Qty,Foil\nOpt,4,1", "4|Opt||||NM||foil|paper"),
        ("Spreadsheet", "Card,Total,Foil\nOpt,4,3", "3|Opt||||NM||foil|paper + 1|Opt||||NM||nonfoil|paper"),
        ("Spreadsheet", "Card,Count,Foil Count\nOpt,2,3", "3|Opt||||NM||foil|paper + 2|Opt||||NM||nonfoil|paper"),
        ("Spreadsheet", "Card,Non-foil Qty,Etched Qty\nOpt,2,1", "1|Opt||||NM||etched|paper + 2|Opt||||NM||nonfoil|paper"),
        ("Spreadsheet", "extras,name,quantity\nsigned/foil,Opt,2\netchedFoil,Opt,1", "2|Opt||||NM||foil|paper + 1|Opt||||NM||etched|paper"),
        ("Spreadsheet", "Count,Name,Playtest Card\n1,Opt,TRUE", "1|Opt||||NM|||proxy"),
        ("Spreadsheet", "Name,Type\nOpt (Foil),Instant\nOpt,Token Creature", "1|Opt (Foil)||||NM||foil|paper + 1|Opt Token||||NM|||paper"),
        ("Cardmarket", "idProduct;groupCount;isPlayset\n42;2;1", "8||||Cardmarket42|NM|||paper"),
        ("Spreadsheet", "Count,Name\n1,\"Æther,\nthe Vial\"\n1,\"No\nCard\"", "1|Æther, the Vial||||NM|||paper + 1|No Card||||NM|||paper"),
        ("Spreadsheet", "Set,Number,Foil\nxln,65,foil", "1||xln|65||NM||foil|paper"),
        ("Spreadsheet", "Set,Number,Foil,What\nxln,65,foil,Opt", "1|Opt|xln|65||NM||foil|paper"),
    ];
    for (source, file, lines) in table {
        assert_eq!(summary(file.replace('@', ID).as_bytes()), Ok((source, lines.to_owned())), "{file}");
    }
}

#[test]
fn a_column_is_read_or_named_as_ignored() {
    let sheet = read(b"Name,Regular,Foil,Borrowed,Empty,Finish 2,\nOpt,1,2,yes,,etched,7", is_card).unwrap();
    assert_eq!(sheet.ignored_columns, ["Borrowed", "Finish 2", "#7"]);
    assert_eq!([sheet.quantity_column, sheet.added_foil_column], [Some("Regular".into()), Some("Foil".into())]);
}

#[test]
fn a_price_that_is_no_number_is_reported() {
    let sheet = read(b"Name,Binder,Price paid\nOpt,Red,a gift", is_card).unwrap();
    assert!(sheet.lines[0].annotations.binder == "Red" && sheet.unknown_words.contains_key("a gift"));
}

fn workbook(sheet: &str) -> Vec<u8> {
    const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |kind: &str, target: &str| {
        format!(r#"<Relationships><Relationship Id="a" Type="{RELATIONS}/{kind}" Target="{target}"/></Relationships>"#)
    };
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in [
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            format!(
                r#"<workbook xmlns:r="{RELATIONS}"><sheets><sheet name="One" sheetId="1" r:id="a"/></sheets></workbook>"#
            ),
        ),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/one.xml")),
        ("xl/worksheets/one.xml", format!("<worksheet><sheetData>{sheet}</sheetData></worksheet>")),
    ] {
        archive.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = "Quantity,Name,Condition\n2,\"Æther, the Vial\",LP\n";
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{clean}").encode_utf16().flat_map(to_bytes).collect();
    let text = |at: &str, words: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{words}</t></is></c>"#);
    let header = [text("B2", "Quantity"), text("C2", "Name"), text("E2", "Condition")].concat();
    let row = [r#"<c r="B3"><v>2</v></c>"#.to_owned(), text("C3", "Æther, the Vial"), text("E3", "LP")].concat();
    let variants: [Vec<u8>; 10] = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(clean).0.into_owned(),
        "Cartes;;\n\n;;\nÉTAT; Nom ;Quantité\npeu jouée; Æther, the Vial ;2,0\n;;\n".into(),
        "sep=;\nname;qty;condition\nÆther, the Vial;2x;lp".into(),
        "Name\tCount\tCondition\nÆther, the Vial\t2\tLP".into(),
        "Quantity, Name, Condition\n2, \"Æther, the Vial\", LP".into(),
        workbook(&format!(r#"<row r="2">{header}</row><row r="3">{row}</row>"#)),
    ];
    for variant in variants {
        assert_eq!(summary(&variant), summary(clean.as_bytes()), "{}", String::from_utf8_lossy(&variant));
    }
    assert_eq!(read(b"Title\r\n\r\nName,Qty\r\n\r\nOpt,1", is_card).unwrap().lines[0].line, 5);
}

#[test]
fn what_cannot_be_read_names_its_cause() {
    for (file, cause) in [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(), FileError::NotText),
        ("Name\nOpt".encode_utf16().flat_map(u16::to_le_bytes).collect(), FileError::NotText),
        (b"PK\x03\x04 cut".to_vec(), FileError::DamagedWorkbook),
        (b"Date,Amount\nMonday,4".to_vec(), FileError::NoCardColumn),
        (b"Name,Count,Qty\nOpt,1,2".to_vec(), FileError::TwoColumns("Count".into(), "Qty".into())),
        (b"Opt,4\nOpt,65".to_vec(), FileError::UnnamedNumbers),
        (b"Name,Qty\n\"Opt,1\nOpt,2\n".to_vec(), FileError::OpenQuote { line: 2 }),
        (b"Name,Qty\n\"Opt,1\nOpt,2\n\"Opt,3\n".to_vec(), FileError::OpenQuote { line: 2 }),
        (format!("Name\n{}", "a\n".repeat(250_001)).into(), FileError::TooManyRows { most: 250_000 }),
        (
            workbook(&(1..70_000).map(|row| format!(r#"<c r="GA{row}"><v>1</v></c>"#)).collect::<String>()),
            FileError::TooLarge,
        ),
        (workbook(&" ".repeat(50_000_001)), FileError::TooLarge),
    ] {
        assert_eq!(summary(&file), Err(cause));
    }
}

fn any_line() -> impl Strategy<Value = Line> {
    let text = || "[-=+@'\",;é ]{0,3}[a-zA-Z2][-=+@'\",;a-z ]{0,8}[a-z]";
    let details =
        (select(&Condition::ALL[..]), select(&Language::ALL[..]), select(&Finish::ALL[..]), select(&Kind::ALL[..]));
    let annotations =
        (text(), prop::option::of(0..9_999_999_u32), text()).prop_map(|(binder, paid_cents, note)| Annotations {
            binder: binder.trim().to_owned(),
            paid_cents,
            paid_currency: paid_cents.map(|_| "EUR".to_owned()).unwrap_or_default(),
            note: note.trim().to_owned(),
        });
    (1..999_999_u32, text(), text(), text(), any::<Option<u128>>(), details, annotations).prop_map(
        |(quantity, name, set, number, id, details, annotations)| {
            let (condition, language, finish, kind) = details;
            let [name, set_name, number] = [name, set, number].map(|text| text.trim().to_owned());
            let id = id.map(uuid::Uuid::from_u128);
            let language = Some(language);
            let finish = Some(finish);
            Line {
                quantity,
                name,
                set_name,
                number,
                id,
                condition,
                language,
                finish,
                kind,
                annotations,
                ..Line::default()
            }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), cases: 100, ..ProptestConfig::default() })]

    #[test]
    fn an_export_reads_back_unchanged_and_runs_no_formula(lines in prop::collection::vec(any_line(), 0..8)) {
        let mut sheet = crate::platform::spreadsheet::CsvWriter::new(Vec::new(), &export::HEADER).unwrap();
        lines.iter().for_each(|line| sheet.add(export::cells(line.clone())).unwrap());
        let csv = sheet.finish().unwrap();
        let read_back: Vec<Line> = read(&csv, is_card).unwrap().lines.into_iter().map(|line| Line { line: 0, ..line }).collect();
        prop_assert_eq!(read_back, lines);
        for record in csv::Reader::from_reader(&csv[..]).records() {
            prop_assert!(record.unwrap().iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
        }
    }
}

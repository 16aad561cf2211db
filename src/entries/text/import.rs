use crate::{
    base::{
        ApiError,
        text::{counted, lang, texts},
    },
    cards::rules::catalogue::Catalogue,
    entries::rules::{BYTES_MAX, FileError, Guess, MatchError},
};

texts! {
    choose_file = "Choose a file, or drop it here", "Choisis un fichier, ou dépose-le ici";
    preview = "Preview", "Aperçu";
    not_matched = "Not matched", "Non reconnues";
    unmatched(lines: &str) = "Not matched: {lines}", "Impossible de reconnaître {lines}";
    unmatched_hint = "They are kept. You can correct them, they are exported, and they are tried again when the catalogue changes.",
        "Ces lignes sont conservées, y compris à l’export, et réexaminées à chaque mise à jour du catalogue. Tu peux aussi les corriger.";
    guessed(lines: &str) = "To check: {lines}", "À vérifier : {lines}";
    line_number(line: u32) = "Line {line}", "Ligne {line}";
    did_you_mean(name: &str) = "Perhaps {name}?", "Peut-être {name} ?";
    show_more = "Show more", "En voir plus";
    and_more(lines: &str) = "… and {lines} more.", "… et {lines} de plus.";
    right_name(text: &str) = "The right name for {text}", "Le bon nom pour {text}";
    name_placeholder = "The card’s name", "Nom de la carte";
    find_line = "Find a line", "Chercher une ligne";
    no_line_found = "No line matches.", "Aucune ligne ne correspond.";
    correct = "Correct", "Corriger";
    discard(text: &str) = "Discard {text}", "Écarter {text}";
}

// Why a line should be checked
texts! {
    bad_quantity(written: &str) = "“{written}” is not a number of copies, such as 4 or 1200.",
        "« {written} » n’est pas un nombre d’exemplaires, comme 4 ou 1200.";
    contradiction(card: &str) = "Its id or number is that of {card}, not of the card that it names.",
        "Son identifiant ou son numéro est celui de {card}, et non celui de la carte indiquée.";
    unknown_name = "The catalogue has no card of this name.", "Aucune carte du catalogue ne porte ce nom.";
    unknown_id = "It names no card, and the catalogue has none with its id.", "Cette ligne n’indique aucun nom de carte, et son identifiant est inconnu du catalogue.";
    name_followed(printing: &str) = "The name was followed: {printing}.", "Le nom l’emporte : {printing}.";
    within_set(printing: &str) = "The set has several printings of it: {printing} was taken.", "Cette carte existe en plusieurs versions dans l’extension. Édition retenue : {printing}.";
    unknown_printing = "The catalogue lacks this printing. It is kept as written, at an approximate price.",
        "Cette édition n’est pas dans le catalogue. Elle est conservée telle quelle, avec un prix approximatif.";
    unknown_token = "The catalogue lacks this token. It is kept as written, and does not count as the card of that name.",
        "Ce jeton n’est pas dans le catalogue. Il est conservé tel quel, et ne compte pas comme la carte du même nom.";
    no_printing(printing: &str) = "No printing is given: {printing} was taken.", "Aucune édition n’est indiquée. Édition retenue : {printing}.";
}

// Refusals
texts! {
    too_large(megabytes: usize) = "The file is larger than {megabytes} MB, or would be once unpacked. Split it in two.",
        "Le fichier dépasse {megabytes} Mo, ou les dépasserait une fois décompressé. Coupe-le en deux.";
    list_too_large(kilobytes: usize) = "A decklist has {kilobytes} kB at most. A collection is imported from its own page.",
        "Une liste de deck ne doit pas dépasser {kilobytes} ko. Une collection s’importe depuis sa propre page.";
    too_many_rows(most: &str) = "The file has more than {most} rows. Split it in two.", "Le fichier compte plus de {most} lignes. Coupe-le en deux.";
    not_text = "This file is neither text nor an .xlsx workbook. Save it as CSV or .xlsx.",
        "Ce fichier n’est ni du texte ni un tableau .xlsx. Enregistre-le en CSV ou en .xlsx.";
    damaged_workbook = "This is a ZIP archive, but no .xlsx workbook that can be read. Save it again as .xlsx or CSV.",
        "C’est une archive ZIP, mais pas un tableau .xlsx lisible. Enregistre-le à nouveau en .xlsx ou en CSV.";
    broken_xml(line: u32) = "The file’s XML is broken at line {line}.", "Le XML du fichier est mal formé à la ligne {line}.";
    open_quote(line: u32) = "A quotation mark on line {line} is never closed.", "Un guillemet de la ligne {line} n’est jamais refermé.";
    no_card_column = "No column of card names was found. Put “Name” above it; a decklist is imported from the decks page.",
        "Aucune colonne de noms de cartes n’a été trouvée. Écris « Nom » au-dessus ; une liste de deck s’importe depuis la page des decks.";
    two_columns(one: &str, other: &str) = "Both “{one}” and “{other}” could be the quantity. Rename or remove one of these columns.",
        "« {one} » et « {other} » peuvent toutes deux indiquer la quantité. Renomme ou supprime l’une de ces colonnes.";
    unnamed_numbers = "No header says whether the sheet’s numbers are quantities or collector numbers. Make its first row read like “Quantity, Name”.",
        "Aucun en-tête n’indique si les nombres du tableau sont des quantités ou des numéros. Écris en première ligne « Quantité, Nom », par exemple.";
    no_cards = "This is no decklist: no line reads like “4 Lightning Bolt”.", "Ce n’est pas une liste de deck : aucune ligne ne ressemble à « 4 Foudre ».";
    no_such_name(name: &str) = "The catalogue has no card named “{name}”.", "Aucune carte du catalogue ne s’appelle « {name} ».";
}

pub fn lines(count: usize) -> String {
    counted(count as u64, lang().pick("line", "ligne"), lang().pick("lines", "lignes"))
}

pub fn match_error(error: &MatchError, catalogue: &Catalogue) -> String {
    match error {
        MatchError::BadQuantity(written) => bad_quantity(written),
        MatchError::Contradiction(card) => contradiction(&catalogue.cards()[*card].name),
        MatchError::UnknownName => unknown_name().to_owned(),
        MatchError::UnknownId => unknown_id().to_owned(),
    }
}

pub fn guess(guess: Guess, printing: &str, catalogue: &Catalogue) -> String {
    match guess {
        Guess::Contradicted(card) => {
            format!("{} {}", contradiction(&catalogue.cards()[card].name), name_followed(printing))
        }
        Guess::WithinSet => within_set(printing),
        Guess::UnknownPrinting => unknown_printing().to_owned(),
        Guess::UnknownToken => unknown_token().to_owned(),
        Guess::NoPrintingGiven => no_printing(printing),
    }
}

impl From<FileError> for ApiError {
    fn from(error: FileError) -> Self {
        let unreadable = |message: &str| Self::new(400, "unreadable_file", message);
        match error {
            FileError::TooLarge => Self::new(413, "too_large", too_large(BYTES_MAX / 1_000_000)),
            FileError::TooManyRows { most } => Self::new(413, "too_large", too_many_rows(&lang().number(most as u64))),
            FileError::ListTooLarge { kilobytes } => Self::new(413, "too_large", list_too_large(kilobytes)),
            FileError::NotText => unreadable(not_text()),
            FileError::DamagedWorkbook => unreadable(damaged_workbook()),
            FileError::BrokenXml { line } => unreadable(&broken_xml(line)),
            FileError::OpenQuote { line } => unreadable(&open_quote(line)),
            FileError::NoCardColumn => unreadable(no_card_column()),
            FileError::TwoColumns(one, other) => unreadable(&two_columns(&one, &other)),
            FileError::UnnamedNumbers => unreadable(unnamed_numbers()),
            FileError::NoCards => unreadable(no_cards()),
            FileError::UnknownName(name) => Self::new(404, "no_such_card", no_such_name(&name)),
        }
    }
}

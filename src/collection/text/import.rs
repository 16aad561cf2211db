use crate::{
    base::{ApiError, text::texts},
    collection::rules::import::ImportError,
};

texts! {
    import = "Import", "Importer";
    export = "Export", "Exporter";
    spreadsheet = "Spreadsheet", "Tableur";
    title = "Import a collection", "Importer une collection";
    lead = "Drop the file that your tool exports: Moxfield, ManaBox, Dragon Shield, Deckbox and most others, or any sheet with a column of card names. You see a preview before anything changes.",
        "Dépose le fichier exporté par ton outil : Moxfield, ManaBox, Dragon Shield, Deckbox et la plupart des autres, ou tout tableau avec une colonne de noms de cartes. Un aperçu s’affiche avant toute modification.";
    file_kinds = "CSV or .xlsx, up to 50 MB", "CSV ou .xlsx, jusqu’à 50 Mo";
    reading = "Reading the file…", "Lecture du fichier…";
    importing = "Importing…", "Import en cours…";
    recognised(source: &str) = "Read as: {source}", "Format reconnu : {source}";
    counted_from(column: &str) = "Quantities come from “{column}”.", "Les quantités viennent de « {column} ».";
    foils_added(column: &str) = "The foils of “{column}” are added to them.", "Les foils de « {column} » s’y ajoutent.";
    ignored(columns: &str) = "Columns ignored: {columns}.", "Colonnes ignorées : {columns}.";
    one_copy_a_row = "No column of quantities was found, so each row is one copy.", "Aucune colonne de quantités : chaque ligne vaut un exemplaire.";
    rows = "Rows", "Lignes";
    matched = "Cards matched", "Cartes reconnues";
    mode = "What to do with them", "Qu’en faire";
    add = "Add them", "Les ajouter";
    replace = "Replace my collection", "Remplacer ma collection";
    confirm(cards: &str) = "Import {cards}", "Importer {cards}";
    seen_before = "You have imported this very file before. Adding it again doubles its cards.",
        "Tu as déjà importé ce même fichier. Si tu l’ajoutes à nouveau, ses cartes seront en double.";
    will_remove(cards: &str) = "Replacing removes {cards}", "Le remplacement retirera {cards}";
    imported(cards: &str) = "Imported: {cards}.", "Import terminé : {cards}.";
    undo = "Undo the last import", "Revenir sur le dernier import";
    undo_question = "Undo the last import?", "Revenir sur le dernier import ?";
    undo_warning = "The cards that it added go, and those that it removed come back. Your later edits stay.",
        "Les cartes qu’il a ajoutées disparaissent, et celles qu’il a retirées reviennent. Les modifications faites depuis sont conservées.";
    unknown_word(word: &str) = "“{word}” is no condition, language, finish, kind or price that we know. It was passed over, here and below.",
        "« {word} » n’a pas été reconnu comme état, langue, finition, nature ou prix. Ce mot a été ignoré, ici et dans les lignes suivantes.";
    nothing_matches = "No card of this file was matched, so it cannot replace your collection.",
        "Aucune carte de ce fichier n’a été reconnue : il ne peut pas remplacer ta collection.";
    already_imported = "You have imported this very file before. Add “again=true” to do it once more.",
        "Tu as déjà importé ce même fichier. Ajoute « again=true » pour recommencer.";
    unpaired_marks = "Each “binder” needs its “mark”.", "Chaque « binder » doit avoir sa « mark ».";
    changed_meanwhile = "Your collection changed meanwhile, so nothing was done. Try again.", "Ta collection a changé entre-temps : rien n’a été fait. Réessaie.";
}

impl From<ImportError> for ApiError {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::NothingMatches => Self::new(400, "nothing_matches", nothing_matches()),
            ImportError::AlreadyImported => Self::new(409, "already_imported", already_imported()),
            ImportError::UnpairedMarks => Self::bad_input(unpaired_marks()),
            ImportError::ChangedMeanwhile => Self::new(409, "changed_meanwhile", changed_meanwhile()),
        }
    }
}

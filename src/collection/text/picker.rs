use crate::base::text::texts;

texts! {
    search = "Card to add", "Carte à ajouter";
    placeholder = "A name, m21 177, 12 Forest, t:elf", "Un nom, m21 177, 12 Forêt, t:elfe";
    results = "Cards found", "Cartes trouvées";
    start = "Type a name in English or in French, or a set’s code and a number. Enter adds the highlighted card, and the arrows choose another.",
        "Tape un nom en français ou en anglais, ou le code d’une extension et un numéro. Entrée ajoute la carte en surbrillance, et les flèches permettent d’en choisir une autre.";
    nothing = "No card matches.", "Aucune carte ne correspond.";
    not_added(typed: &str) = "Nothing was added for “{typed}”.", "Rien n’a été ajouté pour « {typed} ».";
    did_you_mean = "Did you mean…", "Tu cherches peut-être…";
    load_more = "Load more", "Charger plus";
}

// Why a deck's filter hides a card
texts! {
    banned(name: &str, format: &str) = "{name} is banned in {format}.", "{name} : carte bannie en {format}.";
    not_legal(name: &str, format: &str) = "{name} is not legal in {format}.", "{name} : carte non légale en {format}.";
    off_color(name: &str) = "{name} is outside your colours.", "{name} : carte hors de tes couleurs.";
    filtered(name: &str) = "{name} is hidden by the filter.", "{name} : carte masquée par le filtre.";
}

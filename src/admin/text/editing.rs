use crate::base::{Lang, text::texts};

texts! {
    save = "Save", "Enregistrer";
    set_by_file = "Set by the site file.", "Défini par le fichier du site.";
    set_at_start = "Set by TAVERNE_CARD_REFRESH.", "Défini par TAVERNE_CARD_REFRESH.";
    unsaved = "Not saved yet.", "Pas encore enregistré.";
    outdated_draft = "This was changed elsewhere after you began this draft. Saving replaces that version; discard your changes to see it.",
        "Quelqu’un a modifié ceci depuis que tu as commencé ce brouillon. Enregistrer remplace sa version ; abandonne tes modifications pour la voir.";
    discard = "Discard the changes", "Abandonner les modifications";
    in_english(label: &str) = "{label}, in English", "{label}, en anglais";
    in_french(label: &str) = "{label}, in French", "{label}, en français";
    languages_hint = "A language left blank takes the other’s words.", "Une langue laissée vide reprend le texte de l’autre.";
    markdown_hint = "Texts take Markdown: **bold**, ## heading, [link](https://…).", "Les textes acceptent le Markdown : **gras**, ## titre, [lien](https://…).";
    title = "Title", "Titre";
    text = "Text", "Texte";
    link = "Link (optional)", "Lien (facultatif)";
    link_hint = "A page of this site, such as /nights, or a whole address.", "Une page de ce site, comme /nights, ou une adresse complète.";
    move_up = "Move up", "Monter";
    move_down = "Move down", "Descendre";

    home_page = "Home", "Accueil";
    hidden = "Hidden", "Masquée";
    hide_page = "Hide this page", "Masquer cette page";
    home_title = "Heading of the features", "Titre des activités";
    home_description = "Line for link previews", "Résumé pour les liens partagés";
    description = "Subtitle", "Sous-titre";
    comment = "Small print", "Note de bas de page";
    items = "Sections", "Encarts";
    add_item = "Add a section", "Ajouter un encart";
    item_title = "Section’s title", "Titre de l’encart";
    item_text = "Section’s text", "Texte de l’encart";
    date = "Date", "Date";
    egg_spot = "An easter egg may hide here. If you remove this section, it leaves the hunt.",
        "Un easter egg se cache peut-être ici. Si tu retires cet encart, il quittera la chasse.";
    preview = "Preview", "Aperçu";
    restore_page = "Restore the original", "Rétablir l’original";
    restore_question = "Restore the original page?", "Rétablir la page d’origine ?";
    restore_warning = "All that you wrote for it here is erased.", "Tout ce que tu as écrit ici pour elle sera effacé.";

    announcements = "Announcements", "Annonces";
    in_the_minesweeper = "In the minesweeper", "Dans le démineur";
    announcements_hint = "The minesweeper shows one before a hint and between games. With none, the original ones come back.",
        "Le démineur en affiche une avant un indice et entre deux parties. S’il n’en reste aucune, celles d’origine reviennent.";
    add_announcement = "Add an announcement", "Ajouter une annonce";

    pinned_notice = "Pinned notice", "Message épinglé";
    notice = "Notice", "Message";
    notice_hint = "It heads the home page and the dashboard. One language is enough.",
        "Il s’affiche en haut de l’accueil et du tableau de bord. Une seule langue suffit.";
    notice_is_public = "Show it to visitors with no account too", "Le montrer aussi aux visiteurs sans compte";
    pin = "Pin it", "Épingler";
    unpin = "Take it down", "Retirer le message";
    unpin_question = "Take the notice down?", "Retirer le message épinglé ?";
    unpin_warning(words: &str) = "“{words}” is erased.", "« {words} » sera effacé.";
}

pub fn in_language(label: &str, language: Lang) -> String {
    language.pick::<fn(&str) -> String>(in_english, in_french)(label)
}

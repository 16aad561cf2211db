use crate::{
    admin::rules::{ITEMS_MAX, Part, SettingsError},
    base::{ApiError, text::texts},
};

texts! {
    the_name = "The club’s name", "Le nom du club";
    the_tagline = "The tagline", "Le slogan";
    the_title = "The title", "Le titre";
    the_description = "The subtitle", "Le sous-titre";
    the_comment = "The small print", "Le texte de bas de page";
    the_date = "The date", "Le texte de la date";
    the_text = "The text", "Le texte";
    the_notice = "The notice", "Le message";
    bad_link(link: &str) = "The link “{link}” must start with / or https://.", "Le lien « {link} » doit commencer par / ou https://.";
    unknown_zone(name: &str) = "“{name}” is not a time zone. Choose one such as Europe/Paris.",
        "« {name} » n’est pas un fuseau horaire. Choisis-en un comme Europe/Paris.";
    in_item(number: usize, fault: &str) = "No. {number} of the list: {fault}", "Nº {number} de la liste. {fault}";
    too_many_items(most: usize) = "A list holds {most} at most.", "Une liste en compte {most} au plus.";
    changed_elsewhere = "This was changed elsewhere after you opened it, so nothing was saved. Reload the page first.",
        "Quelqu’un a modifié ceci depuis que tu l’as ouvert, donc rien n’a été enregistré. Recharge d’abord la page.";
    in_file = "The site file sets this. Change it there, or remove its key to set it here.",
        "Ce réglage vient du fichier du site. Modifie-le dans le fichier, ou retires-en la clé pour le régler ici.";
    not_a_picture = "This file is not an SVG, PNG, JPEG, WebP or GIF picture.", "Ce fichier n’est pas une image SVG, PNG, JPEG, WebP ou GIF.";
    picture_too_large = "This picture is larger than 2 MB. Save a smaller copy: 256 pixels are enough.",
        "Cette image dépasse 2 Mo. Enregistres-en une copie plus petite : 256 pixels suffisent.";
}

fn subject(part: Part) -> &'static str {
    match part {
        Part::Name => the_name(),
        Part::Tagline => the_tagline(),
        Part::Title => the_title(),
        Part::Description => the_description(),
        Part::Comment => the_comment(),
        Part::Date => the_date(),
        Part::PageText | Part::ItemText => the_text(),
        Part::Notice => the_notice(),
    }
}

impl From<SettingsError> for ApiError {
    fn from(error: SettingsError) -> Self {
        use SettingsError::*;
        match error {
            Text(part, fault) => Self::bad_input(fault.explain(subject(part))),
            Link(link) => Self::bad_input(bad_link(&link)),
            UnknownZone(name) => Self::bad_input(unknown_zone(&name)),
            Item(number, fault) => Self::bad_input(in_item(number, &Self::from(*fault).message)),
            TooManyItems => Self::bad_input(too_many_items(ITEMS_MAX)),
            ChangedElsewhere => Self::new(409, "changed_elsewhere", changed_elsewhere()),
            SetByFile => Self::new(409, "locked", in_file()),
            SetAtStart => Self::new(409, "locked", super::set_at_start()),
            NotAPicture => Self::bad_input(not_a_picture()),
            DamagedPicture => Self::bad_input(super::logo_damaged()),
            PictureTooLarge => Self::new(413, "too_large", picture_too_large()),
        }
    }
}

use super::rules::{LinkError, MOST_PER_MEMBER, URL_MAX};
use crate::base::{
    ApiError,
    text::{counted, lang, texts},
};

texts! {
    register = "Link register", "Registre de liens";
    lead = "The games and puzzles that the club keeps at hand.", "Les jeux et casse-têtes que le club garde sous la main.";
    search = "Search the links", "Chercher un lien";
    all = "All", "Tous";
    favourites = "Favourites", "Favoris";
    favourite(title: &str) = "Favourite: {title}", "Favori : {title}";
    open = "Open", "Ouvrir";
    open_named(title: &str) = "Open {title}", "Ouvrir {title}";
    add = "Add a link", "Ajouter un lien";
    sign_in_to_add = "Sign in to add a link", "Se connecter pour ajouter un lien";
    edit = "Edit", "Modifier";
    edit_heading = "Edit the link", "Modifier le lien";
    save = "Save", "Enregistrer";
    delete = "Delete", "Supprimer";
    delete_question = "Delete this link?", "Supprimer ce lien ?";
    delete_warning = "It leaves the register and everyone’s favourites. Battles and their scores stay as they are.",
        "Il disparaîtra du registre et des favoris de tout le monde. Les battles et leurs scores ne changent pas.";
    title = "Title", "Titre";
    address = "Address", "Adresse";
    description = "Description (optional)", "Description (facultative)";
    short_link = "Short link", "Lien court";
    all_links = "All links", "Tous les liens";
    battle_on = "Battle on this link", "Battle sur ce lien";
    random = "Random link", "Lien au hasard";
    roulette = "Favourites roulette", "Roulette des favoris";
    no_favourites = "The roulette spins your favourites. Star a few links in the register first.",
        "La roulette pioche dans tes favoris. Ajoutes-en d’abord quelques-uns dans le registre.";
    nothing = "No link here", "Aucun lien ici";
    nothing_hint = "Try other words, or add the one that you had in mind.", "Essaie d’autres mots, ou ajoute celui que tu cherchais.";
    no_favourites_hint = "Star a link and it will wait for you here.", "Mets une étoile à un lien : il t’attendra ici.";
    no_such_page = "The register does not go this far", "Le registre ne va pas si loin";
    first_page = "Back to the first page", "Revenir à la première page";
    newer = "Previous page", "Page précédente";
    older = "Next page", "Page suivante";
}

// Refusals
texts! {
    the_title = "The title", "Le titre";
    the_description = "The description’s text", "Le texte de la description";
    not_an_address = "This is not a web address. It should look like https://lichess.org.",
        "Ce n’est pas une adresse web. Elle doit ressembler à https://lichess.org.";
    not_the_web = "Only http and https addresses can be listed.", "Seules les adresses en http et https sont acceptées.";
    has_password = "An address cannot hold a user name or a password.",
        "Une adresse ne peut contenir ni identifiant ni mot de passe.";
    address_too_long(most: usize) = "The address is too long: {most} characters at most.",
        "L’adresse est trop longue : {most} caractères au plus.";
    already_listed = "This address is already in the register.", "Cette adresse figure déjà dans le registre.";
    already_yours = "You have already listed this address. To change its title or description, open it in the register and edit it.",
        "Tu as déjà ajouté cette adresse. Pour changer son titre ou sa description, ouvre-la dans le registre et modifie-la.";
    too_many(most: i64) = "You have listed {most} links, which is the limit. Delete one first.",
        "Tu as atteint la limite de {most} liens. Supprimes-en d’abord un.";
    not_found = "This link does not exist, or was deleted.", "Ce lien n’existe pas, ou a été supprimé.";
    not_yours = "Only the member who added a link can change it.", "Seul le membre qui a ajouté un lien peut le modifier.";
    none_to_pick = "The register is empty. Add a link first.", "Le registre est vide. Ajoute d’abord un lien.";
}

pub fn clicks(count: u32) -> String {
    counted(count.into(), lang().pick("click", "clic"), lang().pick("clicks", "clics"))
}

pub fn links(count: usize) -> String {
    counted(count as u64, lang().pick("link", "lien"), lang().pick("links", "liens"))
}

impl From<LinkError> for ApiError {
    fn from(error: LinkError) -> Self {
        use LinkError::*;
        match error {
            Title(fault) => Self::new(400, "invalid_title", fault.explain(the_title())),
            Description(fault) => Self::new(400, "invalid_description", fault.explain(the_description())),
            NotAnAddress => Self::new(400, "invalid_url", not_an_address()),
            NotTheWeb => Self::new(400, "invalid_url", not_the_web()),
            HasPassword => Self::new(400, "invalid_url", has_password()),
            AddressTooLong => Self::new(400, "invalid_url", address_too_long(URL_MAX)),
            AlreadyListed => Self::new(409, "already_listed", already_listed()),
            AlreadyYours => Self::new(409, "already_listed", already_yours()),
            TooMany => Self::new(409, "too_many_links", too_many(MOST_PER_MEMBER)),
            NotFound => Self::new(404, "not_found", not_found()),
            NotYours => Self::new(403, "not_yours", not_yours()),
            NoneToPick => Self::new(404, "no_links", none_to_pick()),
        }
    }
}

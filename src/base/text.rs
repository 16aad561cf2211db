//! The typed catalogue of strings, and the strings that no feature owns.

use super::{ApiError, Lang, label::LabelError};

/// Declares strings in both languages, each as a function that gives the one in the visitor's language.
///
/// `hello(name: &str) = "Hello {name}", "Salut {name}";` with no French does not compile.
macro_rules! texts {
    ($($name:ident $(($($argument:ident: $kind:ty),+))? = $english:literal, $french:literal;)+) => {
        $($crate::base::text::texts!(@one $name $(($($argument: $kind),+))? $english $french);)+
    };
    (@one $name:ident $english:literal $french:literal) => {
        pub fn $name() -> &'static str {
            $crate::base::text::lang().pick($english, $french)
        }
    };
    (@one $name:ident ($($argument:ident: $kind:ty),+) $english:literal $french:literal) => {
        pub fn $name($($argument: $kind),+) -> String {
            match $crate::base::text::lang() {
                $crate::base::Lang::En => format!($english),
                $crate::base::Lang::Fr => format!($french),
            }
        }
    };
}
pub(crate) use texts;

#[cfg(feature = "ssr")]
tokio::task_local! {
    pub static REQUEST_LANG: Lang;
}

/// The language of the request being served.
#[cfg(feature = "ssr")]
pub fn lang() -> Lang {
    // A page's resources load in tasks of their own, which only inherit Leptos's context.
    REQUEST_LANG.try_with(|lang| *lang).ok().or_else(leptos::context::use_context).unwrap_or_default()
}

/// The language of the page. Changing it loads a new one, so no string needs to be reactive.
#[cfg(not(feature = "ssr"))]
pub fn lang() -> Lang {
    static PAGE_LANG: std::sync::OnceLock<Lang> = std::sync::OnceLock::new();
    *PAGE_LANG.get_or_init(|| {
        let code = leptos::prelude::document().document_element().and_then(|html| html.get_attribute("lang"));
        code.and_then(|code| Lang::from_code(&code)).unwrap_or_default()
    })
}

/// `1 card`, `25,906 cards`.
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", lang().number(count), if lang().is_plural(count) { many } else { one })
}

texts! {
    cancel = "Cancel", "Annuler";
    close = "Close", "Fermer";
    loading = "Loading…", "Chargement…";
    retry = "Try again", "Réessayer";
    back_home = "Back to the tavern", "Retour à la taverne";
    sign_in = "Sign in", "Se connecter";
    sign_up = "Create an account", "Créer un compte";
    copy_link = "Copy link", "Copier le lien";
    link_copied = "Link copied.", "Lien copié.";
    copy_by_hand = "The link is selected: copy it from there.", "Le lien est sélectionné : il ne reste qu’à le copier.";
    loopback_only = "A phone cannot use this code: its address only exists on this computer. Serve the local network (make run LAN=1) and open the address that it prints.",
        "Un téléphone ne peut pas utiliser ce code : son adresse n’existe que sur cet ordinateur. Lance le site sur le réseau local (make run LAN=1), puis ouvre l’adresse affichée.";
    notify_me = "Notify me when I am in another tab", "Me prévenir quand je suis dans un autre onglet";
    notifications_refused = "This browser does not allow notifications here. They need HTTPS and your permission.",
        "Ce navigateur n’autorise pas les notifications ici. Il faut une connexion HTTPS et ton autorisation.";
    page_missing = "Nothing behind this door", "Rien derrière cette porte";
    page_missing_hint = "This page does not exist, or has moved.", "Cette page n’existe pas, ou a déménagé.";
    page_refused = "This door stays shut", "Cette porte reste fermée";
    page_broken = "Something got spilled", "Il y a eu de la casse";
    unreachable_server = "The server cannot be reached. Check your connection and try again.",
        "Le serveur est injoignable. Vérifie ta connexion et réessaie.";
    our_fault = "Something went wrong on our side. Please try again.", "Un problème est survenu de notre côté. Réessaie.";
    database_away = "The site’s database is not answering. Try again in a moment.",
        "La base de données du site ne répond pas. Réessaie dans un instant.";
    sign_in_needed = "Sign in to do this.", "Connecte-toi pour continuer.";
    session_ended = "Your session has ended", "Ta session a pris fin";
    other_visitor = "Someone else has signed in on this device since this page was opened.",
        "Quelqu’un d’autre s’est connecté sur cet appareil depuis l’ouverture de cette page.";
    cross_site = "This request came from another site, so it was refused.",
        "Cette requête vient d’un autre site : elle a été refusée.";
    too_many_requests = "Too many attempts. Wait a few minutes and try again.",
        "Trop de tentatives. Patiente quelques minutes et réessaie.";
    too_many_at_once = "The site has too much under way. Try again in a moment.", "Le site est très sollicité. Réessaie dans un instant.";
    body_too_slow = "The request took too long to arrive.", "La requête a mis trop de temps à arriver.";
    socket_only = "This address only takes a WebSocket.", "Cette adresse n’accepte qu’un WebSocket.";
    no_such_route(path: &str) = "There is nothing at {path}.", "Il n’y a rien à l’adresse {path}.";
    wrong_method(method: &str) = "This address only takes {method}.", "Cette adresse n’accepte que {method}.";
    body_too_large(kilobytes: usize) = "The request is larger than the limit of {kilobytes} kB.",
        "La requête dépasse la limite de {kilobytes} ko.";
    missing_field(field: &str) = "The field “{field}” is missing.", "Il manque le champ « {field} ».";
    invalid_field(field: &str) = "The value of “{field}” is not valid.", "La valeur de « {field} » n’est pas valide.";
    invalid_choice(field: &str, choices: &str) = "“{field}” must be one of: {choices}.",
        "« {field} » doit être l’une de ces valeurs : {choices}.";
    field_out_of_range(field: &str, least: u64, most: u64) = "“{field}” must be between {least} and {most}.",
        "« {field} » doit être compris entre {least} et {most}.";
    field_too_small(field: &str, least: u64) = "“{field}” must be {least} or more.", "« {field} » doit valoir {least} ou plus.";
    label_garbled(what: &str) = "{what} was not sent as UTF-8.", "{what} doit être en UTF-8.";
    invalid_json(line: usize, column: usize) = "The body is not a valid JSON object (line {line}, column {column}).",
        "Le corps n’est pas un objet JSON valide (ligne {line}, colonne {column}).";
    label_empty(what: &str) = "{what} cannot be empty.", "{what} ne peut pas être vide.";
    label_too_long(what: &str, most: usize) = "{what} is too long: {most} characters at most.",
        "{what} ne doit pas dépasser {most} caractères.";
    label_hidden(what: &str, code: u32) = "{what} holds an invisible character (U+{code:04X}). Type it again without it.",
        "{what} contient un caractère invisible (U+{code:04X}). Recommence la saisie sans ce caractère.";
    invalid_form = "The form is not valid UTF-8, or repeats a field.", "Le formulaire n’est pas en UTF-8, ou répète un champ.";
}

impl LabelError {
    /// `what` starts the sentence: "The name".
    pub fn explain(self, what: &str) -> String {
        match self {
            Self::Empty => label_empty(what),
            Self::TooLong { most } => label_too_long(what, most),
            Self::Hidden(char::REPLACEMENT_CHARACTER) => label_garbled(what),
            Self::Hidden(hidden) => label_hidden(what, hidden.into()),
        }
    }
}

impl ApiError {
    pub fn offline() -> Self {
        Self::new(0, "offline", unreachable_server())
    }

    pub fn internal() -> Self {
        Self::new(500, "internal", our_fault())
    }

    pub fn bad_input(message: impl Into<String>) -> Self {
        Self::new(400, "bad_input", message)
    }

    pub fn not_signed_in() -> Self {
        Self::new(401, "not_signed_in", sign_in_needed())
    }

    pub fn page_not_found() -> Self {
        Self::new(404, "not_found", page_missing_hint())
    }

    pub fn rate_limited() -> Self {
        Self::new(429, "rate_limited", too_many_requests())
    }
}

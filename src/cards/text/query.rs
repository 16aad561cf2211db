//! What is said of a query that cannot be read, or not all of it.

use crate::{
    base::{ApiError, text::texts},
    cards::rules::query::{DEPTH_MAX, Fault, LENGTH_MAX, QueryError, Warning, WarningKind},
};

texts! {
    unknown_key(term: &str) = "“{term}” was left out: no search term has that name.",
        "« {term} » a été ignoré : aucun critère ne porte ce nom.";
    bad_value(term: &str) = "“{term}” was left out: that term does not take this value.",
        "« {term} » a été ignoré : ce critère n’accepte pas cette valeur.";
    bad_operator(term: &str) = "“{term}” was left out: that term only takes “:”. To exclude, put “-” before it.",
        "« {term} » a été ignoré : ce critère n’accepte que « : ». Pour exclure, mets « - » devant.";
    no_value(term: &str) = "“{term}” was left out: it needs a value, with no space before it.",
        "« {term} » a été ignoré : il lui faut une valeur, sans espace devant.";
    spaced_operator(term: &str) = "“{term}” was left out: write a comparison without spaces, as in mv>=3.",
        "« {term} » a été ignoré : une comparaison s’écrit sans espaces, comme mv>=3.";
    open_quote(term: &str) = "The quote in {term} is never closed, so it runs to the end.",
        "Le guillemet de {term} n’est pas refermé : il englobe tout le reste de la recherche.";
    negated(term: &str) = "“{term}” was left out: it cannot be negated.", "« {term} » a été ignoré : il ne peut pas être inversé.";
    not_in_catalogue(term: &str) = "No card in this catalogue has “{term}”.", "Aucune carte de ce catalogue ne correspond à « {term} ».";
    unavailable(term: &str) = "“{term}” was left out: blocks, cubes and art tags are not available here.",
        "« {term} » a été ignoré : les blocs, les cubes et les étiquettes d’illustration ne sont pas disponibles ici.";
    needs_import(term: &str) = "“{term}” was left out: for this term, the site’s owner needs to import the catalogue again.",
        "« {term} » a été ignoré : pour ce critère, la personne qui gère le site doit réimporter le catalogue.";
    needs_tags(term: &str) = "“{term}” was left out: the site’s owner needs to import the catalogue again, with Scryfall’s Oracle tags.",
        "« {term} » a été ignoré : la personne qui gère le site doit réimporter le catalogue, avec les étiquettes Oracle de Scryfall.";
    flags = "Flags, such as (?s), are not supported in regular expressions.", "Les options, comme (?s), ne sont pas prises en charge.";
    nothing_left = "Nothing is left to search for.", "Il ne reste rien à chercher.";
    too_long(most: usize) = "A search can be {most} characters long at most.", "Une recherche ne doit pas dépasser {most} caractères.";
    too_deep(most: usize) = "Brackets can be nested {most} deep at most.", "Les parenthèses s’imbriquent sur {most} niveaux au plus.";
    too_slow = "This search takes too long. Simplify its regular expressions, or narrow it with another term.",
        "Cette recherche est trop longue à traiter. Simplifie ses expressions régulières, ou ajoute un critère.";
    open_bracket = "This bracket is never closed.", "Cette parenthèse n’est pas refermée.";
    stray_bracket = "This bracket closes nothing.", "Cette parenthèse ne referme rien.";
    lonely_or = "“or” needs a term on each side.", "« or » demande un critère de chaque côté.";
    open_pattern = "This regular expression lacks its closing “/”.", "Il manque le « / » final de cette expression régulière.";
    lookaround = "Lookaround, such as (?=…) or (?!…), is not supported in regular expressions. Add a second term instead, with “-” to exclude.",
        "Les assertions avant ou arrière, comme (?=…) ou (?!…), ne sont pas prises en charge. Ajoute plutôt un second critère, avec « - » pour exclure.";
    backreference = "Backreferences, such as \\1, are not supported in regular expressions.",
        "Les références arrière, comme \\1, ne sont pas prises en charge.";
    broken_pattern = "This regular expression is not valid. Check its brackets, and write “\\” before a sign meant literally.",
        "Cette expression régulière n’est pas valide. Vérifie ses parenthèses, et mets « \\ » devant un signe à prendre tel quel.";
    pattern_too_big = "This regular expression is too large. Use smaller repetition counts.",
        "Cette expression régulière est trop grande. Réduis ses nombres de répétitions.";
    at_character(place: u32) = "At character {place}: ", "Au caractère {place} : ";
}

pub fn warning(Warning { term, kind }: &Warning) -> String {
    match kind {
        WarningKind::UnknownKey => unknown_key(term),
        WarningKind::BadValue => bad_value(term),
        WarningKind::BadOperator => bad_operator(term),
        WarningKind::NoValue => no_value(term),
        WarningKind::SpacedOperator => spaced_operator(term),
        WarningKind::OpenQuote => open_quote(term),
        WarningKind::NotInCatalogue => not_in_catalogue(term),
        WarningKind::Unavailable => unavailable(term),
        WarningKind::NeedsImport => needs_import(term),
        WarningKind::NeedsTags => needs_tags(term),
        WarningKind::Negated => negated(term),
    }
}

impl From<QueryError> for ApiError {
    fn from(QueryError { fault, span }: QueryError) -> Self {
        let placed = |why: &str| match (span, why.split_at(why.ceil_char_boundary(1))) {
            (Some((start, _)), (initial, rest)) => at_character(start + 1) + &initial.to_lowercase() + rest,
            (None, _) => why.to_owned(),
        };
        let (code, message) = match fault {
            Fault::TooLong => ("query_too_long", too_long(LENGTH_MAX)),
            Fault::TooDeep => ("query_too_deep", placed(&too_deep(DEPTH_MAX))),
            Fault::TooSlow => ("query_too_slow", too_slow().to_owned()),
            Fault::PatternTooBig => ("query_too_big", placed(pattern_too_big())),
            Fault::OpenBracket => ("bad_query", placed(open_bracket())),
            Fault::StrayBracket => ("bad_query", placed(stray_bracket())),
            Fault::LonelyOr => ("bad_query", placed(lonely_or())),
            Fault::OpenPattern => ("bad_query", placed(open_pattern())),
            Fault::Lookaround => ("bad_query", placed(lookaround())),
            Fault::Backreference => ("bad_query", placed(backreference())),
            Fault::Flags => ("bad_query", placed(flags())),
            Fault::BrokenPattern => ("bad_query", placed(broken_pattern())),
            Fault::NothingLeft(warnings) => {
                ("bad_query", warnings.iter().map(|each| warning(each) + " ").collect::<String>() + nothing_left())
            }
        };
        Self { span, ..Self::new(400, code, message) }
    }
}

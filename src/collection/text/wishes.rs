use crate::base::text::texts;

texts! {
    wishes = "Wishes", "Souhaits";
    who_sees = "Who sees my wishes", "Qui peut voir mes souhaits";
    offered = "Your wishes that others can spare", "Tes souhaits que d’autres ont en trop";
    wanted = "Your spare cards that others wish for", "Tes cartes libres que d’autres souhaitent";
    no_wish = "Your wishlist is empty. Add a card with the kind “Wishlist”, or import a list.",
        "Ta liste de souhaits est vide. Ajoute une carte avec la nature « Souhait », ou importe une liste.";
    none_offered = "Nobody who lends to you has one of them to spare.", "Personne, parmi ceux qui te prêtent, n’en a une de libre.";
    see_wishlist(cards: &str) = "See my wishlist ({cards})", "Voir mes souhaits ({cards})";
    none_wanted = "Nobody who shows you their wishes wants one.", "Personne, parmi ceux qui te montrent leurs souhaits, n’en cherche une.";
    open_first = "Let others borrow from you, below, to see who wishes for your cards.",
        "Ouvre tes cartes au prêt, ci-dessous, pour voir qui les souhaite.";
    wanted_by(names: &str) = "Wished for by {names}", "Souhaitée par {names}";
}

use crate::base::text::texts;

texts! {
    wishes = "Wishes", "Souhaits";
    who_sees = "Who sees my wishes", "Qui peut voir mes souhaits";
    offered = "Your wishes that others can spare", "Tes souhaits disponibles chez les autres";
    wanted = "Your spare cards that others wish for", "Tes cartes libres que d’autres recherchent";
    no_wish = "Your wishlist is empty. Add a card with the kind “Wishlist”, or import a list.",
        "Ta liste de souhaits est vide. Ajoute une carte avec la nature « Souhait », ou importe une liste.";
    none_offered = "Nobody who lends to you has one of them to spare.", "Aucune de ces cartes n’est libre chez les membres qui t’ouvrent leur collection.";
    see_wishlist(cards: &str) = "See my wishlist ({cards})", "Voir mes souhaits ({cards})";
    none_wanted = "Nobody who shows you their wishes wants one.", "Aucune ne figure dans les souhaits que les membres partagent avec toi.";
    open_first = "Let others borrow from you, below, to see who wishes for your cards.",
        "Ouvre tes cartes au prêt, ci-dessous, pour voir qui les recherche.";
    wanted_by(names: &str) = "Wished for by {names}", "Recherchée par {names}";
}

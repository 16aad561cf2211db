use crate::base::text::texts;

texts! {
    members = "Members", "Membres";
    pitch = "See who is in the club, look at their decks and add them as friends.", "Découvre les membres du club, regarde leurs decks et ajoute-les en amis.";
    my_page = "My page", "Ma page";
    search = "Find a member", "Chercher un membre";
    nobody = "No member by that name", "Aucun membre de ce nom";
    nobody_hint = "A member who stays off this list can still be added from Friends, by their exact name.",
        "Si un membre ne figure pas dans cette liste, tu peux tout de même l’ajouter depuis la page Amis, avec son pseudo exact.";
    more(count: usize) = "… and {count} more. Type a name to find them.", "… et {count} de plus. Tape un pseudo pour affiner la liste.";
    not_found = "There is no such member, or their page is not open to you.", "Ce membre n’existe pas, ou sa page ne t’est pas ouverte.";
    decks = "Decks", "Decks";
    record = "Battle record", "Palmarès des battles";
    bests = "Minesweeper bests", "Records au démineur";
    shows_nothing = "Nothing to see here yet", "Rien à voir ici pour l’instant";
    shows_nothing_hint = "Each member chooses what their page shows, and to whom.", "Chaque membre choisit ce que montre sa page, et à qui.";
    what_shows = "What your page shows", "Ce que montre ta page";
    is_listed = "List me among the members", "Me faire figurer parmi les membres";
    listed_hint = "Off the list, only your friends can open this page. Your name still goes with what you share.",
        "Si tu n’y figures pas, seuls tes amis peuvent ouvrir cette page. Ton pseudo accompagne toujours ce que tu partages.";
    who_sees_record = "Who sees my battle record", "Qui peut voir mon palmarès";
    who_sees_bests = "Who sees my minesweeper bests", "Qui peut voir mes records au démineur";
    decks_hint = "A deck appears here once you share it, from its own page, with your friends or the club.",
        "Un deck apparaît ici quand tu le partages, depuis sa page, avec tes amis ou le club.";
}

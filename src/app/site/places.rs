use crate::{
    base::Localized,
    eggs::{self, rules::Place},
    mines,
    pages::rules::{ClubPages, PageKind},
};

const LOGO_SPOT: &str = "logo";

/// Where eggs can hide: the header, each of the club's pages, and the minesweeper.
pub fn places(pages: &ClubPages) -> Vec<Place> {
    let named = |en: &str, fr: &str| Localized::Both { en: en.to_owned(), fr: fr.to_owned() };
    let place = |page, title, spots, events| Place { page, title, spots, events };
    let spider = eggs::rules::NARRATOR_SPOT.to_owned();
    let header = place(
        None,
        named("the top of the screen", "le haut de l’écran"),
        vec![LOGO_SPOT.to_owned(), spider.clone()],
        Vec::new(),
    );
    let game =
        place(None, named("the minesweeper", "le démineur"), Vec::new(), vec![mines::rules::FOUR_CORNERS.to_owned()]);
    let club = pages.0.iter().map(|page| {
        // Anywhere else, the logo would lead away in the middle of a sequence.
        let is_home = page.kind == PageKind::Home;
        let mut spots = page.spots();
        spots.extend([Some(spider.clone()), is_home.then(|| LOGO_SPOT.to_owned())].into_iter().flatten());
        let title = if is_home { named("the home page", "la page d’accueil") } else { quoted(&page.title) };
        place(Some(page.kind.code().to_owned()), title, spots, Vec::new())
    });
    [header, game].into_iter().chain(club).collect()
}

fn quoted(title: &Localized) -> Localized {
    use crate::base::Lang::{En, Fr};
    Localized::Both {
        en: format!("the page “{}”", title.get(En)),
        fr: format!("la page «\u{a0}{}\u{a0}»", title.get(Fr)),
    }
}

use super::rules::{Egg, EggError, Gesture, RewardType};
use crate::base::{
    ApiError,
    text::{lang, texts},
};

texts! {
    eggs = "Easter eggs", "Easter eggs";
    found_title = "Easter Egg found!", "Easter Egg trouvé !";
    found_toast(found: usize, total: usize) = "Easter egg found! ({found}/{total})",
        "Easter egg trouvé ! ({found}/{total})";
    count(found: usize, total: usize) = "{found} / {total} discovered", "{found} / {total} découverts";
    difficulty = "Difficulty", "Difficulté";
    difficulty_of(stars: u8, most: u8) = "Difficulty: {stars} out of {most}", "Difficulté : {stars} sur {most}";
    continue_label = "Continue", "Continuer";
    find_waits = "You found something! It will be yours as soon as the server answers.",
        "Tu as trouvé quelque chose ! Ce sera à toi dès que le serveur répondra.";

    collection = "My Collection", "Ma Collection";
    progress = "Eggs discovered", "Easter eggs découverts";
    all_found = "Collection complete! You’re a true explorer!", "Collection complète ! Tu es un vrai explorateur !";
    hint = "Keep exploring… surprises are hidden everywhere!",
        "Continue d’explorer… des surprises sont cachées partout !";
    still_hidden = "Still hidden", "Encore caché";
    nothing_hidden = "Nothing is hidden here yet", "Rien n’est caché ici pour l’instant";
    reward = "Reward", "Récompense";
    snippet = "Code snippet", "Extrait de code";
    anecdote = "Anecdote", "Anecdote";
    image = "Picture", "Image";
    badge = "Badge", "Badge";
    found_on = "Found on ", "Trouvé le ";
    share(per_cent: u32) = "{per_cent}% of members have it", "{per_cent} % des membres l’ont trouvé";
    no_share = "No member has it yet", "Aucun membre ne l’a encore";
    ask_hint = "Ask for a hint", "Un indice ?";
    ask_plainer = "A plainer hint", "Un indice plus clair";

    narrator = "Le Bug", "Le Bug";
    dismiss_narrator = "Dismiss Le Bug", "Congédier Le Bug";
    silence = "Silence Le Bug for good", "Faire taire Le Bug pour de bon";
    silenced = "Le Bug will keep quiet. The settings can bring him back.", "Le Bug se taira. Tu peux le rappeler dans les paramètres.";
    let_him_speak = "Let Le Bug, the spider, speak", "Laisser parler Le Bug, l’araignée";
    welcome = "Psst! I’m Le Bug. This tavern is full of secrets: poke at things.",
        "Psst ! Moi, c’est Le Bug. Cette taverne regorge de secrets : touche à tout.";
    something_here = "My web is twitching. Something is hiding on this page.", "Ma toile frémit. Quelque chose se cache sur cette page.";
    nothing_left = "I have no secrets left. You know this house better than I do!",
        "Je n’ai plus de secrets. Tu connais la maison mieux que moi !";
    on_any_find = "A find! Nothing makes my legs dance like that.", "Une trouvaille ! Rien de tel pour me faire danser les pattes.";
    on_image = "A picture! I’ll hang it in my web.", "Une image ! Je l’accroche dans ma toile.";
    on_last = "And that was the last one!", "Et c’était le dernier !";
    on_snippet = "Ooh, code! I was born in a line just like that one.",
        "Oh, du code ! Je suis né dans une ligne comme celle-là.";
    on_anecdote = "What a find! Pull up a stool, I love this story.",
        "Quelle trouvaille ! Prends un tabouret, j’adore cette histoire.";
    on_badge = "A badge! I’m clapping with all eight legs.", "Un badge ! J’applaudis de mes huit pattes.";

    look_in(place: &str) = "If I were you, I would look around {place}.", "À ta place, j’irais fouiller {place}.";
    try_clicks(clicks: u32) = "Something there wants {clicks} clicks running.", "Quelque chose y attend {clicks} clics d’affilée.";
    try_click = "Something there wants a click.", "Quelque chose y attend un clic.";
    try_hover = "Linger over things: with the mouse, a finger held down, or the focus.",
        "Attarde-toi : avec la souris, un doigt posé ou le focus.";
    try_old_code = "Old gamers know a code that works anywhere.", "Les vétérans du jeu vidéo connaissent un code qui marche partout.";
    try_konami = "↑ ↑ ↓ ↓ ← → ← → B A. With a finger or the mouse, draw the arrows, then press twice.", "↑ ↑ ↓ ↓ ← → ← → B A. Au doigt ou à la souris, trace les flèches, puis appuie deux fois.";
    try_scroll = "Go all the way down.", "Descends tout en bas.";
    try_sequence(steps: usize) = "Press {steps} things there, in the right order.", "Appuie sur {steps} éléments, dans le bon ordre.";
    try_event = "Put your flags where nobody would.", "Plante tes drapeaux là où personne ne le ferait.";

    unknown_egg = "No easter egg has this slug.", "Aucun easter egg ne porte cet identifiant.";
}

pub fn reward_type(kind: RewardType) -> &'static str {
    match kind {
        RewardType::Snippet => snippet(),
        RewardType::Anecdote => anecdote(),
        RewardType::Image => image(),
        RewardType::Badge => badge(),
    }
}

pub fn narration(kind: RewardType, is_last: bool) -> String {
    let reaction = match kind {
        RewardType::Snippet => on_snippet(),
        RewardType::Anecdote => on_anecdote(),
        RewardType::Image => on_image(),
        RewardType::Badge => on_badge(),
    };
    if is_last { format!("{reaction} {}", on_last()) } else { reaction.to_owned() }
}

/// The owner's own, or else where to look and then what to try.
pub fn hints(egg: &Egg) -> Vec<String> {
    if !egg.hints.is_empty() {
        return egg.hints.iter().map(|hint| hint.get(lang()).trim().to_owned()).collect();
    }
    let how = match &egg.gesture {
        Gesture::Click { clicks: 1, .. } => try_click().to_owned(),
        Gesture::Click { clicks, .. } => try_clicks(*clicks),
        Gesture::Hover { .. } => try_hover().to_owned(),
        Gesture::Konami => return vec![try_old_code().to_owned(), try_konami().to_owned()],
        Gesture::Scroll { .. } => try_scroll().to_owned(),
        Gesture::Sequence { spots } => try_sequence(spots.len()),
        Gesture::Event { .. } => try_event().to_owned(),
    };
    let whereabouts = egg.place.as_ref().map(|place| look_in(place.title.get(lang()))).unwrap_or_default();
    vec![whereabouts.clone(), format!("{whereabouts} {how}")]
}

impl From<EggError> for ApiError {
    fn from(error: EggError) -> Self {
        match error {
            EggError::Unknown => Self::new(404, "unknown_egg", unknown_egg()),
        }
    }
}

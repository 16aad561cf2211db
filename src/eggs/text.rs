use super::rules::{EggError, RewardType};
use crate::base::{ApiError, text::texts};

texts! {
    eggs = "Easter eggs", "Easter eggs";
    found_title = "Easter Egg found!", "Easter Egg trouvé !";
    found_toast(found: usize, total: usize) = "Easter egg found! ({found}/{total})",
        "Easter egg trouvé ! ({found}/{total})";
    count(found: usize, total: usize) = "{found} / {total} discovered", "{found} / {total} découverts";
    difficulty = "Difficulty", "Difficulté";
    difficulty_of(stars: u8, most: u8) = "Difficulty: {stars} out of {most}", "Difficulté : {stars} sur {most}";
    carry_on = "Continue", "Continuer";
    find_failed(cause: &str) = "You found something, but it could not be saved. {cause}",
        "Tu as trouvé quelque chose, mais l’enregistrement a échoué. {cause}";

    collection = "My Collection", "Ma Collection";
    progress = "Eggs discovered", "Easter eggs découverts";
    all_found = "Collection complete! You’re a true explorer!", "Collection complète ! Tu es un vrai explorateur !";
    hint = "Keep exploring… surprises are hidden everywhere!",
        "Continue d’explorer… des surprises sont cachées partout !";
    still_hidden = "Still hidden", "Encore caché";
    nothing_hidden = "Nothing is hidden here yet", "Rien n’est caché ici pour l’instant";
    snippet = "Code snippet", "Extrait de code";
    anecdote = "Anecdote", "Anecdote";
    badge = "Badge", "Badge";

    narrator = "Le Bug", "Le Bug";
    dismiss_narrator = "Dismiss Le Bug", "Congédier Le Bug";
    on_snippet = "Ooh, code! I was born in a line just like that one.",
        "Oh, du code ! Je suis né dans une ligne comme celle-là.";
    on_anecdote = "What a find! Pull up a stool, I love this story.",
        "Quelle trouvaille ! Prends un tabouret, j’adore cette histoire.";
    on_badge = "A badge! I’m clapping with all eight legs.", "Un badge ! J’applaudis de mes huit pattes.";

    unknown_egg = "No easter egg has this slug.", "Aucun easter egg ne porte cet identifiant.";
}

pub fn reward_type(kind: RewardType) -> &'static str {
    match kind {
        RewardType::Snippet => snippet(),
        RewardType::Anecdote => anecdote(),
        RewardType::Badge => badge(),
    }
}

pub fn narration(kind: RewardType) -> &'static str {
    match kind {
        RewardType::Snippet => on_snippet(),
        RewardType::Anecdote => on_anecdote(),
        RewardType::Badge => on_badge(),
    }
}

impl From<EggError> for ApiError {
    fn from(error: EggError) -> Self {
        match error {
            EggError::Unknown => Self::new(404, "unknown_egg", unknown_egg()),
        }
    }
}

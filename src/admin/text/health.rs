use crate::{
    admin::rules::CatalogueStatus,
    base::{
        DAY_SECONDS,
        text::{counted, lang, texts},
    },
    cards::rules::SyncFault,
};

texts! {
    health = "How the site is doing", "État du site";
    catalogue = "Card catalogue", "Catalogue de cartes";
    starter(cards: &str) = "Only the {cards} starter cards, without rules text. Scryfall’s catalogue takes a few minutes to download.",
        "Seulement les {cards} cartes de départ, sans texte de règles. Le catalogue de Scryfall se télécharge en quelques minutes.";
    knows(cards: &str, ago: &str) = "{cards}, last updated {ago}.", "{cards}, dernière mise à jour {ago}.";
    download = "Download from Scryfall", "Télécharger depuis Scryfall";
    keep_fresh = "Keep the cards and their prices fresh, once a day", "Mettre à jour les cartes et leurs prix une fois par jour";
    downloading = "Downloading… You may leave this page.", "Téléchargement… Tu peux quitter cette page.";
    writing = "Saving the cards…", "Enregistrement des cartes…";
    done = "The last download is in place.", "Le dernier téléchargement a réussi.";
    up_to_date = "The catalogue is up to date: Scryfall renews it once a day.", "Le catalogue est à jour : Scryfall le renouvelle une fois par jour.";
    failed(why: &str) = "The last download failed, and the catalogue is as it was. {why}",
        "Le dernier téléchargement a échoué, et le catalogue n’a pas changé. {why}";
    server_stopped = "The server stopped meanwhile.", "Le serveur s’est arrêté entre-temps.";
    unreachable = "Scryfall cannot be reached: check the server’s connection to the internet.",
        "Scryfall est injoignable : vérifie la connexion du serveur à Internet.";
    refused = "Scryfall refused the request: try again later.", "Scryfall a refusé la requête : réessaie plus tard.";
    unreadable = "Scryfall’s file was cut off, or cannot be read: try again.", "Le fichier de Scryfall est incomplet ou illisible : réessaie.";
    would_lose_cards = "Scryfall’s file lacks a language or many of your cards. To take it all the same, run “taverne cards sync --force”.",
        "Il manque au fichier de Scryfall une langue ou beaucoup de tes cartes. Pour l’accepter quand même, lance « taverne cards sync --force ».";
    not_saved = "The cards could not be saved: check the database and the room on its disk.",
        "Les cartes n’ont pas pu être enregistrées : vérifie la base de données et la place sur son disque.";
    technical_details = "Technical details", "Détails techniques (en anglais)";

    backups = "Backups", "Sauvegardes";
    backup_off = "This site makes no daily backup. Schedule “taverne backup”.", "Ce site ne fait pas de sauvegarde quotidienne. Planifie « taverne backup ».";
    no_backup = "None has been made yet.", "Aucune n’a encore été faite.";
    last_backup(ago: &str, kept: usize) = "The latest was made {ago}. Kept on the server: {kept}.", "La dernière a été faite {ago}. Conservées sur le serveur : {kept}.";
    jobs = "Background tasks", "Tâches de fond";
    jobs_well = "None is failing.", "Aucune n’est en échec.";
    job_failing(name: &str, ago: &str) = "The task “{name}” is failing. It first did {ago}, and will try again.",
        "La tâche « {name} » a commencé à échouer {ago}. Elle sera relancée.";
    time_ago(length: &str) = "{length} ago", "il y a {length}";
}

pub fn ago(seconds: u32) -> String {
    let pick = |english, french| lang().pick(english, french);
    time_ago(&match seconds {
        ..3600 => pick("less than an hour", "moins d’une heure").to_owned(),
        3600..DAY_SECONDS => counted((seconds / 3600).into(), pick("hour", "heure"), pick("hours", "heures")),
        _ => counted((seconds / DAY_SECONDS).into(), pick("day", "jour"), pick("days", "jours")),
    })
}

pub fn catalogue_size(CatalogueStatus { cards, age_seconds, .. }: &CatalogueStatus) -> String {
    let count = u64::from(*cards);
    match age_seconds {
        Some(age) => knows(&counted(count, lang().pick("card", "carte"), lang().pick("cards", "cartes")), &ago(*age)),
        None => starter(&lang().number(count)),
    }
}

pub fn sync_fault(fault: SyncFault) -> &'static str {
    match fault {
        SyncFault::Unreachable => unreachable(),
        SyncFault::Refused => refused(),
        SyncFault::Unreadable => unreadable(),
        SyncFault::WouldLoseCards => would_lose_cards(),
        SyncFault::Other => not_saved(),
    }
}

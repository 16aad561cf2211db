use crate::base::text::texts;

texts! {
    setup = "Setting up", "Mise en route";
    step_of(step: u32, steps: u32) = "Setting up · step {step} of {steps}", "Mise en route · étape {step} sur {steps}";
    change_later = "You can change all of this later, under the crown in the header.", "Tu pourras tout modifier plus tard, depuis la couronne en haut de l’écran.";
    back = "Back", "Retour";
    skip = "Skip", "Passer";
    carry_on = "Continue", "Continuer";
    see_the_site = "See your club’s site", "Voir le site de ton club";
    name_step = "What is your club called?", "Comment s’appelle ton club ?";
    name_step_lead = "Its name and logo head every page.", "Son nom et son logo figurent en haut de chaque page.";
    zone_step = "Where does it meet?", "Où se réunit-il ?";
    zone_step_lead = "Nights are shown in the club’s own time.", "Les soirées s’affichent à l’heure du club.";
    joining_step = "Who may join?", "Qui peut s’inscrire ?";
    joining_step_lead = "Searching cards, playing and watching need no account either way.",
        "Dans les deux cas, pas besoin de compte pour chercher des cartes, jouer ou regarder.";
    cards_step = "Fetch the cards", "Récupère les cartes";
    cards_step_lead = "Every Magic card, in English and French: about 400 MB. Start the download, and carry on meanwhile.",
        "Toutes les cartes Magic, en français et en anglais : environ 400 Mo. Lance le téléchargement, et continue sans l’attendre.";
    invitation_step = "Invite your members", "Invite tes membres";
    invitation_step_lead = "Send this link, or let them scan the code.", "Envoie ce lien, ou fais-leur scanner le code.";

    club_name = "Name of the club", "Nom du club";
    tagline = "Tagline", "Slogan";
    logo = "Logo", "Logo";
    current_logo = "The club’s logo", "Le logo du club";
    choose_logo = "Choose a picture", "Choisir une image";
    logo_hint = "SVG, PNG, JPEG, WebP or GIF, up to 2 MB", "SVG, PNG, JPEG, WebP ou GIF, 2 Mo au plus";
    logo_saved = "The logo is saved.", "Le logo est enregistré.";
    logo_removed = "The logo is removed.", "Le logo est retiré.";
    logo_damaged = "This picture cannot be shown: its file may be damaged. Choose another.",
        "Cette image ne s’affiche pas : son fichier est peut-être abîmé. Choisis-en une autre.";
    remove_logo = "Remove the logo", "Retirer le logo";
    time_zone = "Time zone", "Fuseau horaire";
    time_zone_hint = "Nights are planned in it, and the daily boards turn at its midnight.",
        "Les soirées suivent ce fuseau, et les grilles du jour y changent à minuit.";
    use_device_zone(name: &str) = "Use this device’s: {name}", "Prendre celui de cet appareil : {name}";
    who_may_join = "Who may create an account", "Qui peut créer un compte";
    anyone = "Anyone", "Tout le monde";
    invitation_only = "Only with an invitation", "Sur invitation seulement";
    joining_hint = "Members see each other’s names, and whatever is shared with “the whole club”.",
        "Les membres voient les pseudos des autres, et tout ce qui est partagé avec « tout le club ».";
}

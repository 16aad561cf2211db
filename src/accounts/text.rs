use super::rules::{
    AccountError, FAILURE_WINDOW_SECONDS, FORMER_MEMBER, INVITATION_USES_MAX, INVITATIONS_MAX, PASSWORD_MAX,
    PASSWORD_MIN,
};
use crate::base::{
    ApiError,
    text::{lang, texts},
};

texts! {
    open_sign_up = "Anyone can create an account on this site, and is then part of “the whole club”.",
        "N’importe qui peut créer un compte sur ce site, et fait alors partie de « tout le club ».";
    the_name = "The name", "Le pseudo";
    name_taken = "Someone already has this name. Pick another.", "Ce pseudo est déjà pris. Choisis-en un autre.";
    password_too_short(least: usize) = "The password needs at least {least} characters.",
        "Le mot de passe doit compter au moins {least} caractères.";
    password_too_long(most: usize) = "The password is too long: {most} characters at most.",
        "Le mot de passe est trop long : {most} caractères au plus.";
    wrong_credentials = "Wrong name or password.", "Pseudo ou mot de passe incorrect.";
    too_many_failures(minutes: u32) = "Too many failed sign-ins. Try again in {minutes} minutes.",
        "Trop d’échecs de connexion. Réessaie dans {minutes} minutes.";
    wrong_password = "This is not your current password.", "Ce n’est pas ton mot de passe actuel.";
    suspended = "This account is suspended. Ask whoever runs the club.", "Ce compte est suspendu. Adresse-toi à la personne qui gère le club.";
    needs_invitation = "Joining this club takes an invitation link. Ask whoever runs it for one.",
        "Il faut un lien d’invitation pour rejoindre ce club. Demandes-en un à la personne qui le gère.";
    dead_link = "This link has been used up or withdrawn, or has expired. Ask whoever sent it for a new one.",
        "Ce lien a déjà servi, a été révoqué ou a expiré. Demandes-en un autre à la personne qui te l’a envoyé.";
    no_such_member = "There is no such member.", "Ce membre n’existe pas.";
    not_owner = "Only the site’s owner may do this.", "Cette action est réservée à la personne qui gère le site.";
    not_organiser = "Only an organiser may do this.", "Cette action est réservée à l’organisation.";
    is_owner = "The owner’s account must stay. Hand the site over first, with “taverne user make-owner”.",
        "Le compte qui gère le site doit rester actif. Passe d’abord la main, avec « taverne user make-owner ».";
    name_reserved = "This name stands for members who have left. Pick another.",
        "Ce pseudo désigne les membres qui sont partis. Choisis-en un autre.";
    the_label = "The note", "Le mémo";
    invitation_day = "The last day must be between today and a year from now.", "Le dernier jour doit tomber entre aujourd’hui et dans un an.";
    invitation_uses(most: u32) = "An invitation lets in 1 to {most} people.", "Une invitation vaut pour 1 à {most} personnes.";
    too_many_invitations(most: usize) = "You already have {most} invitations. Revoke one first.",
        "Tu as déjà {most} invitations. Commence par en révoquer une.";
    dead_link_title = "This link no longer works", "Ce lien ne fonctionne plus";
}

pub fn former_member() -> &'static str {
    lang().pick(FORMER_MEMBER[0], FORMER_MEMBER[1])
}

impl From<AccountError> for ApiError {
    fn from(error: AccountError) -> Self {
        use AccountError::*;
        match error {
            Name(fault) => Self::new(400, "invalid_name", fault.explain(the_name())),
            NameTaken => Self::new(409, "name_taken", name_taken()),
            NameReserved => Self::new(400, "invalid_name", name_reserved()),
            PasswordTooShort => Self::new(400, "invalid_password", password_too_short(PASSWORD_MIN)),
            PasswordTooLong => Self::new(400, "invalid_password", password_too_long(PASSWORD_MAX)),
            WrongCredentials => Self::new(401, "wrong_credentials", wrong_credentials()),
            TooManyFailures => Self::new(429, "rate_limited", too_many_failures(FAILURE_WINDOW_SECONDS / 60)),
            WrongPassword => Self::new(403, "wrong_password", wrong_password()),
            Suspended => Self::new(403, "suspended", suspended()),
            NeedsInvitation => Self::new(403, "needs_invitation", needs_invitation()),
            DeadLink => Self::new(410, "dead_link", dead_link()),
            NoSuchMember => Self::new(404, "no_such_member", no_such_member()),
            NotOwner => Self::new(403, "not_owner", not_owner()),
            NotOrganiser => Self::new(403, "not_organiser", not_organiser()),
            IsOwner => Self::new(409, "is_owner", is_owner()),
            InvitationLabel(fault) => Self::bad_input(fault.explain(the_label())),
            InvitationDay => Self::bad_input(invitation_day()),
            InvitationUses => Self::bad_input(invitation_uses(INVITATION_USES_MAX)),
            TooManyInvitations => Self::new(409, "too_many_invitations", too_many_invitations(INVITATIONS_MAX)),
        }
    }
}

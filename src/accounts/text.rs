use super::rules::{AccountError, FAILURE_WINDOW_SECONDS, PASSWORD_MAX, PASSWORD_MIN};
use crate::base::{ApiError, text::texts};

texts! {
    the_name = "The name", "Le pseudo";
    name_taken = "Someone already has this name. Pick another.", "Ce pseudo est déjà pris. Choisis-en un autre.";
    password_too_short(least: usize) = "The password needs at least {least} characters.",
        "Le mot de passe doit compter au moins {least} caractères.";
    password_too_long(most: usize) = "The password is too long: {most} characters at most.",
        "Le mot de passe est trop long : {most} caractères au plus.";
    wrong_credentials = "Wrong name or password.", "Pseudo ou mot de passe incorrect.";
    too_many_failures(minutes: u32) = "Too many failed sign-ins. Try again in {minutes} minutes.",
        "Trop d’échecs de connexion. Réessaie dans {minutes} minutes.";
}

impl From<AccountError> for ApiError {
    fn from(error: AccountError) -> Self {
        use AccountError::*;
        match error {
            Name(fault) => Self::new(400, "invalid_name", fault.explain(the_name())),
            NameTaken => Self::new(409, "name_taken", name_taken()),
            PasswordTooShort => Self::new(400, "invalid_password", password_too_short(PASSWORD_MIN)),
            PasswordTooLong => Self::new(400, "invalid_password", password_too_long(PASSWORD_MAX)),
            WrongCredentials => Self::new(401, "wrong_credentials", wrong_credentials()),
            TooManyFailures => Self::new(429, "rate_limited", too_many_failures(FAILURE_WINDOW_SECONDS / 60)),
        }
    }
}

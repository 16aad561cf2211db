use crate::base::{
    Day, MemberId, id_type,
    label::{self, LabelError},
};
use caseless::Caseless;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

pub const NAME_MAX: usize = 32;
pub const PASSWORD_MIN: usize = 8;
pub const PASSWORD_MAX: usize = 256;
pub const FAILURE_WINDOW_SECONDS: u32 = 15 * 60;
pub const INVITATION_LABEL_MAX: usize = 60;
pub const INVITATION_USES_MAX: u32 = 1000;
/// That one member may have made, and that have not expired.
pub const INVITATIONS_MAX: usize = 50;
/// What a deleted member is called, in English and in French.
pub const FORMER_MEMBER: [&str; 2] = ["Former member", "Ancien membre"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AccountError {
    Name(LabelError),
    NameTaken,
    NameReserved,
    PasswordTooShort,
    PasswordTooLong,
    WrongCredentials,
    TooManyFailures,
    /// From a member who is signed in, and must stay so.
    WrongPassword,
    Suspended,
    NeedsInvitation,
    DeadLink,
    NoSuchMember,
    NotOwner,
    NotOrganiser,
    IsOwner,
    InvitationLabel(LabelError),
    InvitationDay,
    InvitationUses,
    TooManyInvitations,
}

/// What a link with a token is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    Ownership,
    Invitation,
    Reset,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckedLink {
    pub is_valid: bool,
    /// The account of a password link.
    pub name: Option<String>,
}

impl Purpose {
    /// For how long it works, unless its maker says otherwise.
    pub fn days(self) -> u32 {
        if self == Self::Reset { 2 } else { 14 }
    }

    pub fn path(self, token: &str) -> String {
        match self {
            Self::Ownership => format!("/admin?claim={token}"),
            Self::Invitation => format!("/sign-up?invitation={token}"),
            Self::Reset => format!("/reset-password?token={token}"),
        }
    }
}

id_type!(InvitationId);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub invitation_id: InvitationId,
    /// Unknown for one that was made before links were kept.
    pub path: Option<String>,
    pub label: String,
    pub maker: String,
    /// In the club's time zone.
    pub last_day: Day,
    pub uses: u32,
    pub used: u32,
}

impl Invitation {
    pub fn can_be_shared(&self) -> bool {
        self.path.is_some() && self.used < self.uses
    }
}

#[derive(Debug, PartialEq)]
pub struct InvitationTerms {
    pub label: String,
    pub last_day: Day,
    pub uses: u32,
}

impl InvitationTerms {
    pub fn usual_last_day(today: Day) -> Day {
        (0..Purpose::Invitation.days()).fold(today, |day, _| day.next())
    }

    /// Left blank, they let in one person, for the usual time.
    pub fn parse(label: &str, last_day: &str, uses: Option<u32>, today: Day) -> Result<Self, AccountError> {
        let label = match label::parse(label, INVITATION_LABEL_MAX) {
            Err(LabelError::Empty) => String::new(),
            parsed => parsed.map_err(AccountError::InvitationLabel)?,
        };
        let last_day =
            if last_day.is_empty() { Some(Self::usual_last_day(today)) } else { Day::parse(last_day.trim()) };
        let last_day = last_day.filter(|day| day.exists() && (today..=today.a_year_later()).contains(day));
        let uses = Some(uses.unwrap_or(1)).filter(|uses| (1..=INVITATION_USES_MAX).contains(uses));
        Ok(Self {
            label,
            last_day: last_day.ok_or(AccountError::InvitationDay)?,
            uses: uses.ok_or(AccountError::InvitationUses)?,
        })
    }
}

/// A member as the owner sees them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub member_id: MemberId,
    pub name: String,
    pub is_suspended: bool,
    pub is_organiser: bool,
}

/// A member's name, in any script.
#[derive(Clone, Debug, PartialEq)]
pub struct Name(String);

impl Name {
    pub fn parse(typed: &str) -> Result<Self, AccountError> {
        label::parse(typed, NAME_MAX).map(Self).map_err(AccountError::Name)
    }

    /// For a new account, which must not pass for a deleted one.
    pub fn choose(typed: &str) -> Result<Self, AccountError> {
        let name = Self::parse(typed)?;
        let is_reserved = FORMER_MEMBER.iter().any(|reserved| label::fold(reserved) == label::fold(&name.0));
        if is_reserved { Err(AccountError::NameReserved) } else { Ok(name) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for names that differ only by case or form: Unicode's compatibility caseless match.
    pub fn key(&self) -> String {
        let visible = self.0.chars().filter(|&c| !label::is_joiner(c));
        visible.nfd().default_case_fold().nfkd().default_case_fold().nfkc().collect()
    }
}

pub struct Password(String);

impl Password {
    /// Normalised, because keyboards do not agree on how to write `é`.
    pub fn as_typed(typed: &str) -> Self {
        Self(typed.nfkc().collect())
    }

    pub fn choose(typed: &str) -> Result<Self, AccountError> {
        let password = Self::as_typed(typed);
        match password.0.chars().count() {
            ..PASSWORD_MIN => Err(AccountError::PasswordTooShort),
            PASSWORD_MIN..=PASSWORD_MAX => Ok(password),
            _ => Err(AccountError::PasswordTooLong),
        }
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

/// Recent failed sign-ins.
pub struct Failures {
    pub of_name_from_address: u32,
    pub of_name: u32,
    pub from_address: u32,
}

impl Failures {
    /// One address cannot lock a member out everywhere, nor one forgetful member a whole club.
    pub fn allow_another_try(&self) -> bool {
        self.of_name_from_address < 10 && self.of_name < 100 && self.from_address < 200
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> String {
        Name::parse(name).unwrap().key()
    }

    #[test]
    fn case_and_form_do_not_make_a_new_name() {
        for (one, other) in [
            ("Élodie", "e\u{301}LODIE"),
            ("Straße", "STRASSE"),
            ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
            ("Ｍａｒｉｏ", "mario"),
            ("ma\u{200d}rio", "mario"),
            (" Jean \u{a0} Luc ", "jean luc"),
        ] {
            assert_eq!(key(one), key(other), "{one}");
        }
        assert_ne!(key("Élodie"), key("Elodie"));
    }

    #[test]
    fn an_invitation_ends_within_a_year() {
        let last_day =
            |typed| InvitationTerms::parse("", typed, None, Day(20271225)).map(|terms| terms.last_day.0).ok();
        assert_eq!(["", "2027-12-25", "2028-12-25"].map(last_day), [20280108, 20271225, 20281225].map(Some));
        assert_eq!(["2027-12-24", "2028-12-26", "2028-02-30", "soon"].map(last_day), [None; 4]);
    }

    #[test]
    fn a_password_is_measured_in_characters() {
        assert!(Password::choose("éééééééé").is_ok());
        assert_eq!(Password::choose("ééééééé").err(), Some(AccountError::PasswordTooShort));
        assert_eq!(Password::choose(&"a".repeat(257)).err(), Some(AccountError::PasswordTooLong));
        assert_eq!(Password::as_typed("e\u{301}").as_bytes(), Password::as_typed("é").as_bytes());
    }
}

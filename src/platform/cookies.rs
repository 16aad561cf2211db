use cookie::{Cookie, SameSite, time::Duration};
use http::{HeaderMap, HeaderValue, header};

pub const SESSION: &str = "taverne_session";
pub const GUEST: &str = "taverne_guest";
pub const LANG: &str = "taverne_lang";
pub const THEME: &str = "taverne_theme";
pub const DECK_VIEW: &str = "taverne_deck_view";
pub const REFUSED_FORM: &str = "taverne_form";
/// The member who has just chosen to leave, and so is not told that their session has ended.
pub const SIGNED_OUT: &str = "taverne_left";
/// The member who asked, when signing in, for the games that this browser's guest has played.
pub const ADOPTER: &str = "taverne_adopter";

#[derive(Clone, Copy)]
pub enum Lifetime {
    UntilBrowserCloses,
    /// 400 days, the most that browsers allow.
    Long,
    OneMinute,
    Expired,
}

pub fn read(headers: &HeaderMap, name: &str) -> Option<String> {
    // Lossy, because another program on this host may have set a cookie that is not ASCII.
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse_encoded).flatten();
    cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
}

/// The value of a `Set-Cookie` header.
pub fn write(name: &str, value: &str, lifetime: Lifetime, is_secure: bool) -> HeaderValue {
    let mut cookie =
        Cookie::build((name, value)).path("/").http_only(true).same_site(SameSite::Lax).secure(is_secure).build();
    cookie.set_max_age(match lifetime {
        Lifetime::UntilBrowserCloses => None,
        Lifetime::Long => Some(Duration::days(400)),
        Lifetime::OneMinute => Some(Duration::MINUTE),
        Lifetime::Expired => Some(Duration::ZERO),
    });
    HeaderValue::try_from(cookie.encoded().to_string()).expect("percent-encoding leaves only ASCII")
}

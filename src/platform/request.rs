//! What is known of the request being served, and what its reply must carry.

use super::{
    Platform,
    client::Client,
    cookies::{self, Lifetime},
    db::Conn,
    failure::bug,
    limits::Limited,
    session,
    slots::{Slot, SlotKind},
    visitor::{GuestId, Visitor},
};
use crate::base::{ApiError, ApiResult, Lang, Member, MemberId, RefusedForm, Timestamp, page_visitor, text};
use axum::{
    extract::{Request, State},
    middleware::Next,
    response::Response,
};
use http::{HeaderMap, HeaderName, HeaderValue, header, request::Parts};
use leptos::prelude::with_context;
use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

#[derive(Clone)]
pub struct Call {
    pub platform: Platform,
    /// Actions are timed from here, before they wait for any lock.
    pub arrived: Timestamp,
    pub client: Client,
    pub member: Option<Member>,
    pub session_token: Option<String>,
    pub guest: Option<GuestId>,
    reply_headers: Arc<Mutex<Vec<(HeaderName, HeaderValue)>>>,
}

/// The request behind the current server function or page.
pub fn call() -> ApiResult<Arc<Call>> {
    with_context(|parts: &Parts| parts.extensions.get().cloned())
        .flatten()
        .ok_or_else(|| bug("no request is being served"))
}

/// One of that request's cookies.
pub fn cookie(name: &str) -> Option<String> {
    with_context(|parts: &Parts| cookies::read(&parts.headers, name)).flatten()
}

impl Call {
    /// For what the server itself does in a member's name, now.
    pub fn on_behalf_of(member: Member, platform: Platform) -> Self {
        Self {
            platform,
            arrived: super::now(),
            client: Client::LOCAL,
            member: Some(member),
            session_token: None,
            guest: None,
            reply_headers: Arc::default(),
        }
    }

    /// Once its body is in: a request opened early and finished late must gain no time.
    pub fn completed_after(&self, wait: Duration) -> Self {
        Self { arrived: Timestamp(self.arrived.0 + wait.as_millis() as i64), ..self.clone() }
    }

    pub fn member_id(&self) -> Option<MemberId> {
        self.member.as_ref().map(|member| member.id)
    }

    pub fn signed_in(&self) -> ApiResult<&Member> {
        self.member.as_ref().ok_or_else(ApiError::not_signed_in)
    }

    /// A transaction for the caller's own write. Their account may have gone since the request arrived.
    pub async fn write(&self) -> ApiResult<Conn> {
        let mut conn = self.platform.db.write().await?;
        match self.member_id() {
            Some(member) if !session::is_active(&mut conn, member).await? => Err(ApiError::not_signed_in()),
            _ => Ok(conn),
        }
    }

    /// `None` for a guest who has never written anything.
    pub fn visitor(&self) -> Option<Visitor> {
        let member = self.member_id().map(Visitor::Member);
        member.or_else(|| self.guest.clone().map(Visitor::Guest))
    }

    /// The visitor, who becomes a known guest if need be.
    pub fn writer(&self) -> ApiResult<Visitor> {
        if self.member.is_none() {
            self.spend(Limited::GuestWrite)?;
        }
        if let Some(visitor) = self.visitor() {
            return Ok(visitor);
        }
        let guest = GuestId::random();
        self.set_cookie(cookies::GUEST, guest.as_str(), Lifetime::Long);
        Ok(Visitor::Guest(guest))
    }

    pub fn spend(&self, action: Limited) -> ApiResult<()> {
        self.platform.limits.spend(action, 1, self.client.address, self.arrived)
    }

    /// Refuses a caller who is over a limit, without counting this request.
    pub fn check(&self, action: Limited) -> ApiResult<()> {
        self.platform.limits.spend(action, 0, self.client.address, self.arrived)
    }

    pub fn take_slot(&self, kind: SlotKind) -> ApiResult<Slot> {
        self.platform.slots.take(kind, Some(self.client.address))
    }

    pub fn set_cookie(&self, name: &str, value: &str, lifetime: Lifetime) {
        self.add_header(header::SET_COOKIE, cookies::write(name, value, lifetime, self.client.is_https));
    }

    /// Leaves a refused form for the next page, which shows it again.
    pub fn keep_refused(&self, form: &RefusedForm) -> ApiResult<()> {
        self.set_cookie(cookies::REFUSED_FORM, &serde_json::to_string(form).map_err(bug)?, Lifetime::OneMinute);
        Ok(())
    }

    /// Says where a form leads. Anything but a path on this site leads home.
    pub fn redirect_to(&self, path: &str) {
        self.add_header(header::LOCATION, local_path(path));
    }

    fn add_header(&self, name: HeaderName, value: HeaderValue) {
        self.reply_headers.lock().unwrap_or_else(PoisonError::into_inner).push((name, value));
    }

    pub fn take_reply_headers(&self, reply: &mut HeaderMap) {
        for (name, value) in self.reply_headers.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
            reply.append(name, value);
        }
    }
}

/// Browsers read `//host`, `/\host` and `/<tab>/host` as other sites.
pub fn local_path(path: &str) -> HeaderValue {
    let is_local =
        path.starts_with('/') && !path.starts_with("//") && !path.contains(|c: char| c == '\\' || c.is_control());
    let path = if is_local { path } else { "/" };
    let escaped =
        path.bytes().map(|byte| if byte.is_ascii_graphic() { char::from(byte).into() } else { format!("%{byte:02X}") });
    HeaderValue::try_from(escaped.collect::<String>()).expect("only visible ASCII is left")
}

pub fn header_text(headers: &HeaderMap, name: impl header::AsHeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// One that is offered with a weight, such as `br;q=0`, does not count.
pub fn accepts_encoding(headers: &HeaderMap, encoding: &str) -> bool {
    header_text(headers, header::ACCEPT_ENCODING).split(',').any(|offer| offer.trim() == encoding)
}

/// Whether a browser will show the reply as a page, rather than hand it to a program.
pub fn wants_page(headers: &HeaderMap) -> bool {
    header_text(headers, header::ACCEPT).contains("text/html")
}

/// The layer that picks the language: the visitor's choice, else their browser's.
pub async fn set_language(request: Request, next: Next) -> Response {
    let chosen = cookies::read(request.headers(), cookies::LANG).and_then(|code| Lang::from_code(&code));
    let lang = chosen.unwrap_or_else(|| Lang::negotiate(header_text(request.headers(), header::ACCEPT_LANGUAGE)));
    text::REQUEST_LANG.scope(lang, next.run(request)).await
}

/// The layer that works out who is calling.
pub async fn identify(State(platform): State<Platform>, mut request: Request, next: Next) -> ApiResult<Response> {
    let arrived = super::now();
    let client = Client::of(&request);
    let action = if request.method().is_safe() { Limited::Read } else { Limited::Write };
    platform.limits.spend(action, 1, client.address, arrived)?;
    let session_token = cookies::read(request.headers(), cookies::SESSION);
    let member = match &session_token {
        Some(token) => session::member_of(&platform.db, token, arrived).await?,
        None => None,
    };
    page_visitor::check(header_text(request.headers(), page_visitor::HEADER), member.as_ref().map(|member| member.id))?;
    let call = Arc::new(Call {
        platform,
        arrived,
        client,
        member,
        session_token,
        guest: cookies::read(request.headers(), cookies::GUEST).and_then(GuestId::parse),
        reply_headers: Arc::default(),
    });
    request.extensions_mut().insert(call.clone());
    let mut response = match call.member_id().filter(|_| request.method().is_safe()) {
        Some(member) => call.platform.reads.run(member, next.run(request)).await,
        None => next.run(request).await,
    };
    call.take_reply_headers(response.headers_mut());
    // An error page is made further out, and still shows who is signed in.
    response.extensions_mut().insert(call);
    Ok(response)
}

#[cfg(test)]
mod tests {
    use super::local_path;

    #[test]
    fn a_form_never_leads_off_the_site() {
        assert_eq!(local_path("/battles?code=AB CDÉ"), "/battles?code=AB%20CD%C3%89");
        for path in
            ["https://elsewhere.example", "//elsewhere.example", "/\\elsewhere.example", "/\t/x", "/a\r\nb: c", ""]
        {
            assert_eq!(local_path(path), "/", "{path:?}");
        }
    }
}

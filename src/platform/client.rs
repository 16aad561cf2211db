//! The client's address and scheme. Forwarded headers count only from a proxy that the owner has named.

use super::settings::Settings;
use axum::{
    extract::{ConnectInfo, Request, State},
    middleware::Next,
    response::Response,
};
use http::HeaderMap;
use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Arc,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Client {
    pub address: IpAddr,
    pub is_https: bool,
}

impl Client {
    pub const LOCAL: Self = Self { address: IpAddr::V4(Ipv4Addr::LOCALHOST), is_https: false };

    pub fn of(request: &Request) -> Self {
        request.extensions().get().copied().unwrap_or(Self::LOCAL)
    }

    fn behind(peer: IpAddr, headers: &HeaderMap, settings: &Settings) -> Self {
        let mut address = peer;
        // Each proxy adds the address that it heard from. Addresses before the first trusted proxy could be forged.
        for hop in latest_first(headers, "x-forwarded-for") {
            match hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|socket| socket.ip())) {
                Ok(earlier) if settings.is_proxy(address) => address = earlier,
                _ => break,
            }
        }
        let says_https = latest_first(headers, "x-forwarded-proto").next() == Some("https");
        Self { address, is_https: settings.is_https() || settings.is_proxy(peer) && says_https }
    }
}

fn latest_first<'a>(headers: &'a HeaderMap, name: &'static str) -> impl Iterator<Item = &'a str> {
    let lines = headers.get_all(name).iter().rev();
    lines
        .flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','))
        .map(|part| str::from_utf8(part).unwrap_or_default().trim())
}

/// The layer that notes the client's address and scheme.
pub async fn identify(State(settings): State<Arc<Settings>>, mut request: Request, next: Next) -> Response {
    let peer = request.extensions().get::<ConnectInfo<SocketAddr>>().map_or(Client::LOCAL.address, |peer| peer.ip());
    let client = Client::behind(peer, request.headers(), &settings);
    request.extensions_mut().insert(client);
    next.run(request).await
}

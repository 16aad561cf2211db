//! Talks to Scryfall by its rules: https://scryfall.com/docs/api

use super::fault::Fault;
use crate::{cards::rules::SyncFault, platform};
use anyhow::{Context, bail};
use serde::Deserialize;
use serde_json::Value;
use std::{sync::Arc, time::Duration};
use ureq::{Agent, Body, tls::TlsConfig};

const USER_AGENT: &str = concat!("Taverne/", env!("CARGO_PKG_VERSION"));
const ACCEPT: &str = "application/json;q=0.9,*/*;q=0.8";
const TRIES: u32 = 3;
const LONGEST_WAIT: Duration = Duration::from_secs(600);
/// Ends a download that trickles without ever stalling. 400 MB in this time is 20 kB a second.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(6 * 3600);

#[derive(Clone, Copy)]
pub struct Timeouts {
    /// How long the connection may stall.
    pub idle: Duration,
    /// The least wait after a 429.
    pub backoff: Duration,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self { idle: Duration::from_secs(60), backoff: Duration::from_secs(31) }
    }
}

#[derive(Deserialize)]
pub struct BulkFile {
    pub updated_at: String,
    pub jsonl_download_uri: String,
    #[serde(default)]
    pub compressed_size: u64,
}

pub struct Listing {
    pub all_cards: BulkFile,
    pub oracle_tags: Option<BulkFile>,
}

pub struct Client {
    agent: Agent,
    origin: String,
    timeouts: Timeouts,
}

impl Client {
    pub fn new(origin: &str, timeouts: Timeouts) -> Self {
        #[expect(deprecated, reason = "it lacks post-quantum ciphers, which a public file does not need")]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let is_local = origin.starts_with("http://127.0.0.1:");
        let config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(ring).build())
            .https_only(origin.starts_with("https://"))
            .proxy(ureq::Proxy::try_from_env().filter(|_| !is_local))
            .user_agent(USER_AGENT)
            .accept(ACCEPT)
            .http_status_as_error(false)
            .timeout_resolve(Some(timeouts.idle))
            .timeout_connect(Some(timeouts.idle))
            .timeout_per_read(Some(timeouts.idle))
            .timeout_per_write(Some(timeouts.idle))
            .timeout_global(Some(LONGEST_DOWNLOAD));
        Self { agent: config.build().new_agent(), origin: origin.to_owned(), timeouts }
    }

    pub async fn listing(&self) -> anyhow::Result<Listing> {
        let url = format!("{}/bulk-data", self.origin);
        let mut body = self.get(&url).await?;
        let listing = platform::blocking(move || body.read_to_vec()).await;
        let listing = listing.with_context(|| Fault(SyncFault::Unreadable, format!("cannot read {url}")))?;
        find_files(&listing).with_context(|| {
            Fault(SyncFault::Unreadable, format!("{url} lists no all_cards file that Taverne can read"))
        })
    }

    /// Follows redirects, and waits out a 429.
    pub async fn get(&self, url: &str) -> anyhow::Result<Body> {
        for tries in 1..=TRIES {
            let agent = self.agent.clone();
            let target = url.to_owned();
            let reply = platform::blocking(move || agent.get(target).call()).await;
            let reply = reply.with_context(|| Fault(SyncFault::Unreachable, format!("cannot reach {url}")))?;
            match reply.status().as_u16() {
                200 => return Ok(reply.into_body()),
                429 => {}
                _ => bail!(Fault(SyncFault::Refused, format!("{url} answered {}", reply.status()))),
            }
            let asked = platform::request::header_text(reply.headers(), "retry-after").parse().unwrap_or(0);
            let wait = Duration::from_secs(asked).max(self.timeouts.backoff * tries);
            if tries == TRIES || wait > LONGEST_WAIT {
                break;
            }
            drop(reply);
            tracing::warn!(seconds = wait.as_secs(), "Scryfall asks us to slow down: waiting");
            tokio::time::sleep(wait).await;
        }
        bail!(Fault(
            SyncFault::Refused,
            "Scryfall is getting too many requests from this address (429): try again later".into()
        ))
    }
}

/// Ends a download under way, which would otherwise keep a stopping server alive.
impl Drop for Client {
    fn drop(&mut self) {
        self.agent.clone().shutdown();
    }
}

fn find_files(listing: &[u8]) -> Option<Listing> {
    let listing: Value = serde_json::from_slice(listing).ok()?;
    let entries = listing["data"].as_array()?;
    let file = |kind: &str| BulkFile::deserialize(entries.iter().find(|entry| entry["type"] == kind)?).ok();
    Some(Listing { all_cards: file("all_cards")?, oracle_tags: file("oracle_tags") })
}

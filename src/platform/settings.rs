use anyhow::Context;
use clap::{Args, ValueEnum};
use ipnet::IpNet;
use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
};

const CARD_LANGUAGES: [&str; 19] = [
    "all", "en", "fr", "de", "es", "it", "pt", "ja", "ko", "ru", "zhs", "zht", "he", "la", "grc", "ar", "sa", "ph",
    "qya",
];

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Settings")]
pub struct Settings {
    /// Where to listen [default: 127.0.0.1:3000]
    #[arg(long, env = "TAVERNE_ADDR", global = true, value_name = "IP:PORT")]
    pub(crate) addr: Option<SocketAddr>,

    /// sqlite://PATH (created if missing) or postgres://… [default: a SQLite file in your data folder]
    #[arg(long, env = "TAVERNE_DATABASE_URL", global = true, hide_env_values = true, value_name = "URL")]
    pub(crate) database_url: Option<String>,

    /// The site's address as visitors see it, such as https://club.example [default: each request's own]
    #[arg(long, env = "TAVERNE_PUBLIC_URL", global = true, value_parser = parse_origin, value_name = "URL")]
    pub(crate) public_url: Option<String>,

    /// The reverse proxies whose X-Forwarded-For and X-Forwarded-Proto are believed: addresses or networks, with commas
    #[arg(long, env = "TAVERNE_TRUSTED_PROXIES", global = true, value_name = "IPS")]
    #[arg(value_delimiter = ',', value_parser = parse_network)]
    pub(crate) trusted_proxies: Vec<IpNet>,

    /// A private address on which to serve Prometheus's /metrics [default: none]
    #[arg(long, env = "TAVERNE_METRICS_ADDR", global = true, value_name = "IP:PORT")]
    pub(crate) metrics_addr: Option<SocketAddr>,

    /// The TOML site file [default: built in]
    #[arg(long, env = "TAVERNE_SITE", global = true, value_name = "FILE")]
    pub(crate) site: Option<PathBuf>,

    /// Turn off for tests and benchmarks
    #[arg(long, env = "TAVERNE_RATE_LIMITS", global = true, default_value = "on")]
    pub(crate) rate_limits: Switch,

    /// Whether visitors' browsers fetch card images from Scryfall
    #[arg(long, env = "TAVERNE_CARD_IMAGES", global = true, default_value = "on")]
    pub(crate) card_images: Switch,

    /// Whether the server syncs its cards with Scryfall once a day [default: as chosen at /admin, at first off]
    #[arg(long, env = "TAVERNE_CARD_REFRESH", global = true)]
    pub(crate) card_refresh: Option<Switch>,

    /// Whether a SQLite database is backed up once a day, in the folder `backups` beside it
    #[arg(long, env = "TAVERNE_DAILY_BACKUP", global = true, default_value = "on")]
    pub(crate) daily_backup: Switch,

    /// The languages that a sync keeps, separated by commas; English always is
    #[arg(long, env = "TAVERNE_CARD_LANGUAGES", global = true, default_value = "en,fr", value_name = "CODES")]
    #[arg(value_delimiter = ',', value_parser = CARD_LANGUAGES)]
    pub(crate) card_languages: Vec<String>,

    /// Where a sync finds Scryfall's API, or a mirror of it
    #[arg(long, env = "TAVERNE_SCRYFALL_URL", global = true, default_value = "https://api.scryfall.com")]
    #[arg(value_parser = parse_origin, value_name = "URL")]
    pub(crate) scryfall_url: String,

    /// How logs are written to standard error; RUST_LOG picks their level
    #[arg(long, env = "TAVERNE_LOG_FORMAT", global = true, default_value = "text")]
    pub(crate) log_format: LogFormat,

    /// Only `taverne demo` sets it, along with a throwaway database.
    #[arg(skip)]
    pub(crate) is_demo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

impl Switch {
    pub fn is_on(self) -> bool {
        self == Self::On
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl Settings {
    pub(crate) fn database_url(&self) -> anyhow::Result<String> {
        if let Some(url) = &self.database_url {
            return Ok(url.clone());
        }
        let folder = data_folder().context("you have no data folder: set TAVERNE_DATABASE_URL")?;
        Ok(format!("sqlite://{}", folder.join("taverne.db").display()))
    }

    pub(crate) fn is_proxy(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.contains(&address.to_canonical()))
    }

    pub(crate) fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.starts_with("https://"))
    }
}

pub fn data_folder() -> Option<PathBuf> {
    dirs::data_dir().map(|folder| folder.join("taverne"))
}

fn parse_network(text: &str) -> Result<IpNet, &'static str> {
    let network = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "expected an address or a network, such as 127.0.0.1 or 10.0.0.0/8")
}

/// Gives the address as browsers write it in `Origin`.
fn parse_origin(text: &str) -> Result<String, &'static str> {
    const EXPECTED: &str = "expected http(s)://host[:port] with no path, such as https://club.example";
    let url: http::Uri = text.to_lowercase().parse().map_err(|_| EXPECTED)?;
    match (url.scheme_str(), url.host(), url.path(), url.query()) {
        (Some(scheme @ ("http" | "https")), Some(host), "/", None) => Ok(match (scheme, url.port_u16()) {
            (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
            (_, Some(port)) => format!("{scheme}://{host}:{port}"),
        }),
        _ => Err(EXPECTED),
    }
}

#[cfg(test)]
mod tests {
    use super::parse_origin;

    #[test]
    fn the_public_url_becomes_an_origin() {
        assert_eq!(parse_origin("https://Club.example:443/").unwrap(), "https://club.example");
        assert_eq!(parse_origin("http://club.example:8080").unwrap(), "http://club.example:8080");
        for bad in ["club.example", "ftp://club.example", "https://club.example/tavern", ""] {
            assert!(parse_origin(bad).is_err(), "{bad}");
        }
    }
}

//! The help page's text, from `help.toml`.

use super::topic::{Example, Topic};
use crate::base::{Lang, Localized};
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Deserialize)]
struct Help {
    topics: Vec<WrittenTopic>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenTopic {
    id: String,
    title: Localized,
    intro: Localized,
    examples: Vec<WrittenExample>,
    #[serde(default)]
    terms: Vec<String>,
}

#[derive(Deserialize)]
struct WrittenExample {
    q: String,
    en: String,
    fr: String,
}

static HELP: LazyLock<Help> =
    LazyLock::new(|| toml::from_str(include_str!("help.toml")).expect("a test reads the built-in help"));

pub fn topics(lang: Lang) -> Vec<Topic> {
    let example =
        |written: &WrittenExample| Example { q: written.q.clone(), finds: lang.pick(&written.en, &written.fr).clone() };
    let topic = |written: &WrittenTopic| Topic {
        id: written.id.clone(),
        title: written.title.get(lang).to_owned(),
        intro: written.intro.get(lang).to_owned(),
        examples: written.examples.iter().map(example).collect(),
        terms: written.terms.clone(),
    };
    HELP.topics.iter().map(topic).collect()
}

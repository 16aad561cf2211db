//! Values that the server works out, and that a page carries to the browser.

use crate::base::json;
use leptos::server::{
    Resource, SharedValue,
    codee::{Decoder, Encoder},
};
use serde::{Serialize, de::DeserializeOwned};

/// Leptos's own codec would bring back the weight that `base::json` saves.
pub struct Json;

impl<T: Serialize> Encoder<T> for Json {
    type Error = serde_json::Error;
    type Encoded = String;

    fn encode(value: &T) -> serde_json::Result<String> {
        serde_json::to_string(value)
    }
}

impl<T: DeserializeOwned> Decoder<T> for Json {
    type Error = json::Unreadable;
    type Encoded = str;

    fn decode(text: &str) -> Result<T, json::Unreadable> {
        json::read(text)
    }
}

/// Loads again whenever `source` changes.
pub fn resource<S, T, Loading>(
    source: impl Fn() -> S + Send + Sync + 'static,
    load: impl Fn(S) -> Loading + Send + Sync + 'static,
) -> Resource<T, Json>
where
    S: Clone + PartialEq + Send + Sync + 'static,
    T: Serialize + DeserializeOwned + Send + Sync + 'static,
    Loading: Future<Output = T> + Send + 'static,
{
    Resource::new_with_options(source, load, false)
}

pub fn from_server<T: Serialize + DeserializeOwned>(work_out: impl FnOnce() -> T) -> T {
    SharedValue::<T, Json>::new_with_encoding(work_out).into_inner()
}

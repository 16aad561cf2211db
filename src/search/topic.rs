use serde::{Deserialize, Serialize};

/// A part of the help page. In its prose, backticks surround search syntax.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Topic {
    pub id: String,
    pub title: String,
    pub intro: String,
    pub examples: Vec<Example>,
    /// More queries, which need no explaining.
    pub terms: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub q: String,
    pub finds: String,
}

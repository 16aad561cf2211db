//! Which part of the collection the query string asks for.

use crate::{
    base::ApiResult,
    collection::{
        api::list_collection,
        rules::{EntryPage, Filter, Sort},
    },
    entries::rules::Kind,
};
use leptos_router::location::Url;

#[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct ListQuery {
    pub q: String,
    pub sort: Sort,
    #[serde(deserialize_with = "serde_html_form::de::empty_as_none", skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    pub binder: Option<String>,
    /// `pictures`, or anything else for rows.
    pub view: String,
    pub page: u32,
}

impl ListQuery {
    pub const PICTURES: &str = "pictures";

    pub fn has_pictures(&self) -> bool {
        self.view == Self::PICTURES
    }

    pub fn filter(&self) -> Filter {
        Filter { q: self.q.clone(), kind: self.kind, binder: self.binder.clone() }
    }

    pub fn href(&self) -> String {
        let parts = [
            (!self.q.is_empty()).then(|| format!("q={}", Url::escape(&self.q))),
            (self.sort != Sort::Name).then(|| format!("sort={}", self.sort.code())),
            self.kind.map(|kind| format!("kind={}", kind.code())),
            self.binder.as_ref().map(|binder| format!("binder={}", Url::escape(binder))),
            self.has_pictures().then(|| format!("view={}", Self::PICTURES)),
            (self.page > 1).then(|| format!("page={}", self.page)),
        ];
        format!("/collection?{}", parts.into_iter().flatten().collect::<Vec<_>>().join("&"))
            .trim_end_matches('?')
            .to_owned()
    }

    pub async fn load(self) -> ApiResult<EntryPage> {
        list_collection(self.q, Some(self.page.max(1)), Some(self.sort), self.kind, self.binder).await
    }
}

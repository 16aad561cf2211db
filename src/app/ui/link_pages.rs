//! The link pages, with the member's battle status above them.

use crate::{
    battle::ui::StatusBanner,
    links::ui::{LinkPage, RegisterPage},
};
use leptos::prelude::*;

const BANNER: &str = "gbRegistreBanner";

#[component]
pub fn Register() -> impl IntoView {
    view! {
        <StatusBanner id=BANNER />
        <RegisterPage />
    }
}

#[component]
pub fn OneLink() -> impl IntoView {
    view! {
        <StatusBanner id=BANNER />
        <LinkPage />
    }
}

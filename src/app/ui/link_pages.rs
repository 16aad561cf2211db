//! The register's pages, under the status of the member's battle.

use crate::{
    battle::ui::StatusBanner,
    links::ui::{LinkPage, RegisterPage},
    ui::page::lazy_page,
};
use leptos::prelude::*;

const BANNER: &str = "gbRegistreBanner";

lazy_page!(RegisterRoute => Register);
lazy_page!(LinkRoute => OneLink);

#[component]
fn Register() -> impl IntoView {
    view! { <StatusBanner id=BANNER /><RegisterPage /> }
}

#[component]
fn OneLink() -> impl IntoView {
    view! { <StatusBanner id=BANNER /><LinkPage /> }
}

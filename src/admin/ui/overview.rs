//! `/admin` itself, which is all that an organiser has of it.

use super::{
    claim::claim_page,
    frame::{Tab, frame, is_owner, only_if},
    health::HealthPanel,
    invitations::Invitations,
    notice::NoticeEditor,
};
use crate::{
    accounts::{
        rules::{AccountError, Purpose},
        ui::if_link_works,
    },
    admin::text,
    ui::page::{member, use_query},
};
use leptos::prelude::*;

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
struct ClaimQuery {
    claim: Option<String>,
}

#[component]
pub fn AdminPage() -> impl IntoView {
    let is_organiser = member().is_some_and(|member| member.is_organiser);
    match use_query::<ClaimQuery>().get_untracked().claim.filter(|_| !is_owner()) {
        Some(token) => if_link_works(Purpose::Ownership, token, |token, _| claim_page(token)),
        None => only_if(is_organiser, AccountError::NotOrganiser, || frame(Tab::Overview, panels)),
    }
}

fn panels() -> AnyView {
    view! {
        {is_owner().then(HealthPanel)}
        <Invitations />
        <NoticeEditor />
        <section class="panel title-row">
            <h2>{text::nights()}</h2>
            <a class="button" href="/nights">
                {text::run_nights()}
            </a>
        </section>
    }
    .into_any()
}

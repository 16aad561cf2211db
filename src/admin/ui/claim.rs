//! Where the link that a new site prints leads.

use crate::{
    admin::{api::ClaimSite, text},
    ui::{form::Form, icon::Icon, invitation::Invitation, page::member},
};
use leptos::{prelude::*, server_fn::ServerFn};
use leptos_meta::Title;

pub fn claim_page(token: String) -> AnyView {
    if member().is_none() {
        return view! {
            <Title text=text::claim_title() />
            <Invitation icon="crown" title=text::claim_title() pitch=text::claim_pitch() is_for_newcomer=true />
        }
        .into_any();
    }
    view! {
        <Title text=text::claim_title() />
        <section class="empty invitation">
            <Icon name="crown" />
            <h1>{text::claim_title()}</h1>
            <p class="lead">{text::claim_lead()}</p>
            <Form action=ClaimSite::PATH reloads=true class="stack">
                <input type="hidden" name="token" value=token />
                <button class="button primary large">{text::claim()}</button>
            </Form>
        </section>
    }
    .into_any()
}

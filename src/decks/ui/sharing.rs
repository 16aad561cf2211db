//! Sharing, exporting and copying a deck.

use super::open_deck::{DeckDialog, OpenDeck};
use crate::{
    accounts::{api::is_invitation_only, text::open_sign_up},
    decks::{
        api::{copy_deck, page_of, share_deck},
        rules::Audience,
        text,
    },
    entries::ui::{Select, new_key},
    ui::{
        dialog::{Dialog, DialogHead},
        icon::Icon,
        page::{link_and_return, member, use_here},
        share::CopyLink,
        task::Task,
    },
};
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

#[component]
pub fn Share(open: OpenDeck) -> impl IntoView {
    let OpenDeck { id, writes, .. } = open;
    let is_open = open.opens_on(DeckDialog::Share);
    let token = open.part(|deck| deck.share_token.clone());
    let options = [Audience::Private, Audience::Friends, Audience::Club, Audience::Link]
        .map(|each| (each, text::audience_name(each).to_owned()))
        .to_vec();
    let on_choose = Callback::new(move |audience: Audience| {
        writes.send(format!("{audience:?}"), move |_| share_deck(id, audience))
    });
    let link = move || {
        token
            .get()
            .map(|token| view! { <CopyLink path=format!("{}?share={token}", page_of(id)) label=text::share_link() /> })
    };
    let saved = Signal::from(open.part(|deck| deck.audience));
    let audience = open.is_yours.then(|| {
        let is_closed_club = RwSignal::new(false);
        leptos::task::spawn_local(async move { _ = is_closed_club.try_set(is_invitation_only().await == Ok(true)) });
        view! {
            <div class="field">
                <span class="field-label" aria-hidden="true">
                    {text::audience()}
                </span>
                <Select label=text::audience() options saved on_choose writes />
                <small hidden=is_closed_club>{open_sign_up()}</small>
            </div>
            {link}
        }
    });
    let title = if open.is_yours { text::share() } else { text::export() };
    view! {
        <Dialog is_open on_close=move || is_open.set(false) label=title>
            <div class="stack">
                <DialogHead title on_close=move || is_open.set(false) />
                {audience}
                <div class="actions">{exports(open)} {open.is_yours.then(|| view! { <CopyDeck open /> })}</div>
            </div>
        </Dialog>
    }
}

fn exports(open: OpenDeck) -> impl IntoView {
    let (id, share) = (open.id, open.share());
    let export = |format: &str, label: String| {
        let address =
            format!("/api/decks/export?deck_id={id}&format={format}&share={}", share.as_deref().unwrap_or_default());
        view! {
            <a class="button" href=address rel="external" download>
                {label}
            </a>
        }
    };
    (
        export("text", text::export_as_text().to_owned()),
        export("arena", text::export_as("Arena")),
        export("mtgo", text::export_as("MTGO")),
    )
}

#[component]
pub fn CopyDeck(open: OpenDeck) -> impl IntoView {
    let OpenDeck { id, is_yours, .. } = open;
    let share = open.share();
    let task = Task::new();
    let navigate = use_navigate();
    let copy = move |_| {
        let navigate = navigate.clone();
        task.run(copy_deck(id, share.clone(), Some(new_key())), move |copy| {
            navigate(&page_of(copy.id), Default::default())
        });
    };
    let label = if is_yours { text::duplicate() } else { text::copy() };
    match member() {
        Some(_) => view! {
            <button class="button" class:primary=!is_yours type="button" on:click=copy>
                <Icon name="copy" />
                {label}
            </button>
        }
        .into_any(),
        None => view! {
            <a class="button primary" href=link_and_return("/sign-in", &use_here().get_untracked())>
                {text::sign_in_to_copy()}
            </a>
        }
        .into_any(),
    }
}

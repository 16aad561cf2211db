//! The page of one link.

use super::{
    buttons::{battle_button, open_button, star},
    editor::Editor,
};
use crate::{
    base::ApiResult,
    links::{
        api,
        rules::{Link, LinkError},
        text,
    },
    ui::{dialog::Confirm, icon::Icon, loaded::Loaded, share::CopyLink, task::Task},
};
use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::hooks::{use_navigate, use_params_map};

#[component]
pub fn LinkPage() -> impl IntoView {
    let params = use_params_map();
    let link = Resource::new(move || params.read().get("id").unwrap_or_default(), load);
    view! { <Loaded from=link whole_page=true children=link_details /> }
}

async fn load(id: String) -> ApiResult<Link> {
    api::load_link(id.parse().map_err(|_| LinkError::NotFound)?).await
}

fn link_details(first: Link) -> impl IntoView {
    let short = format!("/l/{}", first.code);
    let star = star(&first);
    let is_yours = first.is_yours;
    let battle = battle_button(&first);
    let link = RwSignal::new(first);
    view! {
        <Title text=move || link.read().title.clone() />
        <div class="stack reading-page">
            <a class="back-link" href="/links">
                <Icon name="arrow-left" />
                {text::all_links()}
            </a>
            <article class="panel stack link-page">
                <h1>
                    <bdi>{move || link.read().title.clone()}</bdi>
                </h1>
                <p class="lead" dir="auto">
                    {move || link.read().description.clone()}
                </p>
                <p class="muted">
                    {move || link.with(|link| format!("{} · {}", link.url, text::clicks(link.clicks)))}
                </p>
                <div class="actions">{move || open_button(&link.read(), "button primary")}{battle}{star}</div>
            </article>
            <section class="panel stack">
                <h2>{text::short_link()}</h2>
                <CopyLink path=short label=text::short_link() />
            </section>
            {is_yours.then(|| view! { <OwnerActions link /> })}
        </div>
    }
}

#[component]
fn OwnerActions(link: RwSignal<Link>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let task = Task::new();
    let navigate = use_navigate();
    let delete = move || {
        let navigate = navigate.clone();
        task.run(api::delete_link(link.read_untracked().id), move |_| navigate("/links", Default::default()));
    };
    view! {
        <div class="actions">
            <button class="button" type="button" on:click=move |_| is_open.set(true)>
                <Icon name="edit" />
                {text::edit()}
            </button>
            <Confirm
                label=text::delete()
                question=text::delete_question()
                warning=text::delete_warning()
                on_confirm=delete
            />
        </div>
        <Editor is_open link />
    }
}

use crate::{
    admin::{
        api,
        rules::{Download, Overview},
        text,
    },
    base::text::lang,
    ui::{icon::Icon, task::Task, timer::poll},
};
use leptos::{prelude::*, task::spawn_local};

const REFRESH_MS: u32 = 1000;

#[component]
pub fn Catalogue(first: Overview) -> impl IntoView {
    let overview = RwSignal::new(first);
    let task = Task::new();
    let refresh = move || spawn_local(async move { _ = api::load_club().await.map(|fresh| overview.try_set(fresh)) });
    poll(REFRESH_MS, refresh);
    let size = move || {
        let cards = lang().number(overview.read().cards.into());
        if overview.read().is_starter { text::starter(&cards) } else { text::knows(&cards) }
    };
    let news = Memo::new(move |_| match overview.get().download {
        None => String::new(),
        Some(Download::Running { is_writing: false, .. }) => text::downloading().to_owned(),
        Some(Download::Running { is_writing: true, .. }) => text::writing().to_owned(),
        Some(Download::Done) => text::done().to_owned(),
        Some(Download::UpToDate) => text::up_to_date().to_owned(),
        Some(Download::Failed { cause }) => text::failed(&cause),
        Some(Download::Interrupted) => text::failed(text::server_stopped()),
    });
    let percent = move || match overview.read().download {
        Some(Download::Running { percent, .. }) => Some(percent),
        _ => None,
    };
    let tone = move || match overview.read().download {
        Some(Download::Failed { .. } | Download::Interrupted) => "notice failure",
        _ => "muted",
    };
    let start = move |_| task.run(api::download_cards(), move |_| refresh());
    view! {
        <section class="panel stack">
            <h2>{text::catalogue()}</h2>
            <p>{size}</p>
            <p class=tone role="status" hidden=move || news.read().is_empty()>{move || news.get()}</p>
            <progress max="100" value=move || percent().unwrap_or(0) hidden=move || percent().is_none() aria-label=text::catalogue()></progress>
            <div class="actions">
                <button class="button primary" type="button" aria-disabled=move || percent().is_some().to_string() on:click=start>
                    <Icon name="refresh" />
                    {text::download()}
                </button>
            </div>
        </section>
    }
    .into_any()
}

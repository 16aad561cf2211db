use crate::{
    admin::{
        api,
        rules::{DownloadStatus, Overview},
        text,
    },
    base::text::lang,
    ui::{icon::Icon, task::Task, timer::poll},
};
use leptos::{prelude::*, task::spawn_local};

const REFRESH_MS: u32 = 1000;

#[component]
pub fn Catalogue(initial: Overview) -> impl IntoView {
    let overview = RwSignal::new(initial);
    let task = Task::new();
    let refresh =
        move || spawn_local(async move { _ = api::load_overview().await.map(|fresh| overview.try_set(fresh)) });
    poll(REFRESH_MS, refresh);
    let size = move || {
        let cards = lang().number(overview.read().cards.into());
        if overview.read().is_starter { text::starter(&cards) } else { text::knows(&cards) }
    };
    let status = Memo::new(move |_| match overview.get().download {
        None => String::new(),
        Some(DownloadStatus::Running { is_writing: false, .. }) => text::downloading().to_owned(),
        Some(DownloadStatus::Running { is_writing: true, .. }) => text::writing().to_owned(),
        Some(DownloadStatus::Done) => text::done().to_owned(),
        Some(DownloadStatus::UpToDate) => text::up_to_date().to_owned(),
        Some(DownloadStatus::Failed { cause }) => text::failed(&cause),
        Some(DownloadStatus::Interrupted) => text::failed(text::server_stopped()),
    });
    let percent = move || match overview.read().download {
        Some(DownloadStatus::Running { percent, .. }) => Some(percent),
        _ => None,
    };
    let tone = move || match overview.read().download {
        Some(DownloadStatus::Failed { .. } | DownloadStatus::Interrupted) => "notice failure",
        _ => "muted",
    };
    let start = move |_| task.run(api::download_cards(), move |_| refresh());
    view! {
        <section class="panel stack">
            <h2>{text::catalogue()}</h2>
            <p>{size}</p>
            <p class=tone role="status" hidden=move || status.read().is_empty()>
                {status}
            </p>
            <progress
                max="100"
                value=move || percent().unwrap_or(0)
                hidden=move || percent().is_none()
                aria-label=text::catalogue()
            ></progress>
            <div class="actions">
                <button
                    class="button primary"
                    type="button"
                    aria-disabled=move || percent().is_some().to_string()
                    on:click=start
                >
                    <Icon name="refresh" />
                    {text::download()}
                </button>
            </div>
        </section>
    }
}

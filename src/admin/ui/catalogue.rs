use super::{
    frame::{Tab, for_owner, is_owner, lock_note},
    health::failure,
};
use crate::{
    admin::{
        api,
        rules::{CatalogueStatus, DownloadStatus, Setting, SettingsView},
        text,
    },
    ui::{icon::Icon, loaded::Loaded, page::facts, task::Task, timer::poll, toast::Toasts},
};
use leptos::{prelude::*, task::spawn_local};
use leptos_meta::Title;

const REFRESH_MS: u32 = 1000;

/// A demo's banner leads anyone here.
#[component]
pub fn CardsPage() -> impl IntoView {
    if !facts().is_demo || is_owner() {
        return for_owner(Tab::Cards, || {
            view! {
                <section class="panel stack">
                    <h2>{text::catalogue()}</h2>
                    <Catalogue />
                </section>
            }
            .into_any()
        });
    }
    view! {
        <Title text=text::catalogue() />
        <div class="stack reading-page admin">
            <h1>{text::catalogue()}</h1>
            <div class="panel stack">
                <Catalogue />
            </div>
        </div>
    }
    .into_any()
}

#[component]
pub fn Catalogue() -> impl IntoView {
    let status = Resource::new(|| (), |()| api::load_catalogue_status());
    let refresh = is_owner().then(|| {
        let settings = Resource::new(|| (), |()| api::load_settings());
        view! { <Loaded from=settings children=|settings: SettingsView| daily_refresh(settings.card_refresh) /> }
    });
    view! {
        <Loaded from=status children=|initial| view! { <Download initial /> } />
        {refresh}
    }
}

#[component]
fn Download(initial: CatalogueStatus) -> impl IntoView {
    let status = RwSignal::new(initial);
    let task = Task::new();
    let refresh =
        move || spawn_local(async move { _ = api::load_catalogue_status().await.map(|fresh| status.try_set(fresh)) });
    poll(REFRESH_MS, refresh);
    let download = Memo::new(move |_| status.get().download);
    let step = Memo::new(move |_| match download.get() {
        Some(DownloadStatus::Running { is_writing: false, .. }) => text::downloading(),
        Some(DownloadStatus::Running { is_writing: true, .. }) => text::writing(),
        Some(DownloadStatus::Done) => text::done(),
        Some(DownloadStatus::UpToDate) => text::up_to_date(),
        _ => "",
    });
    let percent = move || match download.get() {
        Some(DownloadStatus::Running { percent, .. }) => Some(percent),
        _ => None,
    };
    let start = move |_| task.run(api::download_cards(), move |_| refresh());
    view! {
        <p>{move || text::catalogue_size(&status.read())}</p>
        <p class="muted" role="status" hidden=move || step.get().is_empty()>
            {step}
        </p>
        {move || download.get().as_ref().and_then(failure_notice)}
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
                <Icon name="download" />
                {text::download()}
            </button>
        </div>
    }
}

pub fn failure_notice(download: &DownloadStatus) -> Option<AnyView> {
    match download {
        DownloadStatus::Failed { fault, cause, .. } => {
            Some(failure(text::failed(text::sync_fault(*fault)), Some(cause.clone())))
        }
        DownloadStatus::Interrupted => Some(failure(text::failed(text::server_stopped()), None)),
        _ => None,
    }
}

fn daily_refresh(Setting { value, is_locked, .. }: Setting<bool>) -> impl IntoView {
    let is_on = RwSignal::new(value);
    let toasts = Toasts::get();
    let choose = move |event| {
        let on = event_target_checked(&event);
        is_on.set(on);
        spawn_local(async move {
            if let Err(error) = api::set_card_refresh(on).await {
                is_on.try_set(!on);
                toasts.fail(error.message);
            }
        });
    };
    view! {
        <div>
            <label class="checkbox">
                <input type="checkbox" checked=value prop:checked=is_on disabled=is_locked on:change=choose />
                <span>{text::keep_fresh()}</span>
            </label>
            {lock_note(is_locked, text::set_at_start())}
        </div>
    }
}

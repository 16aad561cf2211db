use super::catalogue::failure_notice;
use crate::{
    admin::{
        api::{self, CARDS_PAGE},
        rules::{BackupStatus, FailingJob, Health},
        text,
    },
    ui::{icon::Icon, loaded::Loaded},
};
use leptos::prelude::*;

#[component]
pub fn HealthPanel() -> impl IntoView {
    let health = Resource::new(|| (), |()| api::load_health());
    view! {
        <section class="panel stack">
            <h2>{text::health()}</h2>
            <Loaded from=health children=report />
        </section>
    }
}

fn report(Health { catalogue, backup, failing }: Health) -> impl IntoView {
    let (backup, file) = match backup {
        BackupStatus::Off => (text::backup_off().to_owned(), None),
        BackupStatus::NoneYet => (text::no_backup().to_owned(), None),
        BackupStatus::Made { file, age_seconds, kept } => {
            (text::last_backup(&text::ago(age_seconds), kept), Some(file))
        }
    };
    let all_well =
        failing.is_empty().then(|| row("check", text::jobs().into_any(), text::jobs_well().to_owned(), None));
    let cards = view! { <a href=CARDS_PAGE>{text::catalogue()}</a> }.into_any();
    view! {
        {failing.into_iter().map(failing_job).collect_view()}
        {catalogue.download.as_ref().and_then(failure_notice)}
        <ul class="rows">
            {row("cards", cards, text::catalogue_size(&catalogue), None)}
            {row("download", text::backups().into_any(), backup, file)} {all_well}
        </ul>
    }
}

fn row(icon: &'static str, title: AnyView, state: String, file: Option<String>) -> AnyView {
    let file = file.map(|file| view! { <small class="muted">{file}</small> });
    view! {
        <li>
            <Icon name=icon />
            <div>{title} <small>{state}</small> {file}</div>
        </li>
    }
    .into_any()
}

fn failing_job(FailingJob { name, age_seconds, cause }: FailingJob) -> AnyView {
    failure(text::job_failing(&name, &text::ago(age_seconds)), Some(cause))
}

/// `cause` is as the server logged it.
pub fn failure(sentence: String, cause: Option<String>) -> AnyView {
    let details = cause.map(|cause| {
        view! {
            <details>
                <summary>{text::technical_details()}</summary>
                <code lang="en">{cause}</code>
            </details>
        }
    });
    view! {
        <div class="notice failure" role="alert">
            <Icon name="alert" />
            <div>{sentence} {details}</div>
        </div>
    }
    .into_any()
}

//! The page that a chrono's QR code opens. It works before the wasm has loaded.

use super::chrono::ChronoPanel;
use crate::{
    battle::{
        api::{QrStop, qr_chrono},
        rules::{RunStatus, StoppableChrono},
        text,
    },
    ui::{
        form::Form,
        loaded::Loaded,
        page::use_query,
        timer::{ServerClock, poll},
    },
};
use leptos::{prelude::*, server_fn::ServerFn, task::spawn_local};
use leptos_meta::{Meta, Title};

const REFRESH_MS: u32 = 3000;

#[derive(Default, PartialEq, serde::Deserialize)]
struct StopQuery {
    token: String,
}

#[component]
pub fn StopPage() -> impl IntoView {
    let token = use_query::<StopQuery>().read_untracked().token.clone();
    let source = token.clone();
    let chrono = Resource::new(move || source.clone(), qr_chrono);
    view! {
        <Title text=text::stop_title() />
        <Meta name="robots" content="noindex" />
        <Loaded from=chrono whole_page=true children=move |chrono| stop_form(chrono, token.clone()) />
    }
}

fn stop_form(first: StoppableChrono, token: String) -> impl IntoView {
    let clock = ServerClock::starting_at(first.now);
    let timer_seconds = first.timer_seconds;
    let token = StoredValue::new(token);
    let chrono = RwSignal::new(first);
    let run = Memo::new(move |_| chrono.read().run);
    let seconds = Memo::new(move |_| match run.get() {
        RunStatus::Running => clock.now().seconds_since(chrono.read().started_at).min(timer_seconds),
        _ => chrono.read().duration_seconds,
    });
    let show_if_over = move |reply: Option<StoppableChrono>| {
        let Some(reply) = reply.filter(|_| !chrono.is_disposed()) else { return };
        clock.set(reply.now);
        if reply.run.is_over() {
            chrono.set(reply);
        }
    };
    poll(REFRESH_MS, move || {
        if run.get_untracked() == RunStatus::Running {
            let request = qr_chrono(token.get_value());
            spawn_local(async move { show_if_over(request.await.ok()) });
        }
    });
    let heading = move || if run.get() == RunStatus::Running { text::stop_question() } else { text::stopped() };
    let on_done = move |reply: String| show_if_over(serde_json::from_str(&reply).ok());
    view! {
        <div class="narrow-page">
            <h1 aria-live="polite">{heading}</h1>
            <ChronoPanel run seconds timer_seconds>
                <Show when=move || run.get() == RunStatus::Running>
                    <Form action=QrStop::PATH on_done class="stack">
                        <input type="hidden" name="token" value=token.get_value() />
                        <button class="button primary large">{text::stop_chrono()}</button>
                    </Form>
                </Show>
            </ChronoPanel>
        </div>
    }
}

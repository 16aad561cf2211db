//! The page that a chrono's QR code opens. It works before the wasm has loaded.

use super::chrono::Face;
use crate::{
    base::json,
    battle::{
        api::{QrStop, qr_chrono},
        rules::{Run, StoppableChrono},
        text,
    },
    ui::{
        carried::resource,
        erased::{memo, redrawn, spawn},
        form::Form,
        loaded::Loaded,
        page::use_query,
        timer::{ServerClock, poll},
    },
};
use leptos::{prelude::*, server_fn::ServerFn};
use leptos_meta::{Meta, Title};

const REFRESH_MS: u32 = 3000;

#[derive(Default, PartialEq, serde::Deserialize)]
struct Asked {
    token: String,
}

#[component]
pub fn StopPage() -> impl IntoView {
    let token = use_query::<Asked>().read_untracked().token.clone();
    let asked = token.clone();
    let chrono = resource(move || asked.clone(), qr_chrono);
    view! {
        <Title text=text::stop_title() />
        <Meta name="robots" content="noindex" />
        <Loaded from=chrono whole_page=true children=move |chrono| screen(chrono, token.clone()) />
    }
}

fn screen(first: StoppableChrono, token: String) -> AnyView {
    let (clock, timer_seconds, token) =
        (ServerClock::starting_at(first.now), first.timer_seconds, StoredValue::new(token));
    let chrono = RwSignal::new(first);
    let run = memo(move || chrono.read().run);
    let seconds = memo(move || match run.get() {
        Run::Running => clock.now().seconds_since(chrono.read().started_at).min(timer_seconds),
        _ => chrono.read().duration_seconds,
    });
    let show_if_over = move |told: Option<StoppableChrono>| {
        if let Some(told) = told.filter(|_| !chrono.is_disposed()) {
            clock.set(told.now);
            _ = told.run.is_over().then(|| chrono.set(told));
        }
    };
    poll(REFRESH_MS, move || {
        if run.get_untracked() == Run::Running {
            let request = qr_chrono(token.get_value());
            spawn(async move { show_if_over(request.await.ok()) });
        }
    });
    let heading = move || if run.get() == Run::Running { text::stop_question() } else { text::stopped() };
    let form = move || {
        (run.get() == Run::Running).then(|| {
            view! {
                <Form action=QrStop::PATH on_done=move |reply: String| show_if_over(json::read(&reply).ok()) class="stack">
                    <input type="hidden" name="token" value=token.get_value() />
                    <button class="button primary large">{text::stop_chrono()}</button>
                </Form>
            }
        })
    };
    view! {
        <div class="narrow-page">
            <h1 aria-live="polite">{redrawn(heading)}</h1>
            <Face run seconds timer_seconds>{redrawn(form)}</Face>
        </div>
    }
    .into_any()
}

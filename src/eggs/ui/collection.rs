//! `/eggs`: what the visitor has found, and silhouettes for the rest.

use super::{
    narrator::{Hint, Narrator},
    reward::{Reward, Stars},
    speech::SpeechBubble,
    use_find_count,
};
use crate::{
    base::text::back_home,
    eggs::{
        api,
        rules::{EggEntry, Prize, TriggerKind},
        text,
    },
    ui::{
        dialog::{DialogHead, dialog_for},
        icon::Icon,
        loaded::{Empty, Loaded},
        page::scroll_into_view,
        task::Task,
        timer::LocalTime,
    },
};
use leptos::{html, prelude::*};
use leptos_meta::Title;

#[component]
pub fn EggsPage() -> impl IntoView {
    let finds = use_find_count();
    let eggs = Resource::new(move || finds.get(), |_| api::list_eggs());
    let opened = RwSignal::new(None);
    view! {
        <Title text=text::eggs() />
        <Loaded from=eggs whole_page=true children=move |eggs| collection(eggs, opened) />
        {dialog_for(opened, text::reward(), "", move |prize| details(prize, opened))}
    }
}

fn collection(eggs: Vec<EggEntry>, opened: RwSignal<Option<Prize>>) -> impl IntoView {
    let found = eggs.iter().filter(|egg| egg.found).count();
    let total = eggs.len();
    let content = if eggs.is_empty() {
        view! {
            <Empty icon="egg" title=text::nothing_hidden()>
                <a class="button" href="/">
                    {back_home()}
                </a>
            </Empty>
        }
        .into_any()
    } else {
        view! {
            <Tally found total />
            <ul class="egg-grid">{eggs.into_iter().map(|egg| card(egg, opened)).collect_view()}</ul>
        }
        .into_any()
    };
    view! {
        <header class="page-head">
            <p class="kicker">{text::eggs()}</p>
            <h1>{text::collection()}</h1>
        </header>
        {content}
    }
}

#[component]
fn Tally(found: usize, total: usize) -> impl IntoView {
    let is_complete = found == total;
    let medal = is_complete.then(|| {
        view! {
            <span class="egg-medal">
                <Icon name="trophy" />
            </span>
        }
    });
    view! {
        <section class="panel egg-tally" class:complete=is_complete>
            {medal}
            <div>
                <h2>{text::count(found, total)}</h2>
                <progress max=total.to_string() value=found.to_string() aria-label=text::progress()></progress>
                <p>{if is_complete { text::all_found() } else { text::hint() }}</p>
            </div>
        </section>
    }
}

fn card(EggEntry { slug, trigger, difficulty, prize, .. }: EggEntry, opened: RwSignal<Option<Prize>>) -> AnyView {
    let Some(prize) = prize else { return view! { <HiddenEgg slug difficulty /> }.into_any() };
    let symbol = match trigger {
        TriggerKind::Click => "👆",
        TriggerKind::Hover => "👀",
        TriggerKind::Konami => "🎮",
        TriggerKind::Scroll => "📜",
        TriggerKind::Sequence => "🔢",
    };
    let (name, kind) = (prize.name.clone(), text::reward_type(prize.reward_type));
    view! {
        <li class="egg-card">
            <button class="egg-face" type="button" on:click=move |_| opened.set(Some(prize.clone()))>
                <span class="egg-symbol" aria-hidden="true">
                    {symbol}
                </span>
                <span class="egg-name">{name}</span>
                <Stars difficulty />
                <span class="egg-opener">{kind} <Icon name="plus" /></span>
            </button>
        </li>
    }
    .into_any()
}

fn details(prize: Prize, opened: RwSignal<Option<Prize>>) -> AnyView {
    let (title, found_at) = (prize.name.clone(), prize.found_at);
    let share = prize.share.map(|share| if share == 0 { text::no_share().to_owned() } else { text::share(share) });
    view! {
        <div class="stack">
            <DialogHead title on_close=move || opened.set(None) />
            <Reward prize />
            <p class="egg-date">{text::found_on()}<LocalTime time=found_at /><br />{share}</p>
        </div>
    }
    .into_any()
}

/// A hint that is asked for is given, even by a narrator who has been silenced.
#[component]
fn HiddenEgg(slug: String, difficulty: u8) -> impl IntoView {
    let narrator = expect_context::<Narrator>();
    let task = Task::new();
    let hint = RwSignal::new(None::<Hint>);
    let ask = move |_| task.run(narrator.next_hint(None, Some(slug.clone())), move |given| hint.set(Some(given)));
    let card = NodeRef::<html::Li>::new();
    // The hint opens beneath its button, which may be the last thing above the bottom bar.
    Effect::new(move || {
        if let Some(card) = hint.get().and(card.get_untracked()) {
            request_animation_frame(move || scroll_into_view(&card));
        }
    });
    let label =
        move || if hint.get().is_some_and(|hint| hint.has_more) { text::ask_plainer() } else { text::ask_hint() };
    view! {
        <li class="egg-card not-found" node_ref=card>
            <div class="egg-face">
                <span class="egg-symbol" aria-hidden="true">
                    "❓"
                </span>
                <span class="egg-name" role="img" aria-label=text::still_hidden()>
                    "???"
                </span>
                <Stars difficulty />
                <button class="egg-opener" type="button" on:click=ask>
                    <Icon name="spider" />
                    {label}
                </button>
            </div>
            {move || hint.get().map(|hint| view! { <SpeechBubble line=hint.line /> })}
        </li>
    }
}

//! `/eggs`: what the visitor has found, and silhouettes for the rest.

use super::{
    narrator::{Hint, Narrator},
    reward::{Reward, Stars},
    speech::SpeechBubble,
    use_find_count,
};
use crate::{
    base::text::back_home,
    eggs::{api, rules::EggEntry, text},
    ui::{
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
    view! {
        <Title text=text::eggs() />
        <Loaded from=eggs whole_page=true children=collection />
    }
}

fn collection(eggs: Vec<EggEntry>) -> impl IntoView {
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
            <ul class="egg-grid">{eggs.into_iter().map(card).collect_view()}</ul>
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

fn card(EggEntry { slug, difficulty, prize, .. }: EggEntry) -> AnyView {
    let Some(prize) = prize else { return view! { <HiddenEgg slug difficulty /> }.into_any() };
    let found_at = prize.found_at;
    let share = prize.share.map(|share| if share == 0 { text::no_share().to_owned() } else { text::share(share) });
    view! {
        <li class="egg-card">
            <details>
                <summary class="egg-face">
                    <span class="egg-shell">
                        <Icon name="star" />
                    </span>
                    <span class="egg-name">{prize.name.clone()}</span>
                    <span class="egg-facts">
                        <Stars difficulty />
                        <small class="muted">{share}</small>
                    </span>
                    <span class="egg-opener">{text::reward_type(prize.reward_type)} <Icon name="plus" /></span>
                </summary>
                <Reward prize />
                <p class="egg-date">{text::found_on()}<LocalTime time=found_at /></p>
            </details>
        </li>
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
                <span class="egg-shell" aria-hidden="true">
                    "?"
                </span>
                <span class="egg-name">{text::still_hidden()}</span>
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

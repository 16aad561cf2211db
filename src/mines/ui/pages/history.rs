use crate::{
    base::text::cancel,
    mines::{
        paths,
        rules::Outcome,
        text,
        ui::{
            frame::Frame,
            pixel::{Emoji, Toolbar, waiting},
            storage::ProgressStorage,
        },
    },
    ui::{
        dialog::Dialog,
        timer::{date_and_time, device_now},
    },
};
use leptos::prelude::*;

#[component]
pub fn HistoryPage() -> impl IntoView {
    view! {
        <Frame title=text::history()>
            <Toolbar heading=text::history() />
            <Games />
        </Frame>
    }
}

#[component]
fn Games() -> impl IntoView {
    let storage = ProgressStorage::get();
    let is_asking = RwSignal::new(false);
    let history = Memo::new(move |_| storage.with(|progress| progress.history.clone()));
    let list = move || match history.get().as_deref() {
        None => waiting(),
        Some([]) => view! {
            <div class="pixel-notice">
                <Emoji symbol="🕹\u{fe0f}" />
                <h2>{text::no_games()}</h2>
                <p>{text::no_games_help()}</p>
                <a class="pixel-button go" href=paths::PLAY>
                    {text::play()}
                </a>
            </div>
        }
        .into_any(),
        Some(games) => view! {
            <div class="pixel-page">
                <ol class="mines-history">{games.iter().map(row).collect_view()}</ol>
                <button type="button" class="pixel-button danger mines-clear" on:click=move |_| is_asking.set(true)>
                    {text::clear_all()}
                </button>
            </div>
        }
        .into_any(),
    };
    let clear = move |_| {
        is_asking.set(false);
        storage.clear_history();
    };
    view! {
        {list}
        <Dialog is_open=is_asking on_close=move || is_asking.set(false) label=text::clear_question()>
            <h2>{text::clear_question()}</h2>
            <p class="pixel-prose">{text::clear_warning()}</p>
            <div class="mines-buttons">
                <button type="button" class="pixel-button" on:click=move |_| is_asking.set(false)>
                    {cancel()}
                </button>
                <button type="button" class="pixel-button danger" on:click=clear>
                    {text::clear_all()}
                </button>
            </div>
        </Dialog>
    }
}

fn row(game: &Outcome) -> AnyView {
    let (symbol, result) = if game.is_won { ("🏆", text::victory()) } else { ("💥", text::defeat()) };
    let board = match game.daily {
        Some(_) => format!("{} · {}", text::daily_board(), text::size(game.variant.size)),
        None => text::variant(game.variant),
    };
    let when = date_and_time(game.ended_at);
    let sealed_until = game.review_opens(device_now());
    let review = match sealed_until {
        Some(time) => view! { <small class="sealed">{text::review_opens(&date_and_time(time))}</small> }.into_any(),
        None => view! { <small>{text::review()} <Emoji symbol=" ▶\u{fe0e}" /></small> }.into_any(),
    };
    let address = sealed_until.is_none().then(|| paths::review(&game.id));
    view! {
        <li>
            <a class="pixel-card" class:lost=!game.is_won href=address>
                <Emoji symbol />
                <span>
                    <strong>{result}</strong>
                    " · "
                    {board}
                </span>
                " "
                <b>{text::exact_time(game.millis)}</b>
                " "
                <small>{if game.is_hinted { format!("{when} · {}", text::with_hint()) } else { when }}</small>
                " "
                {review}
            </a>
        </li>
    }
    .into_any()
}

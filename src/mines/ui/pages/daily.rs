use crate::{
    base::{
        ApiResult, Day, minutes_and_seconds,
        text::{counted, sign_in},
    },
    mines::{
        api::load_today,
        paths,
        rules::{
            Size, Status,
            daily::{Leaderboard, LeaderboardRow, Today},
        },
        text,
        ui::{
            frame::Frame,
            pixel::{Emoji, Toolbar, load_in_browser, shortcut_link},
            storage::ProgressStorage,
        },
    },
    ui::{
        page::link_and_return,
        storage_owner::StorageOwner,
        timer::{device_now, every},
    },
};
use leptos::prelude::*;

#[component]
pub fn DailyPage() -> impl IntoView {
    let midnight = Trigger::new();
    view! {
        <Frame title=text::daily()>
            <Toolbar heading=text::daily() />
            {for_members(
                move || {
                    midnight.track();
                    load_today()
                },
                move |today| view! { <Boards today midnight /> },
            )}
        </Frame>
    }
}

/// Like [`load_in_browser`], but a guest is invited to sign in instead.
pub fn for_members<T, F, V>(request: impl Fn() -> F + 'static, show: impl Fn(T) -> V + Send + 'static) -> AnyView
where
    T: Clone + Send + Sync + 'static,
    F: Future<Output = ApiResult<T>> + 'static,
    V: IntoView + 'static,
{
    let owner = ProgressStorage::get().owner;
    let request = move || {
        let reply = (owner != StorageOwner::Guest).then(&request);
        async { if let Some(reply) = reply { reply.await.map(Some) } else { Ok(None) } }
    };
    load_in_browser(request, move |reply: Option<T>| reply.map_or_else(invitation, |value| show(value).into_any()))
}

fn invitation() -> AnyView {
    view! {
        <div class="pixel-notice">
            <Emoji symbol="🏁" />
            <p>{text::daily_for_members()}</p>
            <a class="pixel-button go" href=link_and_return("/sign-in", paths::DAILY) rel="external">
                {sign_in()}
            </a>
        </div>
    }
    .into_any()
}

#[component]
fn Boards(today: Today, midnight: Trigger) -> impl IntoView {
    // A little more, so as to ask again only once the day has turned.
    let end = device_now().plus_seconds(today.seconds_left + 2);
    let left = RwSignal::new(today.seconds_left + 1);
    every(1000, move || left.set(end.seconds_since(device_now())));
    let has_turned = Memo::new(move |_| left.get() == 0);
    Effect::watch(move || has_turned.get(), move |_, _, _| midnight.notify(), false);
    let day = today.day;
    view! {
        <div class="pixel-page mines-daily">
            <p class="pixel-prose">{text::daily_rules()}</p>
            <p class="mines-kicker">{move || text::next_boards_in(&minutes_and_seconds(left.get()))}</p>
            <p class="mines-streak">
                <Emoji symbol="🔥 " />
                {text::streak(today.streak)}
            </p>
            {shortcut_link(paths::MONTH, "📅", text::month_and_past())}
            {today.boards.into_iter().map(|each| board(each, day)).collect_view()}
        </div>
    }
}

fn board(Leaderboard { level, own, players, places }: Leaderboard, day: Day) -> impl IntoView {
    let name = text::size(Size::Level(level));
    let (label, color) = match own {
        None | Some(Status::Ready) => (text::start(), Some(level.code())),
        Some(Status::Playing) => (text::resume(), Some(level.code())),
        Some(Status::Won | Status::Lost) => (text::see_board(), None),
    };
    let place = |LeaderboardRow { rank, name, millis, is_own }: LeaderboardRow| {
        view! {
            <li class:own=is_own>
                <span>{rank}</span>
                " "
                <bdi>{name}</bdi>
                " "
                <b>{text::exact_time(millis)}</b>
            </li>
        }
    };
    let ranking = match places.is_empty() {
        true => view! { <p class="pixel-prose quiet">{text::nobody_yet()}</p> }.into_any(),
        false => {
            view! { <ol aria-label=text::leaderboard()>{places.into_iter().map(place).collect_view()}</ol> }.into_any()
        }
    };
    view! {
        <section class="pixel-card" aria-label=name>
            <h2>{name}</h2>
            <small>
                {text::setup(level.setup())} " · " {counted(players as u64, text::player(), text::players())}
            </small>
            <a
                class="pixel-button"
                data-level=color
                href=format!("{}?level={}&day={}", paths::DAILY_PLAY, level.code(), day.0)
            >
                {label}
            </a>
            {ranking}
        </section>
    }
}

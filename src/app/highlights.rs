//! What is going on in each part of the site, as the home page tells it.

use super::text;
use crate::{
    base::{ApiResult, text::lang},
    battle::{self, rules::Status},
    cards::service::CardService,
    decks,
    eggs::{self, rules::EggList},
    mines::{self, rules::Size},
    nights,
    pages::rules::{Highlight, Highlights},
    platform::{request::Call, zone::Zone},
    state::AppState,
};

const BATTLES_SHOWN: usize = 3;
const NIGHTS_SHOWN: u32 = 3;

pub async fn load(call: &Call, state: &AppState) -> ApiResult<Highlights> {
    let site = state.site();
    Ok([
        nights(call, &site.time_zone).await?,
        cards(&state.card_service),
        decks(call).await?,
        boards(call, &site.time_zone).await?,
        battles(call).await?,
        finds(call, &site.eggs).await?,
    ])
}

fn highlight(label: impl Into<String>, figure: impl Into<String>, href: impl Into<String>) -> Highlight {
    Highlight { label: label.into(), figure: figure.into(), href: href.into() }
}

async fn nights(call: &Call, zone: &Zone) -> ApiResult<Vec<Highlight>> {
    let plans = nights::service::viewing::next_plans(call, NIGHTS_SHOWN).await?;
    if plans.is_empty() {
        let may_plan = call.member.as_ref().is_some_and(|member| member.is_organiser);
        return Ok(vec![highlight(
            text::nothing_planned(),
            if may_plan { text::plan_one() } else { text::calendar() },
            "/nights",
        )]);
    }
    let dated = |(id, plan): (_, nights::rules::Plan)| {
        highlight(plan.title, zone.day(plan.starts_at).in_words(lang()), nights::api::page_of(id))
    };
    Ok(plans.into_iter().map(dated).collect())
}

async fn decks(call: &Call) -> ApiResult<Vec<Highlight>> {
    let count = decks::service::viewing::count_for_club(&mut call.platform.db.read().await?).await?;
    let shared = (count > 0).then(|| highlight(text::shared_decks(), lang().number(count), "/decks"));
    Ok(shared.into_iter().chain([highlight(text::bring_a_list(), text::import(), "/decks/import")]).collect())
}

fn cards(card_service: &CardService) -> Vec<Highlight> {
    let count = lang().number(card_service.catalogue().cards().len() as u64);
    vec![
        highlight(text::in_the_catalogue(), count, "/search"),
        highlight(text::try_a_query(), "t:dragon", "/search?q=t%3Adragon"),
    ]
}

async fn boards(call: &Call, zone: &Zone) -> ApiResult<Vec<Highlight>> {
    let boards = mines::service::daily::best_times(call, zone).await?.into_iter().map(|(level, best)| {
        let level = mines::text::size(Size::Level(level));
        highlight(
            text::board_of_the_day(level),
            best.map_or_else(|| text::unclaimed().to_owned(), text::best_time),
            mines::paths::DAILY,
        )
    });
    Ok(boards.collect())
}

async fn battles(call: &Call) -> ApiResult<Vec<Highlight>> {
    let listed = battle::service::watch::listed(call, &[Status::Active, Status::Waiting]).await?;
    if listed.is_empty() {
        return Ok(vec![highlight(text::no_battle(), text::host_one(), "/battles")]);
    }
    let highlights = listed.iter().take(BATTLES_SHOWN).map(|state| {
        highlight(
            battle::text::title_of(state),
            battle::text::status_name(state.status),
            battle::api::page_of(state.battle_id),
        )
    });
    Ok(highlights.collect())
}

async fn finds(call: &Call, list: &EggList) -> ApiResult<Vec<Highlight>> {
    let found = list.count_among(&eggs::service::finds(call).await?);
    Ok(vec![highlight(text::your_finds(), format!("{found} / {}", list.total()), "/eggs")])
}

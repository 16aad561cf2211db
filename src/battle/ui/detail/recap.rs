use super::{live::LiveBattle, standings::Standings};
use crate::{
    battle::{
        api::{BattleRematch, replay_page},
        rules::{BattleState, Ending, Participant, Status},
        text,
    },
    friends::{
        rules::Friend,
        ui::{AddFriend, LiveFriends},
    },
    ui::{form::Form, icon::Icon, rows::rows_panel},
};
use leptos::{prelude::*, server_fn::ServerFn};

#[component]
pub fn Recap(live: LiveBattle) -> impl IntoView {
    let state = live.state.get_untracked();
    let has_winner = state.winner_seat.is_some();
    let is_finished = state.status == Status::Finished;
    let is_player = state.player_view.is_some();
    let offers_rematch = is_player && state.ending != Some(Ending::ClosedByOwner);
    let verdict = live.select(text::verdict_of);
    let replays = (is_finished && state.race.is_some()).then(|| {
        view! {
            <a class="button" href=replay_page(live.id, state.your_seat().or(state.winner_seat).unwrap_or(1))>
                <Icon name="play" />
                {text::watch_replays()}
            </a>
        }
    });
    let rivals = (state.you().is_some() && is_finished).then(|| rivals(&state));
    let own_rank = state.you().and_then(|you| you.rank).filter(|_| state.is_crowded());
    let own_rank = own_rank.map(|rank| view! { <p>{text::your_rank(rank, state.participants.len())}</p> });
    let standings = is_finished.then(|| {
        view! {
            <div class="stack">
                <Standings live />
                {rivals}
            </div>
        }
    });
    view! {
        <div class="battle-columns">
            <section class="panel battle-verdict" class:won=has_winner>
                <Icon name=if has_winner { "trophy" } else { "flag" } />
                <h2 aria-live="polite">{verdict}</h2>
                {own_rank}
                <p class="muted">{text::ending_note(&state)}</p>
                {offers_rematch.then(|| view! { <Rematch live /> })}
                <div class="actions">
                    {replays}<a class="button" href="/battles">
                        {text::another_battle()}
                    </a>
                </div>
            </section>
            {standings}
        </div>
    }
}

#[component]
fn Rematch(live: LiveBattle) -> impl IntoView {
    let is_offered = live.select(|state| state.player_view.as_ref().is_some_and(|own| own.rematch_id.is_some()));
    view! {
        <Form action=BattleRematch::PATH class="stack">
            <input type="hidden" name="battle_id" value=live.id.to_string() />
            <button class="button primary large">
                <Icon name="swords" />
                {move || if is_offered.get() { text::join_rematch() } else { text::offer_rematch() }}
            </button>
        </Form>
    }
}

fn rivals(state: &BattleState) -> AnyView {
    let friends = LiveFriends::fetch();
    let row = |rival: &Participant| {
        let member = Friend { user_id: rival.user_id?, name: rival.name.clone() };
        Some(view! {
            <li>
                <Icon name="user" />
                <bdi>{rival.name.clone()}</bdi>
                <AddFriend friends member />
            </li>
        })
    };
    let rows = state.rivals().filter(|rival| !rival.has_left).filter_map(row);
    let panel = rows_panel(text::your_rivals(), rows);
    if state.is_crowded() { view! { <div class="battle-rivals">{panel}</div> }.into_any() } else { panel.into_any() }
}

//! How one player's place is worked out, with their own numbers.

use crate::{
    nights::{
        rules::{Outcome, Plan, Standing, Tally, TieBreak},
        text::results::{self, rate},
    },
    ui::dialog::DialogHead,
};
use leptos::prelude::*;

pub fn explanation(plan: &Plan, standings: &[Standing], place: usize, on_close: Callback<()>) -> AnyView {
    let own = &standings[place];
    let floor = rate(plan.lowest_rate());
    let (win, draw) = (plan.points_for(Outcome::Win), plan.points_for(Outcome::Draw));
    let of_opponents = |figure: fn(&Standing) -> f64| {
        let faced = own.opponents.iter().filter_map(|id| standings.iter().find(|other| other.player.player_id == *id));
        faced.map(|other| format!("{} {}", other.player.name, rate(figure(other)))).collect::<Vec<_>>().join(" · ")
    };
    let Tally { won, drawn, .. } = own.matches;
    let games = format!("(3 × {} + {}) / (3 × {})", own.games.won, own.games.drawn, own.games.played());
    let parts = [
        (
            TieBreak::Points,
            own.points.to_string(),
            results::points_rule(win, draw),
            format!("{won} × {win} + {drawn} × {draw}"),
        ),
        (TieBreak::OpponentMatchWins, rate(own.omw), results::omw_rule(&floor), of_opponents(|other| other.mw)),
        (TieBreak::GameWins, rate(own.gw), results::gw_rule(&floor), games),
        (TieBreak::OpponentGameWins, rate(own.ogw), results::ogw_rule().to_owned(), of_opponents(|other| other.gw)),
    ];
    let parts = parts.map(|(tie_break, figure, rule, working)| {
        view! {
            <dt>
                <span>{results::tie_break(tie_break)}</span>
                <b>{figure}</b>
            </dt>
            <dd class="muted">{rule}</dd>
            <dd>{working}</dd>
        }
    });
    let beside = |other: &Standing, sentence: fn(&str, &str) -> String| {
        let name = &other.player.name;
        let reason = own.decided_by(other).map(results::tie_break);
        view! { <p>{reason.map_or_else(|| results::level_with(name), |reason| sentence(name, reason))}</p> }
    };
    view! {
        <div class="stack tie-breakers">
            <DialogHead title=format!("{}. {}", own.rank, own.player.name) on_close />
            <div>
                {standings[..place].last().map(|above| beside(above, results::behind))}
                {standings.get(place + 1).map(|below| beside(below, results::ahead_of))}
            </div>
            <dl>{parts}</dl>
        </div>
    }
    .into_any()
}

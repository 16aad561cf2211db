use super::{live::LiveNight, tie_breakers::explanation};
use crate::{
    nights::{
        api::load_standings,
        rules::{Phase, Standing},
        text::{self, results},
    },
    ui::{
        dialog::dialog_for,
        icon::Icon,
        loaded::{Empty, Loaded},
    },
};
use leptos::prelude::*;
use std::sync::Arc;

/// All the standings, and the place of the one that is explained.
type Explained = RwSignal<Option<(Arc<[Standing]>, usize)>>;

#[component]
pub fn Standings(live: LiveNight) -> impl IntoView {
    let version = live.select(|night| night.version);
    let loaded = Resource::new(move || version.get(), move |_| load_standings(live.id));
    let explained: Explained = RwSignal::new(None);
    let explain = move |(standings, place): (Arc<[Standing]>, usize)| {
        explanation(&live.state.read().summary.plan, &standings, place, Callback::new(move |()| explained.set(None)))
    };
    let content = move |standings: Vec<Standing>| table(live, standings.into(), explained);
    view! {
        <Loaded from=loaded children=content />
        {dialog_for(explained, results::tie_breakers(), "", explain)}
    }
}

fn table(live: LiveNight, standings: Arc<[Standing]>, explained: Explained) -> AnyView {
    if standings.iter().all(|standing| standing.matches.played() == 0) {
        return view! {
            <Empty icon="trophy" title=results::no_standings()>
                <p>{results::no_standings_hint()}</p>
            </Empty>
        }
        .into_any();
    }
    let own = live.own.get().map(|own| own.player_id);
    let row = |(place, standing): (usize, &Standing)| {
        let all = standings.clone();
        let dropped = (standing.player.is_dropped).then(|| text::dropped().to_owned());
        let note = standing.deck.clone().into_iter().chain(dropped).collect::<Vec<_>>().join(" · ");
        view! {
            <tr class:own=Some(standing.player.player_id) == own>
                <td>{standing.rank}</td>
                <th scope="row">
                    <button
                        type="button"
                        aria-haspopup="dialog"
                        on:click=move |_| explained.set(Some((all.clone(), place)))
                    >
                        <bdi>{standing.player.name.clone()}</bdi>
                        <small class="muted">{note}</small>
                    </button>
                </th>
                <td>
                    <b>{standing.points}</b>
                </td>
                <td>{results::tally(standing.matches)}</td>
                <td>{results::rate(standing.omw)}</td>
                <td class="wide-only">{results::rate(standing.gw)}</td>
                <td class="wide-only">{results::rate(standing.ogw)}</td>
            </tr>
        }
    };
    let label = if live.phase.get() == Phase::Over { results::final_standings() } else { text::standings() };
    view! {
        <table class="ranking" aria-label=label>
            <thead>
                <tr>
                    <th scope="col">{results::rank()}</th>
                    <th scope="col">{results::player()}</th>
                    <th scope="col">{results::points_short()}</th>
                    <th scope="col">{results::record_short()}</th>
                    <th scope="col">"OMW"</th>
                    <th scope="col" class="wide-only">
                        "GW"
                    </th>
                    <th scope="col" class="wide-only">
                        "OGW"
                    </th>
                </tr>
            </thead>
            <tbody>{standings.iter().enumerate().map(row).collect_view()}</tbody>
        </table>
        <div class="title-row">
            <small class="muted">{results::tap_hint()}</small>
            <a class="button" href=format!("/api/nights/standings.csv?night_id={}", live.id) download>
                <Icon name="download" />
                {results::download()}
            </a>
        </div>
    }
    .into_any()
}

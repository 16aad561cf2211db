//! The tables of any round. An organiser taps one to enter its result.

use super::live::{LiveNight, Scoring};
use crate::{
    nights::{
        api::load_tables,
        rules::{Kind, Table},
        text::{self, results},
        ui::is_organiser,
    },
    ui::{
        form::SelectField,
        loaded::{Empty, Loaded},
    },
};
use leptos::prelude::*;

#[component]
pub fn Tables(live: LiveNight) -> impl IntoView {
    // With the round that was the latest then, so that a new one takes over.
    let chosen = RwSignal::new((0, 0));
    let earlier = Memo::new(move |_| {
        let (round, latest) = chosen.get();
        (latest == live.round.get() && round < latest).then_some(round)
    });
    let latest = live.select(|night| night.tables.clone());
    let content = move || match (live.round.get(), earlier.get()) {
        (0, _) => view! {
            <Empty icon="users" title=text::no_tables()>
                <p>{text::no_tables_hint()}</p>
            </Empty>
        }
        .into_any(),
        (_, None) => (move || list(live, latest.get())).into_any(),
        (_, Some(round)) => {
            let version = live.select(|night| night.version);
            let loaded = Resource::new(move || version.get(), move |_| load_tables(live.id, round));
            view! { <Loaded from=loaded children=move |tables| list(live, tables) /> }.into_any()
        }
    };
    let has_several = move || live.round.get() > 1;
    view! {
        <Show when=has_several>
            <SelectField
                label=text::round()
                options=Signal::derive(move || (1..=live.round.get()).map(text::round_number).collect::<Vec<_>>())
                chosen=Signal::derive(move || earlier.get().unwrap_or(live.round.get()).saturating_sub(1) as usize)
                on_choose=move |place: usize| chosen.set((place as u32 + 1, live.round.get_untracked()))
            />
        </Show>
        {content}
    }
}

fn list(live: LiveNight, mut tables: Vec<Table>) -> AnyView {
    tables.sort_by_key(|table| (table.is_bye(), table.number));
    let rows = tables.into_iter().map(|table| row(live, table));
    view! {
        <ul class="panel night-tables" aria-label=text::tables()>
            {rows.collect_view()}
        </ul>
    }
    .into_any()
}

fn row(live: LiveNight, table: Table) -> AnyView {
    let names = live.names(table.players.clone());
    let (class, result) = match table.result() {
        _ if table.is_bye() => ("muted", text::bye().to_owned()),
        _ if table.is_contested() => ("contested", results::contested().to_owned()),
        Some(score) => ("settled", results::score(score, &names)),
        None => ("muted", results::no_result().to_owned()),
    };
    let repeat = table.is_repeat.then(|| if table.is_bye() { text::second_bye() } else { text::rematch() });
    let between = if live.kind.get() == Kind::Pods { ", " } else { " – " };
    let content = view! {
        <b>{if table.is_bye() { "–".to_owned() } else { table.number.to_string() }}</b>
        <span>
            <bdi>{names.join(between)}</bdi>
            <small class=class>{result}</small>
        </span>
        {repeat.map(|repeat| view! { <span class="badge">{repeat}</span> })}
    };
    if !is_organiser() || table.is_bye() {
        return view! {
            <li>
                <div>{content}</div>
            </li>
        }
        .into_any();
    }
    view! {
        <li>
            <button
                type="button"
                aria-haspopup="dialog"
                on:click=move |_| {
                    live.scoring
                        .set(
                            Some(Scoring {
                                table: table.clone(),
                                as_player: false,
                            }),
                        )
                }
            >
                {content}
            </button>
        </li>
    }
    .into_any()
}

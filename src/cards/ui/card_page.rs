use super::{CardName, ManaCost, StarterNotice, card_href, picture::CardPicture, symbols::RulesText};
use crate::{
    base::text::lang,
    cards::{
        api::load_card,
        rules::view::{CardDetail, FaceView, Legality, PrintingRow, format_name},
        text,
    },
    ui::{icon::Icon, loaded::Loaded},
};
use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::hooks::{use_params_map, use_query_map};

/// Draws what can be done with the printing that is shown.
type Actions = fn(&CardDetail) -> AnyView;

#[component]
pub fn CardPage(actions: Actions) -> impl IntoView {
    let params = use_params_map();
    let query = use_query_map();
    let card = Resource::new(
        move || (params.read().get("oracle_id").unwrap_or_default(), query.read().get("printing")),
        |(oracle_id, printing)| load_card(oracle_id, printing),
    );
    view! { <Loaded from=card whole_page=true children=move |card| view! { <Card card actions /> } /> }
}

#[component]
fn Card(card: CardDetail, actions: Actions) -> impl IntoView {
    let actions = actions(&card);
    let has_one_face = card.faces.len() == 1;
    let faces =
        card.faces.iter().map(|face| view! { <Face face=face.clone() is_named=!has_one_face /> }).collect_view();
    let flavor = (!card.flavor.is_empty()).then(|| {
        view! {
            <p class="flavor" lang=card.shown.lang.clone()>
                {card.flavor.clone()}
            </p>
        }
    });
    view! {
        <Title text=text::local_name(&card.name, &card.french_name).to_owned() />
        <article class="card-page">
            <header>
                <h1>
                    <CardName name=card.name.clone() french_name=card.french_name.clone() />
                </h1>
                {has_one_face.then(|| view! { <ManaCost cost=card.faces[0].mana_cost.clone() /> })}
            </header>
            <Portrait card=card.clone() />
            <div class="stack">
                <div class="actions card-actions">{actions}</div>
                <section class="panel card-faces">{faces} {flavor}</section>
                {card.is_starter.then(StarterNotice)}
                <Legalities legalities=card.legalities.clone() />
                <Printings card />
            </div>
        </article>
    }
}

#[component]
fn Portrait(card: CardDetail) -> impl IntoView {
    let CardDetail { front, faces, shown, back_image, artist, .. } = card;
    let shows_back = RwSignal::new(false);
    let turn_over = back_image.is_some().then(|| {
        view! {
            <button class="button" type="button" on:click=move |_| shows_back.update(|back| *back = !*back)>
                <Icon name="refresh" />
                {text::turn_over()}
            </button>
        }
    });
    let picture = move || {
        let (face, image) = if shows_back.get() { (faces.get(1), &back_image) } else { (Some(&front), &shown.image) };
        face.map(|face| view! { <CardPicture face=face.clone() image=image.clone() /> })
    };
    view! {
        <div class="card-portrait">
            {picture}
            {(!artist.is_empty()).then(|| view! { <small class="muted">{text::illustrated_by(&artist)}</small> })}
            {turn_over}
            <a href=format!("https://scryfall.com/card/{}/{}", shown.set, shown.number) rel="external noopener">
                {text::on_scryfall()}
            </a>
        </div>
    }
}

#[component]
fn Face(face: FaceView, is_named: bool) -> impl IntoView {
    let FaceView { name, french_name, mana_cost, type_line, text, stats, .. } = face;
    let heading = is_named.then(|| {
        view! {
            <h2>
                <CardName name french_name />
                <ManaCost cost=mana_cost />
            </h2>
        }
    });
    view! {
        <div class="card-face">
            {heading} <p class="card-type">
                <span>{type_line}</span>
                {stats.map(|stats| view! { <span class="badge">{stats}</span> })}
            </p> <RulesText text />
        </div>
    }
}

#[component]
fn Legalities(legalities: Vec<(String, Legality)>) -> impl IntoView {
    let entry = |(format, legality): (String, Legality)| {
        let tone = match legality {
            Legality::Legal => "legal",
            Legality::Restricted => "restricted",
            Legality::Banned => "banned",
            Legality::NotLegal => "absent",
        };
        view! {
            <div>
                <dt>{format_name(&format).to_owned()}</dt>
                <dd class=tone>{text::legality_name(legality)}</dd>
            </div>
        }
    };
    view! {
        <section>
            <h2>{text::legalities()}</h2>
            <dl class="legalities">{legalities.into_iter().map(entry).collect_view()}</dl>
        </section>
    }
}

#[component]
fn Printings(card: CardDetail) -> impl IntoView {
    let has_approximate = card.printings.iter().any(|row| row.printing.price.is_some_and(|price| price.approximate));
    let money = |cents: Option<u32>, symbol| cents.map(|cents| lang().money(cents.into(), symbol)).unwrap_or_default();
    let row = |PrintingRow { printing, foil_cents, dollar_cents }| {
        let language = if printing.lang == "en" { String::new() } else { format!(" · {}", printing.lang) };
        view! {
            <tr class:current=printing.id == card.shown.id>
                <th scope="row">
                    // The same page, so it keeps its place and its one step in the history.
                    <a href=card_href(card.oracle_id, Some(printing.id)) data-noscroll prop:replace=true>
                        {printing.set_name}
                    </a>
                    <small>{format!("{} #{}{language}", printing.set, printing.number).to_ascii_uppercase()}</small>
                </th>
                <td>{printing.released.year()}</td>
                <td class="wide-only">{text::rarity_name(printing.rarity)}</td>
                <td class="figure price">{text::euros(printing.price)}</td>
                <td class="figure">{money(foil_cents, "€")}</td>
                <td class="figure wide-only">{money(dollar_cents, "$")}</td>
            </tr>
        }
    };
    view! {
        <section>
            <h2>{text::printings()} <span class="badge">{card.printings.len()}</span></h2>
            <table class="printings">
                <thead>
                    <tr>
                        <th scope="col">{text::set()}</th>
                        <th scope="col">{text::year()}</th>
                        <th scope="col" class="wide-only">
                            {text::rarity()}
                        </th>
                        <th scope="col" class="figure">
                            {text::price()}
                        </th>
                        <th scope="col" class="figure">
                            {text::foil()}
                        </th>
                        <th scope="col" class="figure wide-only">
                            {text::dollars()}
                        </th>
                    </tr>
                </thead>
                <tbody>{card.printings.iter().cloned().map(row).collect_view()}</tbody>
            </table>
            {has_approximate.then(|| view! { <small class="muted">{text::approximate_hint()}</small> })}
        </section>
    }
}

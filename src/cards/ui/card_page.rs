use super::{CardName, Faces, ManaCost, StarterNotice, TokenLinks, card_href, picture::CardPicture};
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
use leptos_router::{
    hooks::{use_params_map, use_query_map},
    location::Url,
};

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
    let oracle = (!card.oracle_faces.is_empty()).then(|| view! { <OracleText faces=card.oracle_faces.clone() /> });
    let tokens = (!card.tokens.is_empty()).then(|| {
        view! {
            <section>
                <h2>{text::tokens()}</h2>
                <TokenLinks tokens=card.tokens.clone() />
            </section>
        }
    });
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
                <section class="panel card-faces">
                    <Faces faces=card.faces.clone() />
                    {flavor}
                </section>
                {oracle}
                {tokens}
                {card.is_starter.then(StarterNotice)}
                <Legalities legalities=card.legalities.clone() />
                <Printings card />
            </div>
        </article>
    }
}

#[component]
fn Portrait(card: CardDetail) -> impl IntoView {
    let links = links_elsewhere(&card);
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
            {turn_over} <p class="card-links">{links}</p>
        </div>
    }
}

fn links_elsewhere(card: &CardDetail) -> impl IntoView + use<> {
    let scryfall = format!("https://scryfall.com/card/{}/{}", card.shown.set, Url::escape(&card.shown.number));
    let product = card
        .cardmarket_id
        .map_or_else(|| format!("/Search?searchString={}", Url::escape(&card.name)), |id| format!("?idProduct={id}"));
    let links = [
        (format!("{scryfall}#rulings"), text::rulings()),
        (format!("https://www.cardmarket.com/{}/Magic/Products{product}", lang().code()), text::on_cardmarket()),
        (scryfall, text::on_scryfall()),
    ];
    let link = |(address, label): (String, &'static str)| {
        view! {
            <a href=address rel="external noopener">
                {label}
            </a>
        }
    };
    links.into_iter().map(link).collect_view()
}

#[component]
fn OracleText(faces: Vec<FaceView>) -> impl IntoView {
    let faces = faces.into_iter().map(|face| FaceView { french_name: None, ..face }).collect::<Vec<_>>();
    view! {
        <section>
            <h2>{text::oracle_text()}</h2>
            <div class="panel card-faces" lang="en">
                <Faces faces />
            </div>
            <small class="muted">{text::oracle_hint()}</small>
        </section>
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

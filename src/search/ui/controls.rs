//! Each control shows a part of the address and changes it. An attribute gives the server's page
//! its state; once a control has been touched, only its property does.

use super::state::SearchState;
use crate::{
    cards::{
        rules::{records::Rarity, view::FORMATS},
        text::{order_name, rarity, rarity_name, sort_by},
        ui::ManaSymbol,
    },
    search::{
        rules::{COLORS, Filters, MANA_MAX, RARITIES, SortOrder},
        text,
    },
    ui::icon::Icon,
};
use leptos::prelude::*;

#[component]
pub fn ColorToggles(state: SearchState) -> impl IntoView {
    let toggle = move |letter: char| {
        view! {
            <button
                type="button"
                aria-pressed=move || state.filters().colors.contains(letter).to_string()
                on:click=move |_| state.filter(|filters| filters.toggle_color(letter))
            >
                <ManaSymbol symbol=letter.to_ascii_uppercase().to_string() />
            </button>
        }
    };
    view! {
        <div class="color-toggles" role="group" aria-label=text::colors()>
            {COLORS.chars().map(toggle).collect_view()}
        </div>
    }
}

#[component]
pub fn Switch(state: SearchState, label: &'static str, field: fn(&mut Filters) -> &mut bool) -> impl IntoView {
    let is_on = move || *field(&mut state.filters());
    view! {
        <label class="checkbox">
            <input
                type="checkbox"
                checked=untrack(is_on)
                prop:checked=is_on
                on:change=move |event| state.filter(|filters| *field(filters) = event_target_checked(&event))
            />
            <span>{label}</span>
        </label>
    }
}

#[component]
pub fn ManaSlider(state: SearchState) -> impl IntoView {
    let least = Memo::new(move |_| state.filters().min_mana);
    let most = Memo::new(move |_| state.filters().max_mana);
    let thumb = move |label: &'static str, step: Memo<u8>, move_to: fn(&mut Filters, u8)| {
        let slide = move |event: web_sys::Event| {
            if let Ok(step) = event_target_value(&event).parse::<u8>() {
                state.filter(|filters| move_to(filters, step));
            }
        };
        view! {
            <input
                type="range"
                min="0"
                max=MANA_MAX.to_string()
                value=step.get_untracked().to_string()
                prop:value=move || step.get().to_string()
                aria-label=label
                aria-valuetext=move || text::mana_step(step.get())
                on:input=slide
            />
        }
    };
    let segment = move |from: u8| {
        let is_within = move || (least.get()..most.get()).contains(&from);
        view! { <span class:within=is_within></span> }
    };
    let tick = |step: u8| view! { <span>{text::mana_step(step)}</span> };
    // Where the thumbs meet, the one with more room to move is on top.
    let is_high = move || least.get() > MANA_MAX / 2;
    view! {
        <fieldset class="field">
            <legend class="field-label">{text::mana_value()}</legend>
            <div class="range" class:high=is_high>
                <div class="range-track">{(0..MANA_MAX).map(segment).collect_view()}</div>
                {thumb(text::min_mana(), least, Filters::set_min_mana)}
                {thumb(text::max_mana(), most, Filters::set_max_mana)}
            </div>
            <div class="range-ticks" aria-hidden="true">
                {(0..=MANA_MAX).map(tick).collect_view()}
            </div>
        </fieldset>
    }
}

#[component]
pub fn RarityToggles(state: SearchState) -> impl IntoView {
    let toggle = move |(letter, code, kind): (char, &'static str, Rarity)| {
        view! {
            <button
                class="chip"
                type="button"
                data-rarity=code
                aria-pressed=move || state.filters().rarities.contains(letter).to_string()
                on:click=move |_| state.filter(|filters| filters.toggle_rarity(letter))
            >
                {rarity_name(kind)}
            </button>
        }
    };
    view! {
        <fieldset class="field">
            <legend class="field-label">{rarity()}</legend>
            <div class="rarity-toggles">{RARITIES.into_iter().map(toggle).collect_view()}</div>
        </fieldset>
    }
}

fn options(choices: Vec<(&'static str, &'static str)>, chosen: Memo<&'static str>) -> impl IntoView {
    let option = move |(code, name): (&'static str, &'static str)| {
        let is_chosen = move || chosen.get() == code;
        view! {
            <option value=code selected=untrack(is_chosen) prop:selected=is_chosen>
                {name}
            </option>
        }
    };
    choices.into_iter().map(option).collect_view()
}

#[component]
pub fn FormatChoice(state: SearchState) -> impl IntoView {
    let formats = [("", text::any_format())].into_iter().chain(FORMATS).collect();
    let formats = options(formats, Memo::new(move |_| state.filters().format));
    let choose = move |event| state.filter(|filters| filters.choose_format(&event_target_value(&event)));
    view! {
        <label class="field">
            <span class="field-label">{text::legal_in()}</span>
            <select on:change=choose>{formats}</select>
        </label>
    }
}

#[component]
pub fn Sorting(state: SearchState) -> impl IntoView {
    let orders = SortOrder::ALL.into_iter().map(|order| (order.code(), order_name(order))).collect();
    let orders = options(orders, Memo::new(move |_| state.search.with(|search| search.order.code())));
    let choose = move |event: web_sys::Event| {
        state.edit(|search| {
            search.order = SortOrder::of_code(&event_target_value(&event));
            search.reversed = false;
        });
    };
    let descends = move || state.search.with(|search| search.descends());
    let direction = move || if descends() { text::descending() } else { text::ascending() };
    view! {
        <div class="sorting">
            <select aria-label=sort_by() on:change=choose>
                {orders}
            </select>
            <button
                class="icon-button"
                class:descends=descends
                type="button"
                title=direction
                aria-label=direction
                on:click=move |_| state.edit(|search| search.reversed = !search.reversed)
            >
                <Icon name="arrow-right" />
            </button>
        </div>
    }
}

//! The slide-over: search for cards and add them to a list, without leaving it.

use crate::{
    cards::{
        rules::view::CardHit,
        text::{euros, local_name},
        ui::{CardName, ManaCost},
    },
    collection::{api::pick_cards, rules::Picks, text::picker as text},
    ui::{
        dialog::{Dialog, DialogHead},
        icon::Icon,
        latest_reply::LatestReply,
        loaded::Failed,
        page::scroll_into_view,
    },
};
use leptos::{html, prelude::*, task::spawn_local};
use uuid::Uuid;
use web_sys::{KeyboardEvent, MouseEvent};

#[derive(Clone, Copy)]
struct Picker {
    input: NodeRef<html::Input>,
    results: LatestReply<Picks>,
    cards: Memo<Vec<CardHit>>,
    /// The option reached with the arrows or a tap.
    chosen: RwSignal<Option<usize>>,
    /// The option that Enter adds.
    active: Memo<Option<usize>>,
    last_picked: RwSignal<Option<CardHit>>,
    count_label: Callback<Uuid, Option<String>>,
    on_pick: Callback<Uuid>,
    filters: Signal<String>,
}

fn option_id(place: usize) -> String {
    format!("picker-option-{place}")
}

impl Picker {
    fn typed(self) -> String {
        self.input.get_untracked().map(|input| input.value()).unwrap_or_default()
    }

    fn look_up(self) {
        self.chosen.set(None);
        self.results.ask(self.typed(), |typed| pick_cards(typed, self.filters.get_untracked()));
    }

    fn pick(self, card: CardHit) {
        self.on_pick.try_run(card.id);
        self.last_picked.try_set(Some(card));
    }

    fn step(self, is_down: bool) {
        let last = self.cards.with_untracked(Vec::len).saturating_sub(1);
        let next = self
            .active
            .get_untracked()
            .map_or(0, |active| if is_down { (active + 1).min(last) } else { active.saturating_sub(1) });
        self.chosen.set(Some(next));
        if let Some(option) = document().get_element_by_id(&option_id(next)) {
            scroll_into_view(&option);
        }
    }

    fn enter(self) {
        let typed = self.typed();
        // An option reached with the arrows is the one meant, even if a newer list is on its way.
        let is_chosen = self.chosen.get_untracked().is_some();
        if is_chosen || untrack(|| self.results.get()).is_some_and(|(answered, _)| answered == typed) {
            if let Some(card) = self.cards.with_untracked(|cards| cards.get(self.active.get_untracked()?).cloned()) {
                self.pick(card);
            }
        } else if !typed.trim().is_empty() {
            // The list on screen answers an older text. A guess that was never seen is not added.
            let request = pick_cards(typed, self.filters.get_untracked());
            spawn_local(async move {
                let picks = request.await.ok().filter(|picks| !picks.names_hidden_card);
                let first = picks.and_then(|picks| picks.cards.into_iter().next());
                if let Some(card) = first.filter(|card| !card.suggestion) {
                    self.pick(card);
                }
            });
        }
        // Enter again adds another copy, and typing starts the next name.
        if let Some(input) = self.input.get_untracked() {
            input.select();
        }
    }

    fn on_key(self, event: &KeyboardEvent) {
        match event.key().as_str() {
            _ if event.is_composing() => return,
            "ArrowDown" => self.step(true),
            "ArrowUp" => self.step(false),
            "Enter" => self.enter(),
            _ => return,
        }
        event.prevent_default();
    }
}

#[component]
pub fn CardPicker(
    is_open: RwSignal<bool>,
    title: &'static str,
    /// Says how many copies the list has of a card, by its oracle id.
    count_label: Callback<Uuid, Option<String>>,
    /// Adds a printing, by its id.
    on_pick: Callback<Uuid>,
    /// Is told the oracle ids that `count_label` will be asked about.
    #[prop(optional)]
    on_found: Option<Callback<Vec<Uuid>>>,
    /// Search syntax that every card offered must pass.
    #[prop(optional, into)]
    filters: Signal<String>,
    /// Choices about what is added, shown under the field.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let results = LatestReply::<Picks>::new();
    let cards = Memo::new(move |_| {
        results.get().and_then(|(_, reply)| reply.ok()).map(|picks| picks.cards).unwrap_or_default()
    });
    let input = NodeRef::new();
    let chosen = RwSignal::new(None);
    let active = Memo::new(move |_| {
        let names_hidden_card = matches!(results.get(), Some((_, Ok(Picks { names_hidden_card: true, .. }))));
        chosen.get().or((!names_hidden_card).then_some(0))
    });
    let picker = Picker {
        input,
        results,
        cards,
        chosen,
        active,
        last_picked: RwSignal::new(None),
        count_label,
        on_pick,
        filters,
    };
    Effect::watch(move || filters.get(), move |_, _, _| picker.look_up(), false);
    Effect::new(move || {
        let found: Vec<Uuid> = cards.with(|cards| cards.iter().map(|card| card.oracle_id).collect());
        chosen.set(None);
        if let Some(on_found) = on_found {
            on_found.run(found);
        }
    });
    let has_cards = move || cards.with(|cards| !cards.is_empty());
    let options = move || {
        cards
            .get()
            .into_iter()
            .enumerate()
            .map(|(place, card)| view! { <PickerOption picker place card /> })
            .collect_view()
    };
    let announcement = move || {
        let card = picker.last_picked.get()?;
        Some(format!("{}, {}", local_name(&card.name, &card.french_name), count_label.run(card.oracle_id)?))
    };
    view! {
        <Dialog is_open on_close=move || is_open.set(false) label=title class="picker">
            <DialogHead title on_close=move || is_open.set(false) />
            <div class="search-box large">
                <Icon name="search" />
                <input
                    node_ref=input
                    type="text"
                    role="combobox"
                    autofocus
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    placeholder=text::placeholder()
                    aria-label=text::search()
                    aria-autocomplete="list"
                    aria-controls="picker-results"
                    aria-expanded=move || has_cards().to_string()
                    aria-activedescendant=move || active.get().filter(|_| has_cards()).map(option_id)
                    on:input=move |_| picker.look_up()
                    on:keydown=move |event| picker.on_key(&event)
                />
            </div>
            {children.map(|children| children())}
            <div class="picker-status" role="status">
                {move || status(picker)}
            </div>
            <ul id="picker-results" role="listbox" aria-label=text::results() hidden=move || !has_cards()>
                {options}
            </ul>
            <p class="visually-hidden" role="status">
                {announcement}
            </p>
        </Dialog>
    }
}

fn status(picker: Picker) -> AnyView {
    let picks = match picker.results.get() {
        None => return view! { <p>{text::start()}</p> }.into_any(),
        Some((_, Err(error))) => return view! { <Failed error on_retry=move || picker.look_up() /> }.into_any(),
        Some((_, Ok(picks))) => picks,
    };
    let remark = match picks.cards.first() {
        None => picks.hidden.is_empty().then(text::nothing),
        Some(first) if first.suggestion => Some(text::did_you_mean()),
        Some(_) => picks.has_more.then(text::more),
    };
    let lines = picks.hidden.into_iter().chain(picks.warnings).chain(remark.map(str::to_owned));
    lines.map(|line| view! { <p>{line}</p> }).collect_view().into_any()
}

#[component]
fn PickerOption(picker: Picker, place: usize, card: CardHit) -> impl IntoView {
    let CardHit { oracle_id, name, french_name, mana_cost, type_line, price, by_french_name, .. } = card.clone();
    let count_label =
        move || picker.count_label.run(oracle_id).map(|label| view! { <span class="badge">{label}</span> });
    let pick = move |_| {
        picker.chosen.set(Some(place));
        picker.pick(card.clone());
    };
    // A press leaves the focus in the field.
    let keep_focus = |event: MouseEvent| event.prevent_default();
    view! {
        <li
            id=option_id(place)
            role="option"
            data-quick-taps
            aria-selected=move || (picker.active.get() == Some(place)).to_string()
            on:mousedown=keep_focus
            on:click=pick
        >
            <div class="picker-line">
                <CardName name french_name by_french_name />
                <ManaCost cost=mana_cost />
            </div>
            <div class="picker-line">
                <small class="muted">{type_line}</small>
                {count_label}
                <span class="price">{euros(price)}</span>
            </div>
            <Icon name="plus" />
        </li>
    }
}

//! The slide-over: search for cards and add them to a list, without leaving it.

use crate::{
    base::ApiResult,
    cards::{
        rules::{order::SortOrder, view::CardHit},
        text::{euros, local_name, order_name, sort_by},
        ui::{CardName, ManaCost, RulesText},
    },
    collection::{
        api::pick_cards,
        rules::{Pick, Picks, copies_and_search},
        text::{owned as owned_label, picker as text},
    },
    ui::{
        dialog::{Dialog, DialogHead},
        form::SelectField,
        icon::Icon,
        latest_reply::LatestReply,
        loaded::Failed,
        page::scroll_into_view,
        task::Task,
        toast::Toasts,
    },
};
use leptos::{html, prelude::*, task::spawn_local};
use std::collections::HashMap;
use uuid::Uuid;
use web_sys::{KeyboardEvent, MouseEvent};

#[derive(Clone, Copy)]
struct Picker {
    input: NodeRef<html::Input>,
    order: RwSignal<SortOrder>,
    /// The first page, and the text that was typed for it.
    results: LatestReply<(String, Picks)>,
    later_pages: RwSignal<Vec<Picks>>,
    more: Task,
    toasts: Toasts,
    cards: Memo<Vec<Pick>>,
    owned: RwSignal<HashMap<Uuid, u32>>,
    /// The option reached with the arrows or a tap.
    chosen: RwSignal<Option<usize>>,
    /// The option that Enter adds.
    active: Memo<Option<usize>>,
    last_picked: RwSignal<Option<CardHit>>,
    count_label: Option<Callback<Uuid, Option<String>>>,
    on_pick: Callback<(CardHit, u32)>,
    filters: Signal<String>,
}

fn option_id(place: usize) -> String {
    format!("picker-option-{place}")
}

impl Picker {
    fn typed(self) -> String {
        self.input.get_untracked().map(|input| input.value()).unwrap_or_default()
    }

    fn request(self, typed: String, page: usize) -> impl Future<Output = ApiResult<Picks>> {
        let (filters, order) = (self.filters.get_untracked(), self.order.get_untracked());
        async move {
            let picks =
                pick_cards(copies_and_search(&typed).1.to_owned(), filters, Some(order), Some(page as u32)).await?;
            self.owned
                .try_update(|owned| owned.extend(picks.cards.iter().map(|pick| (pick.card.oracle_id, pick.owned))));
            Ok(picks)
        }
    }

    /// With nothing typed, filters alone are enough to offer cards.
    fn look_up(self) {
        self.chosen.set(None);
        let typed = self.typed();
        let request = self.request(typed.clone(), 1);
        self.results.ask(format!("{typed}{}", self.filters.get_untracked()), |_| async { Ok((typed, request.await?)) });
    }

    fn first_page(self) -> Option<(String, Picks)> {
        self.results.get()?.1.ok()
    }

    fn has_more(self) -> bool {
        let last = self.later_pages.read().last().map(|page| page.has_more);
        last.or_else(|| Some(self.first_page()?.1.has_more)) == Some(true)
    }

    fn load_more(self) {
        let Some(first) = untrack(|| self.first_page().filter(|_| self.has_more())) else { return };
        self.more.run(self.request(first.0.clone(), self.later_pages.read_untracked().len() + 2), move |page| {
            if untrack(|| self.first_page()) == Some(first) {
                self.later_pages.write().push(page);
            }
        });
    }

    /// How many copies the member owns, and how many the list holds.
    fn counts(self, card: Uuid) -> Vec<String> {
        let owned = self.owned.read().get(&card).copied().filter(|&count| count > 0).map(owned_label);
        owned.into_iter().chain(self.count_label.and_then(|label| label.run(card))).collect()
    }

    fn pick(self, card: CardHit, typed: &str) {
        self.on_pick.try_run((card.clone(), copies_and_search(typed).0));
        self.last_picked.try_set(Some(card));
    }

    fn step(self, is_down: bool) {
        let last = self.cards.with_untracked(Vec::len).saturating_sub(1);
        let next = self
            .active
            .get_untracked()
            .map_or(0, |active| if is_down { (active + 1).min(last) } else { active.saturating_sub(1) });
        self.chosen.set(Some(next));
        if next == last {
            self.load_more();
        }
        if let Some(option) = document().get_element_by_id(&option_id(next)) {
            scroll_into_view(&option);
        }
    }

    fn enter(self) {
        let typed = self.typed();
        // An option reached with the arrows is the one meant, even if a newer list is on its way.
        let is_chosen = self.chosen.get_untracked().is_some();
        if is_chosen || untrack(|| self.first_page()).is_some_and(|(answered, _)| answered == typed) {
            if let Some(pick) = self.cards.with_untracked(|cards| cards.get(self.active.get_untracked()?).cloned()) {
                self.pick(pick.card, &typed);
            } else if !typed.trim().is_empty() {
                self.toasts.fail(text::not_added(typed.trim()));
            }
        } else if !typed.trim().is_empty() {
            // The list on screen answers an older text. A guess that was never seen is not added.
            let request = self.request(typed.clone(), 1);
            spawn_local(async move {
                let picks = request.await.ok().filter(|picks| !picks.names_hidden_card);
                let first = picks.and_then(|picks| picks.cards.into_iter().next()).map(|pick| pick.card);
                match first.filter(|card| !card.suggestion) {
                    Some(card) => self.pick(card, &typed),
                    // It outlasts the typing of the next card.
                    None => self.toasts.fail(text::not_added(typed.trim())),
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
    #[prop(optional)]
    count_label: Option<Callback<Uuid, Option<String>>>,
    /// Is given a card, and the copies to add.
    on_pick: Callback<(CardHit, u32)>,
    /// The member's copies of each card, for a list whose picks change them.
    #[prop(optional)]
    owned: RwSignal<HashMap<Uuid, u32>>,
    /// Search syntax that every card offered must pass.
    #[prop(optional, into)]
    filters: Signal<String>,
    /// It stays in sight under the cards.
    #[prop(optional)]
    foot: Option<ViewFn>,
    /// Choices about what is added, shown under the field.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let results = LatestReply::<(String, Picks)>::new();
    let first_page = Memo::new(move |_| results.get().and_then(|(_, reply)| reply.ok()));
    let later_pages = RwSignal::new(Vec::<Picks>::new());
    let cards = Memo::new(move |_| {
        let pages = first_page.get().map(|(_, page)| page).into_iter().chain(later_pages.get());
        pages.flat_map(|page| page.cards).collect::<Vec<_>>()
    });
    let input = NodeRef::new();
    let chosen = RwSignal::new(None);
    let active = Memo::new(move |_| {
        let is_first_meant =
            first_page.get().is_some_and(|(typed, page)| !page.names_hidden_card && !typed.trim().is_empty());
        chosen.get().or(is_first_meant.then_some(0))
    });
    let order = RwSignal::new(SortOrder::Popularity);
    let last_picked = RwSignal::new(None);
    let more = Task::new();
    let picker = Picker {
        input,
        order,
        results,
        later_pages,
        more,
        toasts: Toasts::get(),
        cards,
        owned,
        chosen,
        active,
        last_picked,
        count_label,
        on_pick,
        filters,
    };
    Effect::new(move || {
        filters.track();
        order.track();
        if is_open.get() {
            picker.look_up();
        }
    });
    let list = NodeRef::<html::Div>::new();
    Effect::new(move || {
        first_page.track();
        later_pages.set(Vec::new());
        list.get_untracked().inspect(|list| list.set_scroll_top(0));
    });
    // A reply that only repeats the list leaves the option that the arrows have reached meanwhile.
    let first_cards = Memo::new(move |_| first_page.get().map(|(_, page)| page.cards));
    Effect::watch(move || first_cards.get(), move |_, _, _| chosen.set(None), false);
    let has_cards = move || cards.with(|cards| !cards.is_empty());
    let announcement = move || {
        let card: CardHit = last_picked.get()?;
        Some(format!("{}, {}", local_name(&card.name, &card.french_name), picker.counts(card.oracle_id).pop()?))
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
            <div class="picker-results" node_ref=list>
                {children.map(|children| children())}
                <div class="picker-order" hidden=move || !has_cards()>
                    <SelectField
                        label=sort_by()
                        options=Vec::from(SortOrder::ALL.map(|order| order_name(order).to_owned()))
                        chosen=Signal::derive(move || order.get() as usize)
                        on_choose=move |place: usize| order.set(SortOrder::ALL[place])
                    />
                </div>
                <div class="picker-status" role="status">
                    {move || status(picker)}
                </div>
                <ul id="picker-results" role="listbox" aria-label=text::results() hidden=move || !has_cards()>
                    <For
                        each=move || cards.get().into_iter().enumerate()
                        key=|(place, pick): &(usize, Pick)| (*place, pick.card.id, pick.card.by_french_name)
                        children=move |(place, pick)| view! { <PickerOption picker place pick /> }
                    />
                </ul>
                <button
                    class="button"
                    type="button"
                    hidden=move || !picker.has_more()
                    on:click=move |_| picker.load_more()
                >
                    {text::load_more()}
                </button>
            </div>
            {foot.map(|foot| view! { <div class="picker-foot">{foot.run()}</div> })}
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
        Some((_, Ok((_, picks)))) => picks,
    };
    let remark = match picks.cards.first() {
        None => picks.hidden.is_empty().then(text::nothing),
        Some(first) => first.card.suggestion.then(text::did_you_mean),
    };
    // Above cards that are offered, one reason is enough.
    let reasons = if picks.cards.is_empty() { usize::MAX } else { 1 };
    let lines = picks.hidden.into_iter().take(reasons).chain(picks.warnings).chain(remark.map(str::to_owned));
    lines.map(|line| view! { <p>{line}</p> }).collect_view().into_any()
}

#[component]
fn PickerOption(picker: Picker, place: usize, pick: Pick) -> impl IntoView {
    let Pick { card, text, printing, .. } = pick;
    let CardHit { oracle_id, name, french_name, mana_cost, type_line, price, by_french_name, .. } = card.clone();
    let counts = move || {
        picker.counts(oracle_id).into_iter().map(|label| view! { <span class="badge">{label}</span> }).collect_view()
    };
    let pick = move |_| {
        picker.chosen.set(Some(place));
        picker.pick(card.clone(), &picker.typed());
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
                <small class="muted">{printing.unwrap_or(type_line)}</small>
                <span class="price">{euros(price)}</span>
            </div>
            <RulesText text />
            <div class="picker-counts">{counts}</div>
            <Icon name="plus" />
        </li>
    }
}

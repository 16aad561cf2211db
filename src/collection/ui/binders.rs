//! The page at `/collection/binders`.

use super::{
    frame::{Tab, frame},
    open_collection::offer_undo,
    query::ListQuery,
};
use crate::{
    collection::{
        api::{change_many, list_binders},
        rules::{
            Binder, Edit, Filter, Selection,
            binder::{self, SHOWN_MAX},
        },
        text::{self as shared, binders as text},
    },
    entries::{
        rules::{Cost, Kind},
        text::{cards, cost},
        ui::{Select, WriteQueue},
    },
    ui::{
        dialog::{Dialog, DialogHead, once_drawn},
        form::Field,
        icon::Icon,
        loaded::{Empty, Loaded},
    },
};
use leptos::{ev::SubmitEvent, prelude::*};

#[component]
pub fn BindersPage() -> impl IntoView {
    frame(Tab::Binders, || {
        let binders = Resource::new(|| (), |()| list_binders());
        view! { <Loaded from=binders children=|first| view! { <Binders first /> } /> }.into_any()
    })
}

#[component]
fn Binders(first: Vec<Binder>) -> impl IntoView {
    let writes = WriteQueue::new();
    let binders = RwSignal::new(first);
    writes.reload_after_writes(binders, true, list_binders);
    let chosen = RwSignal::new(None::<String>);
    let is_empty = Memo::new(move |_| binders.read().is_empty());
    let shown = move || binder::largest(&binders.read(), |binder| binder.quantity);
    let remark = move || match &binders.read()[..] {
        [only] if only.name.is_empty() => text::none_hint().to_owned(),
        all if all.len() > SHOWN_MAX => text::more(all.len() - SHOWN_MAX),
        all if all.iter().any(|binder| !binder.paid.is_empty()) => text::currency_hint().to_owned(),
        _ => String::new(),
    };
    let content = move || {
        let name = chosen.get()?;
        Some(view! { <Editor name binders chosen writes /> })
    };
    let key = |binder: &Binder| format!("{binder:?}");
    view! {
        <Show when=move || is_empty.get()>
            <Empty icon="box" title=shared::empty()>
                <p>{shared::empty_hint()}</p>
            </Empty>
        </Show>
        <ul class="panel rows binders" aria-label=text::binders() hidden=is_empty>
            <li>{move || figures(text::whole_collection(), "/collection".to_owned(), &sum_of(&binders.read()))}</li>
            <For each=shown key=key children=move |binder| row(binder, chosen) />
        </ul>
        <p class="muted">{remark}</p>
        <Dialog
            is_open=once_drawn(move || chosen.read().is_some())
            on_close=move || chosen.set(None)
            label=text::edit_title()
        >
            {content}
        </Dialog>
    }
}

fn sum_of(binders: &[Binder]) -> Binder {
    let mut sum = Binder::default();
    for Binder { quantity, value, paid, .. } in binders {
        sum.quantity += quantity;
        sum.value = Cost {
            cents: sum.value.cents + value.cents,
            approximate: sum.value.approximate || value.approximate,
            unpriced: 0,
        };
        paid.iter().cloned().for_each(|spending| spending.add_to(&mut sum.paid));
    }
    sum
}

fn figures(name: &str, href: String, binder: &Binder) -> AnyView {
    let kind = (binder.kind != Kind::Paper).then(|| format!(" · {}", shared::kind_name(binder.kind)));
    let paid = binder.paid.iter().map(|spending| view! { <small class="muted">{text::spending(spending)}</small> });
    view! {
        <div>
            <a href=href>
                <bdi>{name.to_owned()}</bdi>
            </a>
            <small class="muted">{cards(binder.quantity) + &kind.unwrap_or_default()}</small>
        </div>
        <span class="price">{binder.kind.is_paper().then(|| cost(binder.value))}</span>
        {paid.collect_view()}
    }
    .into_any()
}

fn row(binder: Binder, chosen: RwSignal<Option<String>>) -> impl IntoView {
    let name = text::binder_name(&binder.name).to_owned();
    let href = ListQuery { binder: Some(binder.name.clone()), ..ListQuery::default() }.href();
    view! {
        <li>
            {figures(&name, href, &binder)}
            <button
                class="icon-button"
                type="button"
                aria-haspopup="dialog"
                aria-label=text::edit(&name)
                on:click=move |_| chosen.set(Some(binder.name.clone()))
            >
                <Icon name="edit" />
            </button>
        </li>
    }
}

#[component]
fn Editor(
    name: String,
    binders: RwSignal<Vec<Binder>>,
    chosen: RwSignal<Option<String>>,
    writes: WriteQueue,
) -> impl IntoView {
    let typed = RwSignal::new(name.clone());
    let is_named = !name.is_empty();
    let own = binders.read_untracked().iter().find(|binder| binder.name == name).cloned().unwrap_or_default();
    let others =
        StoredValue::new(Vec::from_iter(binders.get_untracked().into_iter().filter(|binder| binder.name != name)));
    let (kind, count) = (own.kind, own.quantity);
    let title = text::binder_name(&name).to_owned();
    let send = Callback::new(move |(kind, edit): (Option<Kind>, Edit)| {
        let selection = Selection::Found(Filter { q: String::new(), kind, binder: Some(name.clone()) });
        let message = match edit.binder.as_deref() {
            None => shared::changed_many(count),
            Some("") => text::emptied().to_owned(),
            Some(typed) if binder::find(typed, &others.read_value()).is_some() => text::merged().to_owned(),
            Some(_) => text::renamed().to_owned(),
        };
        if !writes.is_busy() {
            writes.send("binder".to_owned(), move |_| async move {
                change_many(selection, None, Vec::new(), edit).await.map(|made| {
                    chosen.try_set(None);
                    offer_undo(writes, made, message);
                })
            });
        }
    });
    let move_to = move |binder: String| send.run((None, Edit { binder: Some(binder), ..Edit::default() }));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        move_to(typed.get_untracked());
    };
    let submit_label = move || {
        binder::find(&typed.get(), &others.read_value())
            .map_or(text::rename().to_owned(), |other| text::merge_into(&other.name))
    };
    let suggestions = others.get_value().into_iter().filter(|other| !other.name.is_empty()).take(SHOWN_MAX);
    let options = Kind::ALL.map(|each| (each, shared::kind_name(each).to_owned())).to_vec();
    let on_choose = Callback::new(move |to: Kind| send.run((Some(kind), Edit { kind: Some(to), ..Edit::default() })));
    view! {
        <div class="stack">
            <DialogHead title on_close=move || chosen.set(None) />
            <form class="stack" on:submit=submit>
                <Field label=text::name() hint=text::merge_hint()>
                    <input required autocomplete="off" dir="auto" list="other-binders" bind:value=typed />
                </Field>
                <datalist id="other-binders">
                    {suggestions.map(|other| view! { <option value=other.name></option> }).collect_view()}
                </datalist>
                <p class="binder-hint">
                    {move || text::newcomers(binder::kind_of(&typed.get(), &others.read_value()))}
                </p>
                <button class="button primary">{submit_label}</button>
            </form>
            <div class="field">
                <span class="field-label" aria-hidden="true">
                    {text::holds()}
                </span>
                <Select label=text::holds() options saved=Signal::stored(kind) on_choose writes />
                <small>{text::found_hint()}</small>
            </div>
            <div class="field" hidden=!is_named>
                <button class="button" type="button" on:click=move |_| move_to(String::new())>
                    {text::empty()}
                </button>
                <small>{text::empty_hint()}</small>
            </div>
        </div>
    }
}

//! The fields that fill in an edit, for one entry, for a selection, or for the cards being added.

use crate::{
    collection::{
        rules::{Binder, Copies, Edit, NOTE_MAX, binder},
        text::{self, binders},
    },
    entries::{
        rules::{Annotations, Condition, Finish, Kind, Language},
        text::finish_name,
    },
    ui::form::{Field, SelectField},
};
use leptos::{html, prelude::*};

/// A menu of the member's binders, whose last option asks for a new one's name.
#[component]
pub fn BinderField(
    binders: RwSignal<Vec<Binder>>,
    edit: RwSignal<Edit>,
    /// The option for choosing none. Without it, an edit with no binder shows `current`.
    #[prop(optional)]
    blank: Option<&'static str>,
    #[prop(optional)] current: String,
) -> impl IntoView {
    let current = StoredValue::new(current);
    let is_new = RwSignal::new(false);
    let shown = Memo::new(move |_| edit.get().binder.or(blank.is_none().then(|| current.get_value())));
    // Once it is used, or the edit starts over, a new binder is like any other.
    Effect::new(move || {
        binders.track();
        let is_known = |name: &String| binders.read().iter().any(|binder| binder.name == *name);
        is_new.update(|is_new| *is_new &= edit.read_untracked().binder.as_ref().is_some_and(|name| !is_known(name)));
    });
    Effect::new(move || {
        if edit.read().binder.is_none() {
            is_new.set(false);
        }
    });
    let names = Memo::new(move |_| {
        let mut names = Vec::from_iter(blank.map(|_| None).into_iter().chain([Some(String::new())]));
        names.extend(
            binders.read().iter().filter(|binder| !binder.name.is_empty()).map(|binder| Some(binder.name.clone())),
        );
        names.extend(Some(shown.get()).filter(|shown| !is_new.get() && !names.contains(shown)));
        names
    });
    let options = Signal::derive(move || {
        let label =
            |name: &Option<String>| name.as_deref().map(binders::binder_name).or(blank).unwrap_or_default().to_owned();
        names.read().iter().map(label).chain([binders::new_binder().to_owned()]).collect::<Vec<_>>()
    });
    let chosen = Signal::derive(move || {
        let names = names.read();
        names.iter().position(|name| !is_new.get() && *name == shown.get()).unwrap_or(names.len())
    });
    let on_choose = move |place: usize| {
        let name = names.read_untracked().get(place).cloned();
        is_new.set(name.is_none());
        edit.write().binder = name.unwrap_or(Some(String::new()));
    };
    let hint = move || {
        let Edit { binder: name, kind, .. } = edit.get();
        let name = name.filter(|name| kind.is_none() && *name != current.get_value())?;
        binders::newcomers(binder::kind_of(&name, &binders.read()))
    };
    let name_field = move || {
        is_new.get().then(|| {
            let input = NodeRef::<html::Input>::new();
            input.on_load(|input| request_animation_frame(move || _ = input.focus()));
            let on_type = move |event| edit.write().binder = Some(event_target_value(&event));
            view! {
                <Field label=binders::name()>
                    <input required autocomplete="off" dir="auto" node_ref=input on:input=on_type />
                </Field>
            }
        })
    };
    view! {
        <SelectField label=binders::binder() options chosen on_choose />
        {name_field}
        <p class="binder-hint">{hint}</p>
    }
}

/// What an edit is for, which decides what its fields show until they are changed.
pub enum Subject {
    Entry(Box<Copies>),
    Selection,
    NewCopies,
}

/// What a menu shows for a field that the edit leaves out.
enum Unset<T> {
    Value(T),
    Words(&'static str),
}

/// All but the binder.
#[component]
pub fn DetailFields(edit: RwSignal<Edit>, subject: Subject) -> impl IntoView {
    use Unset::{Value, Words};
    let (unchanged, printed) = (text::unchanged(), text::as_printed());
    let (kind, condition, language, finish) = match &subject {
        Subject::Entry(copies) => {
            (Value(copies.kind), Value(copies.condition), Value(copies.language), Value(copies.finish))
        }
        Subject::Selection => (Words(unchanged), Words(unchanged), Words(unchanged), Words(unchanged)),
        Subject::NewCopies => (Words(binders::as_binder()), Value(Condition::Nm), Words(printed), Words(printed)),
    };
    let placeholders = if matches!(subject, Subject::Selection) { [unchanged; 2] } else { [text::price_example(), ""] };
    let noted = if let Subject::Entry(copies) = subject { copies.annotations } else { Annotations::default() };
    view! {
        {menu(text::kind(), kind, &Kind::ALL, |each| text::kind_name(each).into(), edit, |edit| &mut edit.kind)}
        {menu(text::condition(), condition, &Condition::ALL, text::condition_name, edit, |edit| &mut edit.condition)}
        {menu(
            text::language(),
            language,
            &Language::ALL,
            |each| text::language_name(each).into(),
            edit,
            |edit| &mut edit.language,
        )}
        {menu(text::finish(), finish, &Finish::ALL, |each| finish_name(each).into(), edit, |edit| &mut edit.finish)}
        {text_field(text::price_paid(), placeholders[0], text::paid_for(&noted), edit, |edit| &mut edit.purchase_price)}
        {text_field(text::note(), placeholders[1], noted.note, edit, |edit| &mut edit.note)}
    }
}

fn menu<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    unset: Unset<T>,
    all: &[T],
    name: fn(T) -> String,
    edit: RwSignal<Edit>,
    field: fn(&mut Edit) -> &mut Option<T>,
) -> AnyView {
    let (first, current) = match unset {
        Unset::Words(words) => (Some((None, words.to_owned())), None),
        Unset::Value(value) => (None, Some(value)),
    };
    let choices = all.iter().map(|&value| (Some(value).filter(|_| Some(value) != current), name(value)));
    let (values, options): (Vec<Option<T>>, Vec<String>) = first.into_iter().chain(choices).unzip();
    let values = StoredValue::new(values);
    let chosen = Signal::derive(move || {
        let value = *field(&mut edit.get());
        values.read_value().iter().position(|each| *each == value).unwrap_or(0)
    });
    let on_choose = move |place: usize| *field(&mut edit.write()) = values.read_value()[place];
    view! { <SelectField label options chosen on_choose /> }.into_any()
}

/// While it reads `current`, it is left out of the edit.
fn text_field(
    label: &'static str,
    placeholder: &'static str,
    current: String,
    edit: RwSignal<Edit>,
    field: fn(&mut Edit) -> &mut Option<String>,
) -> AnyView {
    let current = StoredValue::new(current);
    let value = Memo::new(move |_| field(&mut edit.get()).take().unwrap_or_else(|| current.get_value()));
    let on_type = move |event| {
        *field(&mut edit.write()) = Some(event_target_value(&event)).filter(|typed| *typed != current.get_value());
    };
    view! {
        <Field label>
            <input
                autocomplete="off"
                dir="auto"
                maxlength=NOTE_MAX.to_string()
                placeholder=placeholder
                prop:value=value
                on:input=on_type
            />
        </Field>
    }
    .into_any()
}

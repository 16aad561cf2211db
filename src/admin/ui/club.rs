//! The club's name, logo and time zone, and who may join. The set-up shows the same fields, one step at a time.

use super::frame::{Tab, for_owner, lock_note};
use crate::{
    admin::{
        api::{self, ChangeSettings},
        rules::{Bilingual, LOGO_BYTES_MAX, Setting, SettingsError, SettingsView},
        text,
    },
    base::{ApiError, Lang, text::lang},
    ui::{
        form::{Choice, Field, Form, typed},
        icon::Icon,
        loaded::Loaded,
        page::ClubLogo,
        task::Task,
        timer::device_time_zone,
        toast::Toasts,
        upload::{DropZone, Upload},
    },
};
use leptos::{prelude::*, server_fn::ServerFn};

#[component]
pub fn ClubPage() -> impl IntoView {
    for_owner(Tab::Club, || {
        let settings = Resource::new(|| (), |()| api::load_settings());
        view! { <Loaded from=settings children=form /> }.into_any()
    })
}

fn form(
    SettingsView { name, tagline, logo, time_zone, is_invitation_only, time_zones, version, .. }: SettingsView,
) -> impl IntoView {
    view! {
        <Form action=ChangeSettings::PATH reloads=true class="panel stack">
            <input type="hidden" name="next" value=Tab::Club.once_saved() />
            <input type="hidden" name="seen" value=version.0 />
            <NameField name />
            <TaglineFields tagline />
            <LogoField logo />
            <TimeZoneField time_zone time_zones />
            <div class="actions">
                <button class="button primary">{text::save()}</button>
            </div>
        </Form>
        <JoiningPanel is_invitation_only />
    }
}

/// It is saved by itself, so that a tab left open cannot reopen the club along with another change.
#[component]
fn JoiningPanel(is_invitation_only: bool) -> impl IntoView {
    let (task, toasts) = (Task::new(), Toasts::get());
    let form = NodeRef::<leptos::html::Form>::new();
    let saved = RwSignal::new(is_invitation_only);
    let choose = move |event| {
        let wanted = event_target_value(&event) == "true";
        // The choice shows once it is saved.
        form.get_untracked().inspect(|form| form.reset());
        task.run(api::change_settings(None, None, None, None, Some(wanted), None, None), move |_| {
            saved.set(wanted);
            toasts.succeed(text::saved());
        });
    };
    view! {
        <form class="panel" node_ref=form on:change=choose>
            {move || view! { <JoiningField is_invitation_only=saved.get() /> }}
        </form>
    }
}

/// A field that is disabled is not sent, and so stays as it is.
fn line(label: String, name: &'static str, value: String, is_locked: bool) -> AnyView {
    let value = typed(ChangeSettings::PATH, name).unwrap_or(value);
    view! {
        <Field label>
            <input name=name value=value dir="auto" autocomplete="off" disabled=is_locked />
        </Field>
    }
    .into_any()
}

#[component]
pub fn NameField(name: Setting<String>) -> impl IntoView {
    view! {
        <div>
            {line(text::club_name().to_owned(), "name", name.value, name.is_locked)}
            {lock_note(name.is_locked, text::set_by_file())}
        </div>
    }
}

#[component]
fn TaglineFields(tagline: Setting<Bilingual>) -> impl IntoView {
    let Setting { value: Bilingual { en, fr }, is_locked, .. } = tagline;
    let en = line(text::in_language(text::tagline(), Lang::En), "tagline_en", en, is_locked);
    let fr = line(text::in_language(text::tagline(), Lang::Fr), "tagline_fr", fr, is_locked);
    view! {
        <div>
            <div class="bilingual">{if lang() == Lang::Fr { [fr, en] } else { [en, fr] }}</div>
            {lock_note(is_locked, text::set_by_file())}
        </div>
    }
}

/// It is saved as soon as it is chosen.
#[component]
pub fn LogoField(logo: Setting<Option<String>>) -> impl IntoView {
    const TOPIC: &str = "logo";
    let address = RwSignal::new(logo.value);
    let ClubLogo(in_header) = ClubLogo::get();
    Effect::new(move || in_header.set(address.get()));
    let (task, toasts) = (Task::new(), Toasts::get());
    let send = move |file: Upload| {
        if file.bytes > LOGO_BYTES_MAX as f64 {
            return toasts.fail(ApiError::from(SettingsError::PictureTooLarge).message);
        }
        task.run(file.send(api::UPLOAD_LOGO.to_owned()), move |saved| {
            address.set(saved);
            toasts.succeed_on_topic(TOPIC, text::logo_saved());
        });
    };
    let remove = move |_| {
        task.run(api::remove_logo(), move |_| {
            address.set(None);
            toasts.succeed_on_topic(TOPIC, text::logo_removed());
        });
    };
    let current = move || {
        address.get().map(|address| {
            view! {
                <div class="actions">
                    <img
                        class="own-logo logo-preview"
                        src=address
                        alt=text::current_logo()
                        on:error=move |_| toasts.fail(text::logo_damaged())
                    />
                    <button class="button quiet" type="button" hidden=logo.is_locked on:click=remove>
                        <Icon name="trash" />
                        {text::remove_logo()}
                    </button>
                </div>
            }
        })
    };
    let chooser =
        (!logo.is_locked).then(|| view! { <DropZone label=text::choose_logo() hint=text::logo_hint() on_file=send /> });
    view! {
        <fieldset class="field logo-field">
            <legend class="field-label">{text::logo()}</legend>
            {current}
            {chooser}
            {lock_note(logo.is_locked, text::set_by_file())}
        </fieldset>
    }
}

/// The device's is offered and, in the set-up, already picked until one has been saved.
#[component]
pub fn TimeZoneField(
    time_zone: Setting<String>,
    mut time_zones: Vec<String>,
    #[prop(optional)] is_setup: bool,
) -> impl IntoView {
    let Setting { value, is_locked, is_built_in } = time_zone;
    if !time_zones.contains(&value) {
        time_zones.insert(0, value.clone());
    }
    let option = |name: &String| {
        view! {
            <option value=name.clone() selected=*name == value>
                {name.replace('_', " ")}
            </option>
        }
    };
    let options = time_zones.iter().map(option).collect_view();
    let menu = NodeRef::<leptos::html::Select>::new();
    let (chosen, own) = (RwSignal::new(value.clone()), RwSignal::new(None));
    let choose = move |name: String| {
        menu.get_untracked().inspect(|menu| menu.set_value(&name));
        chosen.set(name);
    };
    Effect::new(move || {
        let Some(menu) = menu.get() else { return };
        own.set(device_time_zone().filter(|own| !is_locked && time_zones.contains(own)));
        // The owner may have picked one before the page's code came.
        let is_open_choice = is_setup && is_built_in && menu.value() == value;
        choose(own.get_untracked().filter(|_| is_open_choice).unwrap_or_else(|| menu.value()));
    });
    let offer = move || {
        own.get().filter(|own| *own != chosen.get()).map(|own| {
            let label = text::use_device_zone(&own);
            view! {
                <button class="button quiet" type="button" on:click=move |_| choose(own.clone())>
                    <Icon name="globe" />
                    {label}
                </button>
            }
        })
    };
    view! {
        <div>
            <Field label=text::time_zone() hint=text::time_zone_hint()>
                <select
                    name="time_zone"
                    disabled=is_locked
                    node_ref=menu
                    on:change=move |event| chosen.set(event_target_value(&event))
                >
                    {options}
                </select>
            </Field>
            {offer}
            {lock_note(is_locked, text::set_by_file())}
        </div>
    }
}

#[component]
pub fn JoiningField(is_invitation_only: bool) -> impl IntoView {
    let options = vec![("false", text::anyone()), ("true", text::invitation_only())];
    view! {
        <div>
            <Choice
                label=text::who_may_join()
                name="is_invitation_only"
                options
                chosen=is_invitation_only.to_string()
            />
            <small class="field-note">{text::joining_hint()}</small>
        </div>
    }
}

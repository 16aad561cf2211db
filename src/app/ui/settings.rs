use crate::{
    app::{
        api::{ChooseSettings, SignOut},
        text,
    },
    base::{
        Lang, Theme,
        text::{close, lang, sign_in},
    },
    battle::ui::NameSetting,
    eggs::ui::NarratorSetting,
    friends::ui::member_href,
    ui::{
        form::Form,
        icon::Icon,
        outbox::Outbox,
        page::{facts, member, on_window, use_return_link},
        storage_owner::StorageOwner,
    },
};
use leptos::{ev, html, prelude::*, server_fn::ServerFn};
use leptos_meta::Title;

pub const SETTINGS_MENU: &str = "settings-menu";

/// A drawer on a phone and a menu on a wide screen. As a native popover it needs no wasm.
#[component]
pub fn SettingsMenu() -> impl IntoView {
    let menu = NodeRef::<html::Div>::new();
    let close_on_link = move |event: leptos::ev::MouseEvent| {
        if matches!(event_target::<web_sys::Element>(&event).closest("a"), Ok(Some(_))) {
            menu.get_untracked().map(|menu| menu.hide_popover());
        }
    };
    view! {
        <div
            id=SETTINGS_MENU
            class="settings-menu"
            popover="auto"
            role="dialog"
            aria-label=text::settings()
            node_ref=menu
            on:click=close_on_link
        >
            <div class="settings-head">
                <h2>{text::settings()}</h2>
                <button
                    class="icon-button"
                    type="button"
                    popovertarget=SETTINGS_MENU
                    popovertargetaction="hide"
                    aria-label=close()
                >
                    <Icon name="close" />
                </button>
            </div>
            <Settings />
        </div>
    }
}

#[component]
pub fn SettingsPage() -> impl IntoView {
    let name_setting = member().map(|_| {
        view! {
            <div class="panel">
                <NameSetting />
            </div>
        }
    });
    view! {
        <Title text=text::settings() />
        <section class="narrow-page">
            <h1>{text::settings()}</h1>
            <div class="panel">
                <Settings />
            </div>
            {name_setting}
        </section>
    }
}

#[component]
fn Settings() -> impl IntoView {
    let languages = Lang::ALL.map(|each| (each.code(), each.name()));
    let themes = Theme::ALL.map(|theme| (theme.code(), text::theme_name(theme)));
    let is_organiser = member().is_some_and(|member| member.is_organiser);
    view! {
        <div class="stack">
            <Switch label=text::language() name="lang" options=languages.to_vec() chosen=lang().code() />
            <Switch label=text::theme() name="theme" options=themes.to_vec() chosen=facts().theme.code() />
            <NarratorSetting />
            <div>
                {member().map(|_| link("settings-link in-menu", "/settings", "eye", text::name_for_spectators()))}
                {member().map(|member| link("settings-link", member_href(member.id), "users", text::my_page()))}
                {link("settings-link", "/eggs", "egg", text::egg_collection())}
                {member().map(|_| link("settings-link", "/account", "user", text::account()))}
                {is_organiser.then(|| link("settings-link", "/admin", "crown", text::admin()))}
            </div>
            <Account />
        </div>
    }
}

fn link(class: &'static str, href: impl Into<String>, icon: &'static str, label: &'static str) -> impl IntoView {
    view! {
        <a class=class href=href.into()>
            <Icon name=icon />
            <span>{label}</span>
            <Icon name="arrow-right" />
        </a>
    }
}

/// One button for each value, which takes effect at once.
#[component]
fn Switch(
    label: &'static str,
    name: &'static str,
    options: Vec<(&'static str, &'static str)>,
    chosen: &'static str,
) -> impl IntoView {
    let buttons = options.into_iter().map(|(value, label)| {
        view! {
            <button name=name value=value aria-pressed=(value == chosen).to_string()>
                {label}
            </button>
        }
    });
    let buttons = buttons.collect_view();
    view! {
        <Form action=ChooseSettings::PATH reloads=true>
            <fieldset class="field">
                <legend class="field-label">{label}</legend>
                <div class="segments">{buttons}</div>
            </fieldset>
        </Form>
    }
}

#[component]
pub fn Account() -> impl IntoView {
    match member() {
        Some(member) => view! { <SignOutForm name=member.name /> }.into_any(),
        None => view! {
            <p class="muted">{text::guest_pitch()}</p>
            <a class="button primary" href=use_return_link("/sign-in")>
                {sign_in()}
            </a>
            <a class="button" href=use_return_link("/sign-up")>
                {text::sign_up()}
            </a>
        }
        .into_any(),
    }
}

#[component]
fn SignOutForm(name: String) -> impl IntoView {
    let owner = StorageOwner::current();
    let outbox = Outbox::get();
    let would_lose = RwSignal::new(false);
    let check = move || would_lose.set(!outbox.is_empty() || owner.has_device_only_data());
    Effect::new(check);
    on_window(ev::storage, move |_| untrack(check));
    // What was not announced is kept for the member's return.
    let on_done = move |_: String| {
        if would_lose.get_untracked() || !owner.has_device_only_data() {
            owner.sign_out();
        }
    };
    view! {
        <Form action=SignOut::PATH reloads=true on_done class="stack">
            <p class="muted">
                {text::signed_in_as()} " " <strong>
                    <bdi>{name}</bdi>
                </strong>
            </p>
            <Show when=move || would_lose.get()>
                <p class="notice failure">
                    <Icon name="alert" />
                    {text::device_only_data()}
                </p>
            </Show>
            <button class="button">
                <Icon name="door" />
                {text::sign_out()}
            </button>
        </Form>
    }
}

//! A new owner's first minutes. Each step is saved by itself, and may be skipped.

use super::{
    catalogue::Catalogue,
    club::{JoiningField, LogoField, NameField, TimeZoneField},
    frame::{is_owner, only_if},
    invitations::FirstInvitation,
};
use crate::{
    accounts::rules::AccountError,
    admin::{
        api::{self, ChangeSettings, SETUP_PAGE},
        rules::{Setting, SettingsView},
        text,
    },
    ui::{form::Form, loaded::Loaded, page::use_query},
};
use leptos::{prelude::*, server_fn::ServerFn};

const STEPS: u32 = 5;

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
struct SetupQuery {
    step: u32,
}

fn path_of(step: u32) -> String {
    format!("{SETUP_PAGE}?step={step}")
}

/// Its links load whole pages, since a step may have changed the header.
#[component]
pub fn SetupPage() -> impl IntoView {
    only_if(is_owner(), AccountError::NotOwner, || {
        let step = use_query::<SetupQuery>().get_untracked().step.clamp(1, STEPS);
        let (title, lead, content) = match step {
            1 => (text::name_step(), text::name_step_lead(), form_step(step, name_and_logo)),
            2 => (
                text::zone_step(),
                text::zone_step_lead(),
                form_step(step, |all| {
                    view! { <TimeZoneField time_zone=all.time_zone time_zones=all.time_zones is_setup=true /> }
                        .into_any()
                }),
            ),
            3 => (
                text::joining_step(),
                text::joining_step_lead(),
                form_step(step, |all| view! { <JoiningField is_invitation_only=all.is_invitation_only /> }.into_any()),
            ),
            4 => (text::cards_step(), text::cards_step_lead(), cards_step(step)),
            _ => (text::invitation_step(), text::invitation_step_lead(), last_step(step)),
        };
        view! {
            <div class="stack admin setup">
                <header class="stack">
                    <p class="kicker">{text::step_of(step, STEPS)}</p>
                    <progress max=STEPS value=step aria-label=text::setup()></progress>
                    <h1>{title}</h1>
                    <p class="lead">{lead}</p>
                </header>
                {content}
                <p class="muted">{text::change_later()}</p>
            </div>
        }
        .into_any()
    })
}

fn name_and_logo(SettingsView { name, logo, .. }: SettingsView) -> AnyView {
    let name = if name.is_built_in { Setting { value: String::new(), ..name } } else { name };
    view! {
        <NameField name />
        <LogoField logo />
    }
    .into_any()
}

fn form_step(step: u32, fields: fn(SettingsView) -> AnyView) -> AnyView {
    let settings = Resource::new(|| (), |()| api::load_settings());
    let form = move |settings| {
        view! {
            <Form action=ChangeSettings::PATH reloads=true class="panel stack">
                <input type="hidden" name="next" value=path_of(step + 1) />
                {fields(settings)}
                <StepActions step>
                    <a class="button quiet" href=path_of(step + 1) rel="external">
                        {text::skip()}
                    </a>
                    <button class="button primary">{text::carry_on()}</button>
                </StepActions>
            </Form>
        }
    };
    view! { <Loaded from=settings children=form /> }.into_any()
}

fn cards_step(step: u32) -> AnyView {
    view! {
        <div class="panel stack">
            <Catalogue />
            <StepActions step>
                <a class="button" href=path_of(step + 1) rel="external">
                    {text::carry_on()}
                </a>
            </StepActions>
        </div>
    }
    .into_any()
}

fn last_step(step: u32) -> AnyView {
    view! {
        <div class="panel stack">
            <FirstInvitation />
            <StepActions step>
                <a class="button primary" href="/" rel="external">
                    {text::see_the_site()}
                </a>
            </StepActions>
        </div>
    }
    .into_any()
}

#[component]
fn StepActions(step: u32, children: Children) -> impl IntoView {
    view! {
        <div class="actions step-actions">
            <a class="button quiet" href=path_of(step - 1) rel="external" hidden=step == 1>
                {text::back()}
            </a>
            {children()}
        </div>
    }
}

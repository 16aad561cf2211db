//! Forms that post by themselves before the wasm has loaded, and without leaving the page after.

use super::{
    icon::Icon,
    page::{facts, scroll_into_view},
};
use crate::base::{ApiError, ApiResult, RefusedForm, page_visitor};
use leptos::{html, prelude::*, task::spawn_local};
use leptos_router::hooks::use_navigate;
use std::ops::RangeInclusive;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{FormData, Headers, HtmlFormElement, RequestInit, Response, SubmitEvent, UrlSearchParams};

/// What a plain post to `action` left behind when it was refused, until the visitor moves on.
pub fn refused(action: &str) -> Option<RefusedForm> {
    let is_first_view =
        Owner::current_shared_context().is_some_and(|page| !page.is_browser() || page.during_hydration());
    facts().refused_form.clone().filter(|form| is_first_view && form.action == action)
}

/// The value that was typed in a field of a refused form.
pub fn typed(action: &str, field: &str) -> Option<String> {
    refused(action)?.fields.into_iter().find(|(name, _)| name == field).map(|(_, value)| value)
}

#[component]
pub fn Form(
    /// A server function's path.
    action: &'static str,
    /// Success changes what the whole page knows, so a new one is loaded.
    #[prop(optional)]
    reloads: bool,
    /// Is given the reply's JSON.
    #[prop(optional, into)]
    on_done: Option<Callback<String>>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let failure = RwSignal::new(refused(action).map(|form| form.error.message));
    let is_busy = RwSignal::new(false);
    let navigate = use_navigate();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if is_busy.get_untracked() {
            return;
        }
        is_busy.set(true);
        failure.set(None);
        let navigate = navigate.clone();
        spawn_local(async move {
            let made_for = page_visitor::header_value();
            // It may change who is signed in, and the page that it leads to must not lose to a reload of this one.
            let visitor = reloads.then(|| page_visitor::set(None)).flatten();
            let outcome = post(action, &event, made_for).await;
            if let (Err(error), Some(_)) = (&outcome, visitor) {
                page_visitor::set(visitor);
                page_visitor::reload_if_refused(error.clone(), true).await;
            }
            // First, since what follows may remove the form.
            is_busy.try_set(reloads && outcome.is_ok());
            match outcome {
                Ok((reply, next)) => {
                    on_done.map(|on_done| on_done.try_run(reply));
                    match next {
                        Some(next) if reloads => drop(window().location().assign(&next)),
                        None if reloads => drop(window().location().reload()),
                        Some(next) => navigate(&next, Default::default()),
                        None => {}
                    }
                }
                Err(error) => drop(failure.try_set(Some(error.message))),
            }
        });
    };
    let alert = move |message: String| {
        // On a phone, the top of a long form is out of sight from its button.
        let notice = NodeRef::<html::Div>::new();
        notice.on_load(|notice| request_animation_frame(move || scroll_into_view(&notice)));
        view! {
            <div class="notice failure" role="alert" node_ref=notice>
                <Icon name="alert" />
                <p>{message}</p>
            </div>
        }
    };
    view! {
        <form
            method="post"
            action=action
            class=class
            aria-busy=move || is_busy.get().to_string()
            on:submit=submit
            on:reset=move |_| failure.set(None)
        >
            {move || failure.get().map(alert)}
            {children()}
        </form>
    }
}

/// Gives the reply, and the address that the server says the form leads to.
async fn post(action: &str, event: &SubmitEvent, made_for: Option<String>) -> ApiResult<(String, Option<String>)> {
    let fields = || {
        let fields = FormData::new_with_form(&event_target::<HtmlFormElement>(event))?;
        let body = UrlSearchParams::new_with_str_sequence_sequence(&fields)?;
        let button = event.submitter();
        if let Some((name, value)) =
            button.and_then(|button| button.get_attribute("name").zip(button.get_attribute("value")))
        {
            body.append(&name, &value);
        }
        Ok::<_, JsValue>(body)
    };
    post_body(action, &fields().map_err(|_| ApiError::internal())?.into(), made_for).await
}

pub(super) async fn post_body(
    action: &str,
    body: &JsValue,
    made_for: Option<String>,
) -> ApiResult<(String, Option<String>)> {
    let exchange = async {
        let request = RequestInit::new();
        request.set_method("POST");
        request.set_body(body);
        if let Some(visitor) = made_for {
            let headers = Headers::new()?;
            headers.set(page_visitor::HEADER, &visitor)?;
            request.set_headers(&headers);
        }
        let reply: Response =
            JsFuture::from(window().fetch_with_str_and_init(action, &request)).await?.unchecked_into();
        let text = JsFuture::from(reply.text()?).await?.as_string().unwrap_or_default();
        Ok::<_, JsValue>((reply.ok(), reply.headers().get("location")?, text))
    };
    match exchange.await {
        Ok((true, next, text)) => Ok((text, next)),
        Ok((false, _, text)) => Err(ApiError::of_reply(&text, true).await),
        Err(_) => Err(ApiError::offline()),
    }
}

/// A label around its control.
#[component]
pub fn Field(
    #[prop(into)] label: String,
    #[prop(optional, into)] hint: Option<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="field">
            <label>
                <span class="field-label">{label}</span>
                {children()}
            </label>
            {hint.filter(|hint| !hint.is_empty()).map(|hint| view! { <small>{hint}</small> })}
        </div>
    }
}

/// A whole number.
#[component]
pub fn NumberField(
    #[prop(into)] label: String,
    name: &'static str,
    range: RangeInclusive<u32>,
    value: Option<u32>,
    /// What leaving it empty means. Without this, it must be filled in.
    #[prop(optional)]
    blank: Option<&'static str>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    view! {
        <Field label>
            <input
                type="number"
                inputmode="numeric"
                name=name
                min=least
                max=most
                value=value
                placeholder=blank
                required=blank.is_none()
            />
        </Field>
    }
}

#[component]
pub fn Checkbox(name: &'static str, #[prop(into)] label: String, checked: bool) -> impl IntoView {
    view! {
        <label class="checkbox">
            <input type="checkbox" name=name value="true" checked=checked />
            <span>{label}</span>
        </label>
    }
}

/// A menu, for a choice that stays on the page.
#[component]
pub fn SelectField(
    #[prop(into)] label: String,
    #[prop(into)] options: Signal<Vec<String>>,
    /// A place among the options.
    #[prop(into)]
    chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<usize>,
) -> impl IntoView {
    let option = move |(place, name): (usize, String)| {
        let is_chosen = move || chosen.get() == place;
        view! {
            <option selected=untrack(is_chosen) prop:selected=is_chosen>
                {name}
            </option>
        }
    };
    let choose =
        move |event| on_choose.run(event_target::<web_sys::HtmlSelectElement>(&event).selected_index() as usize);
    view! {
        <Field label>
            <select on:change=choose>{move || options.get().into_iter().enumerate().map(option).collect_view()}</select>
        </Field>
    }
}

/// Radio buttons side by side. Each option is a value and its label.
#[component]
pub fn Choice(
    label: &'static str,
    name: &'static str,
    options: Vec<(&'static str, &'static str)>,
    chosen: String,
) -> impl IntoView {
    let option = |(value, label): (&'static str, &'static str)| {
        view! {
            <label>
                <input type="radio" name=name value=value checked=value == chosen />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <fieldset class="field">
            <legend class="field-label">{label}</legend>
            <div class="segments">{options.into_iter().map(option).collect_view()}</div>
        </fieldset>
    }
}

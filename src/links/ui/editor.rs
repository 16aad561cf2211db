use crate::{
    links::{
        api::{AddLink, EditLink},
        rules::Link,
        text,
    },
    ui::{
        dialog::{Dialog, DialogActions},
        form::{Field, Form},
    },
};
use leptos::{prelude::*, server_fn::ServerFn};

/// Adds a link, or edits the one given.
#[component]
pub fn Editor(is_open: RwSignal<bool>, #[prop(optional)] link: Option<RwSignal<Link>>) -> impl IntoView {
    let (action, heading) =
        if link.is_some() { (EditLink::PATH, text::edit_heading()) } else { (AddLink::PATH, text::add()) };
    let done = move |reply: String| {
        is_open.set(false);
        if let (Some(link), Ok(edited)) = (link, serde_json::from_str(&reply)) {
            link.set(edited);
        }
    };
    // What the form goes back to when its dialog closes.
    let initial = move |part: fn(Link) -> String| move || link.map(|link| part(link.get()));
    view! {
        <Dialog is_open on_close=move || is_open.set(false) label=heading>
            <Form action on_done=done class="stack">
                <h2>{heading}</h2>
                <input type="hidden" name="link_id" value=initial(|link| link.id.to_string()) />
                <Field label=text::address()>
                    <input
                        name="url"
                        required
                        inputmode="url"
                        autocomplete="off"
                        autocapitalize="off"
                        spellcheck="false"
                        placeholder="https://"
                        value=initial(|link| link.url)
                    />
                </Field>
                <Field label=text::title()>
                    <input name="title" required autocomplete="off" dir="auto" value=initial(|link| link.title) />
                </Field>
                <Field label=text::description()>
                    <input name="description" autocomplete="off" dir="auto" value=initial(|link| link.description) />
                </Field>
                <DialogActions is_open>
                    <button class="button primary">{text::save()}</button>
                </DialogActions>
            </Form>
        </Dialog>
    }
}

use super::{
    draft::{Binding, Draft},
    editor::{bilingual, link_field, list},
    frame::{Tab, for_owner},
};
use crate::{
    admin::{
        api,
        rules::{AnnouncementDraft, Part, Setting},
        text,
    },
    ui::loaded::{Loaded, in_browser},
};
use leptos::prelude::*;

#[component]
pub fn AnnouncementsPage() -> impl IntoView {
    for_owner(Tab::Pages, || {
        let saved = Resource::new(|| (), |()| api::list_announcements());
        let content = |saved: Setting<_>| in_browser(move || editor(saved.clone()));
        view! {
            <section class="panel stack">
                <h2>{text::announcements()}</h2>
                <p class="muted">{text::announcements_hint()} " " {text::languages_hint()}</p>
                <Loaded from=saved children=content />
            </section>
        }
        .into_any()
    })
}

fn editor(Setting { value, is_locked, .. }: Setting<Vec<AnnouncementDraft>>) -> AnyView {
    let draft = Draft::open("announcements", value);
    let save = move |_| draft.save(Tab::Pages, api::save_announcements(draft.typed.value.get(), draft.seen()));
    view! {
        {list(draft.typed, text::add_announcement(), is_locked, |each| &each.title, fields)}
        {draft.status()}
        <div class="actions" hidden=is_locked>
            <button class="button primary" type="button" on:click=save>
                {text::save()}
            </button>
        </div>
    }
    .into_any()
}

fn fields(announcement: Binding<AnnouncementDraft>) -> AnyView {
    view! {
        {bilingual(text::title(), Part::Title, announcement.part(|each| &mut each.title), false)}
        {bilingual(text::text(), Part::ItemText, announcement.part(|each| &mut each.text), false)}
        {link_field(announcement.part(|each| &mut each.link))}
    }
    .into_any()
}

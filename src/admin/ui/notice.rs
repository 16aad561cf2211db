use super::{
    draft::Draft,
    editor::{bilingual, checkbox},
    frame::Tab,
};
use crate::{
    admin::{
        api,
        rules::{Bilingual, Notice, Part},
        text,
    },
    base::text::lang,
    ui::{
        dialog::Confirm,
        icon::Icon,
        loaded::{Loaded, in_browser},
    },
};
use leptos::prelude::*;

/// Nothing while there is none that the visitor may see.
#[component]
pub fn PinnedNotice() -> impl IntoView {
    let notice = Resource::new(|| (), |()| api::load_notice());
    let show = |notice: Notice| {
        view! {
            <aside class="notice pinned" aria-label=text::pinned_notice()>
                <Icon name="bell" />
                <p dir="auto">{notice.text.get(lang()).to_owned()}</p>
            </aside>
        }
    };
    move || Suspend::new(async move { notice.await.ok().flatten().map(show) })
}

#[component]
pub fn NoticeEditor() -> impl IntoView {
    let notice = Resource::new(|| (), |()| api::load_notice());
    let content = |notice: Option<Notice>| in_browser(move || editor(notice.clone()));
    view! {
        <section class="panel stack">
            <h2>{text::pinned_notice()}</h2>
            <p class="muted">{text::notice_hint()}</p>
            <Loaded from=notice children=content />
        </section>
    }
}

fn editor(pinned: Option<Notice>) -> AnyView {
    let draft = Draft::open("notice", pinned.clone().unwrap_or_default());
    let post =
        move |Notice { text, is_public }| draft.save(Tab::Overview, api::post_notice(text, is_public, draft.seen()));
    let unpin = pinned.map(|pinned| {
        view! {
            <Confirm
                label=text::unpin()
                question=text::unpin_question()
                warning=text::unpin_warning(pinned.text.get(lang()))
                on_confirm=move || post(Notice::default())
            />
        }
    });
    let is_blank = move || draft.typed.value.read().text == Bilingual::default();
    view! {
        {bilingual(text::notice(), Part::Notice, draft.typed.part(|notice| &mut notice.text), false)}
        {checkbox(text::notice_is_public(), draft.typed.part(|notice| &mut notice.is_public), false)}
        {draft.status()}
        <div class="actions">
            <button
                class="button primary"
                type="button"
                disabled=is_blank
                on:click=move |_| post(draft.typed.value.get())
            >
                {text::pin()}
            </button>
            {unpin}
        </div>
    }
    .into_any()
}

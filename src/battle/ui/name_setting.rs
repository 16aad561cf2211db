use crate::{
    battle::{api, text},
    ui::toast::Toasts,
};
use leptos::{prelude::*, task::spawn_local};

/// The member's choice to let spectators see their name.
#[component]
pub fn NameSetting(
    /// Asked of the server when the page does not know it.
    #[prop(optional)]
    known: Option<Memo<bool>>,
) -> impl IntoView {
    let is_shown = RwSignal::new(known.map(|known| known.get_untracked()));
    let toasts = Toasts::get();
    Effect::new(move || match known {
        Some(known) => is_shown.set(Some(known.get())),
        None => spawn_local(async move {
            is_shown.try_set(api::load_name_setting().await.ok().map(|setting| setting.battle_show_name_public));
        }),
    });
    let choose = move |event| {
        let wanted = event_target_checked(&event);
        is_shown.set(Some(wanted));
        spawn_local(async move {
            if let Err(error) = api::show_name_public(wanted).await {
                is_shown.try_set(Some(!wanted));
                toasts.fail(error.message);
            }
        });
    };
    let is_checked = move || is_shown.get() == Some(true);
    view! {
        <label class="checkbox">
            <input
                type="checkbox"
                checked=untrack(is_checked)
                prop:checked=is_checked
                disabled=move || is_shown.get().is_none()
                on:change=choose
            />
            <span>{text::show_my_name()}</span>
        </label>
    }
}

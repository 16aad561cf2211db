use crate::{
    base::text::lang,
    cards::{rules::starter::PRICED_IN, text},
    ui::icon::Icon,
};
use leptos::prelude::*;

#[component]
pub fn StarterNotice() -> impl IntoView {
    view! {
        <aside class="notice">
            <Icon name="info" />
            <p>
                {format!("{} {} ", text::starter_notice(&PRICED_IN.month_in_words(lang())), text::starter_how())}
                <code>"taverne cards sync"</code> {format!(" {} ", text::starter_source())}
                <code>"taverne cards import"</code> "."
            </p>
        </aside>
    }
}

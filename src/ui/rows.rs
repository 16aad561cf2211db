use leptos::prelude::*;

/// A list under its heading, or nothing if it has no rows.
pub fn rows_panel<V: IntoView>(heading: &'static str, rows: impl Iterator<Item = V>) -> Option<AnyView> {
    let rows: Vec<AnyView> = rows.map(IntoAny::into_any).collect();
    if rows.is_empty() {
        return None;
    }
    let panel = view! {
        <section class="panel stack">
            <h2>{heading}</h2>
            <ul class="rows" aria-label=heading>
                {rows}
            </ul>
        </section>
    };
    Some(panel.into_any())
}

/// Like [`rows_panel`], for rows with buttons. A row is never drawn over another, so the focus cannot end up on the
/// next one's button, and an open confirmation outlasts a refresh.
pub fn live_rows_panel<T, K>(
    heading: &'static str,
    items: Memo<Vec<T>>,
    key: fn(&T) -> K,
    row: impl Fn(T) -> AnyView + Clone + Send + 'static,
) -> AnyView
where
    T: Clone + Send + Sync + 'static,
    K: Eq + std::hash::Hash + serde::Serialize + 'static,
{
    view! {
        <section class="panel stack" hidden=move || items.read().is_empty()>
            <h2>{heading}</h2>
            <ul class="rows" aria-label=heading>
                <For each=move || items.get() key=key children=row />
            </ul>
        </section>
    }
    .into_any()
}

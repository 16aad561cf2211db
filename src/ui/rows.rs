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

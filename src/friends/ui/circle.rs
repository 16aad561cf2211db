use crate::{
    accounts::text::open_sign_up,
    base::{ApiResult, wire::Done},
    friends::{rules::Circle, text},
    ui::task::Task,
};
use leptos::prelude::*;

/// Chooses whom something is open to. It shows a choice once that is saved.
#[component]
pub fn CircleChoice<F: Future<Output = ApiResult<Done>> + 'static>(
    label: &'static str,
    chosen: RwSignal<Circle>,
    save: fn(Circle) -> F,
    /// Whether to say that anyone may sign up.
    warns: bool,
) -> impl IntoView {
    let task = Task::new();
    let button = move |circle: Circle| {
        let choose = move |_| task.run(save(circle), move |_| chosen.set(circle));
        view! {
            <button type="button" aria-pressed=move || (chosen.get() == circle).to_string() on:click=choose>
                {[text::only_me(), text::my_friends(), text::whole_club()][circle as usize]}
            </button>
        }
    };
    view! {
        <fieldset class="field">
            <legend class="field-label">{label}</legend>
            <div class="segments">{Circle::ALL.into_iter().map(button).collect_view()}</div>
            {warns.then(|| view! { <small>{open_sign_up()}</small> })}
        </fieldset>
    }
}

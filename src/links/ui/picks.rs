use crate::{
    links::{api, rules::Link, text},
    ui::{
        icon::Icon,
        page::{matches_media, member},
        task::Task,
        timer::Timer,
        toast::Toasts,
    },
};
use leptos::prelude::*;

const TURNS: usize = 12;

/// Lets chance choose: among all the links, or with a roulette of the member's favourites.
#[component]
pub fn Picks(chosen: RwSignal<Option<Link>>) -> impl IntoView {
    let wheel = Wheel { chosen, passing: RwSignal::new(None), timer: Timer::new() };
    let task = Task::new();
    let toasts = Toasts::get();
    let draw = move |_| task.run(api::random_link(), move |link| wheel.spin(vec![link], 0, 0));
    let spin = move |_| {
        task.run(api::favourite_links(), move |links| {
            if links.is_empty() {
                return toasts.fail(text::no_favourites());
            }
            let start = (js_sys::Math::random() * links.len() as f64) as usize;
            let is_still = links.len() == 1 || matches_media("(prefers-reduced-motion: reduce)");
            wheel.spin(links, start, if is_still { 0 } else { TURNS });
        });
    };
    let roulette = member().map(|_| {
        view! { <button class="button" type="button" on:click=spin><Icon name="refresh" />{text::roulette()}</button> }
    });
    let passing =
        move || wheel.passing.get().map(|title| view! { <p class="link-wheel" aria-hidden="true">{title}</p> });
    view! {
        <div class="actions">
            <button class="button" type="button" on:click=draw><Icon name="dice" />{text::random()}</button>
            {roulette}
        </div>
        {passing}
    }
    .into_any()
}

#[derive(Clone, Copy)]
struct Wheel {
    chosen: RwSignal<Option<Link>>,
    passing: RwSignal<Option<String>>,
    timer: Timer,
}

impl Wheel {
    /// It slows down as its turns run out.
    fn spin(self, links: Vec<Link>, at: usize, turns_left: usize) {
        self.timer.cancel();
        let link = links.get(at % links.len()).cloned();
        if turns_left == 0 {
            self.passing.set(None);
            return self.chosen.set(link);
        }
        self.chosen.set(None);
        self.passing.set(link.map(|link| link.title));
        self.timer.start(50 + 300 / turns_left as u32, move || self.spin(links, at + 1, turns_left - 1));
    }
}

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

/// Picks a link at random: among all the links, or with a roulette of the member's favourites.
#[component]
pub fn RandomPicker(chosen: RwSignal<Option<Link>>) -> impl IntoView {
    let roulette = Roulette { chosen, passing_title: RwSignal::new(None), timer: Timer::new() };
    let task = Task::new();
    let toasts = Toasts::get();
    let draw = move |_| task.run(api::random_link(), move |link| roulette.spin(vec![link], 0, 0));
    let spin = move |_| {
        task.run(api::favourite_links(), move |links| {
            if links.is_empty() {
                return toasts.fail(text::no_favourites());
            }
            let start = rand::random_range(0..links.len());
            let is_still = links.len() == 1 || matches_media("(prefers-reduced-motion: reduce)");
            roulette.spin(links, start, if is_still { 0 } else { TURNS });
        });
    };
    let roulette_button = member().map(|_| {
        view! {
            <button class="button" type="button" on:click=spin>
                <Icon name="refresh" />
                {text::roulette()}
            </button>
        }
    });
    let passing_title = move || {
        roulette.passing_title.get().map(|title| {
            view! {
                <p class="link-roulette" aria-hidden="true">
                    {title}
                </p>
            }
        })
    };
    view! {
        <div class="actions">
            <button class="button" type="button" on:click=draw>
                <Icon name="dice" />
                {text::random()}
            </button>
            {roulette_button}
        </div>
        {passing_title}
    }
}

#[derive(Clone, Copy)]
struct Roulette {
    chosen: RwSignal<Option<Link>>,
    passing_title: RwSignal<Option<String>>,
    timer: Timer,
}

impl Roulette {
    /// It slows down as its turns run out.
    fn spin(self, links: Vec<Link>, at: usize, turns_left: usize) {
        self.timer.cancel();
        let link = links.get(at % links.len()).cloned();
        if turns_left == 0 {
            self.passing_title.set(None);
            return self.chosen.set(link);
        }
        self.chosen.set(None);
        self.passing_title.set(link.map(|link| link.title));
        self.timer.start(50 + 300 / turns_left as u32, move || self.spin(links, at + 1, turns_left - 1));
    }
}

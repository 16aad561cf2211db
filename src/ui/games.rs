//! All that a game tells the rest of the page: whether it is being played, and a few named events.

use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Games {
    in_play: RwSignal<u32>,
    last_event: RwSignal<Option<&'static str>>,
}

impl Games {
    pub fn get() -> Self {
        expect_context()
    }

    /// Nothing should interrupt the player while this holds and the calling component lives.
    pub fn set_in_play(self, is_in_play: Memo<bool>) {
        Effect::new(move || {
            if is_in_play.get() {
                *self.in_play.write() += 1;
                on_cleanup(move || _ = self.in_play.try_update(|count| *count -= 1));
            }
        });
    }

    pub fn is_in_play(self) -> bool {
        self.in_play.get() > 0
    }

    pub fn emit(self, event: &'static str) {
        self.last_event.set(Some(event));
    }

    pub fn listen(self, listener: impl Fn(&'static str) + 'static) {
        Effect::watch(move || self.last_event.get(), move |event, _, _| _ = event.map(&listener), false);
    }
}

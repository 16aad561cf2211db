use leptos::prelude::*;

/// Lets a page tell the menus that their counts of unanswered requests are out of date.
#[derive(Clone, Copy, Default)]
pub struct Badges(pub Trigger);

impl Badges {
    /// They are counted again whenever `count`, the page's own, changes.
    pub fn follow(count: Memo<usize>) {
        let Self(recount) = expect_context();
        Effect::new(move || count.with(|_| recount.notify()));
    }
}

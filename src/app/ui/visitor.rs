//! A page is made for one visitor. When another tab signs in or out, or the session ends, it is loaded again, and says why.

use crate::{
    app::{api::check_visitor, text},
    base::{
        MemberId,
        page_visitor::{self, PageVisitor},
        text::{session_ended, sign_in},
    },
    mines::ui::guest_progress,
    ui::{
        dialog::Dialog,
        page::{facts, on_window, use_return_link},
        storage::Storage,
        storage_owner::{StorageOwner, is_offline_copy},
        toast::Toasts,
    },
};
use leptos::{ev, prelude::*, task::spawn_local};

/// Whom this tab's last page was made for.
const TAB_MEMBER: &str = "site.tab-visitor";
const WRITE_REFUSED: &str = "site.write-refused";

pub fn follow(owner: StorageOwner) {
    if !cfg!(feature = "hydrate") {
        return;
    }
    // A guest's offline copy cannot learn who is signed in, and would be loaded again for ever.
    if owner != StorageOwner::Guest || !is_offline_copy() {
        page_visitor::set(Some(PageVisitor { member: owner.member(), on_refusal }));
    }
    owner.clean_up();
    owner.member().filter(|_| facts().adopts_guest_games).into_iter().for_each(guest_progress::move_to_member);
    let reload_if_replaced = move || !owner.is_current() && window().location().reload().is_ok();
    on_window(ev::storage, move |_| _ = reload_if_replaced());
    on_window(ev::visibilitychange, move |_| {
        if !document().hidden() && !reload_if_replaced() {
            spawn_local(async { _ = check_visitor().await });
        }
    });
}

fn on_refusal(is_write: bool) {
    if is_write {
        Storage::Session.write(WRITE_REFUSED, &true);
    }
    // The next page may be an offline copy, which believes what was last recorded.
    if is_offline_copy() {
        StorageOwner::Guest.clean_up();
    }
    _ = window().location().reload();
}

/// Only in the browser.
#[component]
pub fn VisitorNotice(owner: StorageOwner) -> impl IntoView {
    let last_member = Storage::Session.read::<Option<MemberId>>(TAB_MEMBER).flatten();
    Storage::Session.write(TAB_MEMBER, &owner.member());
    let was_write_refused = Storage::Session.read(WRITE_REFUSED) == Some(true);
    Storage::Session.remove(WRITE_REFUSED);

    let is_signing_in = window().location().pathname().is_ok_and(|path| path.starts_with("/sign-"));
    let has_ended = owner == StorageOwner::Guest && last_member.is_some() && last_member != facts().signed_out;
    if !has_ended || is_signing_in {
        if was_write_refused {
            Toasts::get().fail(text::visitor_changed());
        }
        return None;
    }
    let is_open = RwSignal::new(true);
    let way_back = use_return_link("/sign-in");
    Some(view! {
        <Dialog is_open on_close=move || is_open.set(false) label=session_ended() is_surprise=true>
            <div class="stack">
                <h2>{session_ended()}</h2>
                <p>{was_write_refused.then(text::action_refused)} {text::sign_in_to_return()}</p>
                <div class="actions">
                    <button class="button" type="button" on:click=move |_| is_open.set(false)>
                        {text::stay_guest()}
                    </button>
                    <a class="button primary" href=way_back rel="external" autofocus>
                        {sign_in()}
                    </a>
                </div>
            </div>
        </Dialog>
    })
}

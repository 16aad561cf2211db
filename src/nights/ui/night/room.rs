//! The dialog that hands the organiser the screen's link and the code to check in.

use crate::{
    nights::{
        api::{check_in_page, load_room_links, renew_room_links, screen_page},
        rules::{NightId, RoomLinks},
        text::{self, desk},
    },
    ui::{
        dialog::{DialogHead, dialog_for},
        icon::Icon,
        loaded::Loaded,
        share::{CopyLink, Qr},
        task::Task,
        toast::Toasts,
    },
};
use leptos::prelude::*;

pub fn dialog(night: NightId, is_open: RwSignal<Option<()>>) -> AnyView {
    dialog_for(is_open, desk::screen(), "", move |()| {
        let loaded = Resource::new(move || night, load_room_links);
        let (task, toasts) = (Task::new(), Toasts::get());
        let renew = move |_| {
            task.run(renew_room_links(night), move |_| {
                toasts.succeed(desk::renewed());
                loaded.refetch();
            });
        };
        view! {
            <div class="stack room-links">
                <DialogHead title=desk::screen() on_close=move || is_open.set(None) />
                <Loaded from=loaded children=links />
                <button class="button quiet" type="button" on:click=renew>
                    {desk::renew()}
                </button>
            </div>
        }
        .into_any()
    })
}

fn links(RoomLinks { join_code, screen_token }: RoomLinks) -> impl IntoView {
    let screen = screen_page(&screen_token);
    view! {
        <p>{desk::screen_hint()}</p>
        <CopyLink path=screen.clone() label=desk::screen_link() />
        <a class="button primary" href=screen target="_blank">
            <Icon name="screen" />
            {desk::open_screen()}
        </a>
        <p class="muted">{desk::no_projector()}</p>
        <Qr path=check_in_page(&join_code) label=text::check_in_qr() />
        <p class="room-code">{join_code.0}</p>
    }
}

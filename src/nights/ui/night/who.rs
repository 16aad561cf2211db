//! One field that names a member, or else a walk-in.

use crate::{
    base::{MemberId, label::fold},
    friends::rules::Friend,
    nights::{api::find_members_to_add, text::desk},
    ui::{form::Field, icon::Icon, latest_reply::LatestReply, task::Task},
};
use leptos::{ev::SubmitEvent, prelude::*};

/// A name, and the member who bears it unless it is a walk-in's.
pub type Named = (String, Option<MemberId>);

#[component]
pub fn WhoField(
    label: &'static str,
    walk_in_label: &'static str,
    typed: RwSignal<String>,
    on_choose: Callback<Named>,
) -> impl IntoView {
    let found = LatestReply::<Vec<Friend>>::new();
    Effect::new(move || found.ask(typed.get(), find_members_to_add));
    // Enter may come before the suggestions, and must not make a walk-in of a member.
    let task = Task::new();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let name = typed.get_untracked();
        task.run(find_members_to_add(name.clone()), move |found| {
            let member = found.into_iter().find(|member| fold(&member.name) == fold(name.trim()));
            on_choose.run(member.map_or((name, None), |member| (member.name, Some(member.user_id))));
        });
    };
    let member = move |Friend { user_id, name }| {
        let label = name.clone();
        view! {
            <button class="button" type="button" on:click=move |_| on_choose.run((name.clone(), Some(user_id)))>
                <Icon name="user" />
                <bdi>{label}</bdi>
                <span class="badge">{desk::member()}</span>
            </button>
        }
    };
    let members = move || found.get().and_then(|(_, reply)| reply.ok()).unwrap_or_default();
    view! {
        <form class="stack who" on:submit=submit>
            <Field label>
                <input required autocomplete="off" bind:value=typed />
            </Field>
            <button class="button" type="button" on:click=move |_| on_choose.run((typed.get_untracked(), None))>
                {walk_in_label}
            </button>
            <For each=members key=|member| member.user_id children=member />
        </form>
    }
}

use crate::{
    accounts::rules::{INVITATION_USES_MAX, Invitation, InvitationTerms},
    admin::{
        api::{self, InvitationList, MakeInvitation},
        text,
    },
    base::{ApiResult, Day, text::lang},
    ui::{
        dialog::{Confirm, DialogHead, dialog_for},
        form::{Field, Form, NumberField},
        icon::Icon,
        loaded::{Failed, Loaded},
        page::member,
        share::{CopyLink, Qr, QrDownload},
        task::Task,
    },
};
use leptos::{prelude::*, server_fn::ServerFn};

/// What the form proposes: a club's worth.
const USUAL_USES: u32 = 30;

#[derive(Clone)]
enum Sheet {
    New { today: Day },
    Share(Invitation),
}

#[component]
pub fn Invitations() -> impl IntoView {
    let listed = Resource::new(|| (), |()| api::list_invitations());
    let sheet = RwSignal::new(None);
    let task = Task::new();
    let row = move |invitation: Invitation| {
        let id = invitation.invitation_id;
        let revoke = move || task.run(api::revoke_invitation(id), move |_| listed.refetch());
        let can_be_shared = invitation.can_be_shared();
        let (name, terms) = (text::invitation_name(&invitation), terms_of(&invitation));
        view! {
            <li>
                <div>
                    <bdi>{name}</bdi>
                    <small class="muted">{terms}</small>
                </div>
                <div class="actions">
                    <button
                        class="button quiet"
                        type="button"
                        hidden=!can_be_shared
                        on:click=move |_| sheet.set(Some(Sheet::Share(invitation.clone())))
                    >
                        {text::show_invitation()}
                    </button>
                    <Confirm
                        label=text::revoke()
                        question=text::revoke_question()
                        warning=text::revoke_warning().to_owned()
                        on_confirm=revoke
                    />
                </div>
            </li>
        }
    };
    let list = move |InvitationList { today, invitations }| {
        view! {
            <ul class="rows" aria-label=text::invitations() hidden=invitations.is_empty()>
                {invitations.clone().into_iter().map(row).collect_view()}
            </ul>
            <div class="actions">
                <button class="button" type="button" on:click=move |_| sheet.set(Some(Sheet::New { today }))>
                    <Icon name="plus" />
                    {text::invite()}
                </button>
            </div>
        }
    };
    let on_made = move |reply: String| {
        listed.refetch();
        sheet.set(serde_json::from_str(&reply).ok().map(Sheet::Share));
    };
    let content = move |shown| {
        let (title, body) = match shown {
            Sheet::New { today } => (text::invite().to_owned(), form(today, Callback::new(on_made))),
            Sheet::Share(invitation) => (text::invitation_name(&invitation), sharing(invitation)),
        };
        view! {
            <DialogHead title on_close=move || sheet.set(None) />
            {body}
        }
        .into_any()
    };
    view! {
        <section class="panel stack">
            <h2>{text::invitations()}</h2>
            <p class="muted">{text::invitations_hint()}</p>
            <Loaded from=listed children=list />
            {dialog_for(sheet, text::invitation(), "", content)}
        </section>
    }
}

fn form(today: Day, on_done: Callback<String>) -> AnyView {
    view! {
        <Form action=MakeInvitation::PATH on_done class="stack">
            <div class="field-pairs">
                <NumberField label=text::uses() name="uses" range=1..=INVITATION_USES_MAX value=Some(USUAL_USES) />
                <Field label=text::last_day()>
                    <input
                        type="date"
                        name="last_day"
                        required
                        min=today.iso()
                        max=today.a_year_later().iso()
                        value=InvitationTerms::usual_last_day(today).iso()
                    />
                </Field>
            </div>
            <Field label=text::label() hint=text::label_hint()>
                <input name="label" dir="auto" autocomplete="off" />
            </Field>
            <button class="button primary">{text::create()}</button>
        </Form>
    }
    .into_any()
}

fn terms_of(invitation: &Invitation) -> String {
    text::invitation_terms(invitation.used, invitation.uses, &invitation.last_day.in_words(lang()))
}

fn sharing(invitation: Invitation) -> AnyView {
    let terms = terms_of(&invitation);
    let path = invitation.path.unwrap_or_default();
    view! {
        <div class="stack">
            <Qr path=path.clone() label=text::invitation_qr() />
            <CopyLink path=path.clone() label=text::invitation_link() />
            <QrDownload path label=text::download_qr() />
            <p class="muted">{terms}</p>
        </div>
    }
    .into_any()
}

/// The owner's latest one that works, made here if there is none.
#[component]
pub fn FirstInvitation() -> impl IntoView {
    let owner = StoredValue::new(member().map(|owner| owner.name));
    let first = LocalResource::new(move || async move {
        let owner = owner.get_value();
        let listed = api::list_invitations().await?.invitations;
        match listed.into_iter().find(|each| each.can_be_shared() && Some(&each.maker) == owner.as_ref()) {
            Some(invitation) => ApiResult::Ok(invitation),
            None => api::make_invitation(String::new(), String::new(), Some(USUAL_USES)).await,
        }
    });
    move || match first.get() {
        None => view! { <p class="loading">{crate::base::text::loading()}</p> }.into_any(),
        Some(Ok(invitation)) => sharing(invitation),
        Some(Err(error)) => view! { <Failed error on_retry=move || first.refetch() /> }.into_any(),
    }
}

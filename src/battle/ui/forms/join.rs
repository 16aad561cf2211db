use crate::{
    accounts::rules::PASSWORD_MIN,
    base::text::sign_up,
    battle::{
        api::{BattleJoin, page_of},
        rules::{BattleId, BattleState, CheckedCode},
        text,
    },
    ui::{
        form::{Field, Form, typed},
        page::{link_and_return, member, use_return_link},
    },
};
use leptos::{prelude::*, server_fn::ServerFn};

const JOIN: &str = BattleJoin::PATH;
/// Signing up with an invitation link as `next` also joins the lobby.
const SIGN_UP: &str = "/api/accounts/sign-up";

/// The first panel of the list: it says what the invitation link that led here is worth, if one did.
pub fn join_panel(invitation: Option<CheckedCode>) -> AnyView {
    let is_member = member().is_some();
    let paragraph = |words: String| view! { <p>{words}</p> }.into_any();
    let (heading, content) = match invitation {
        None if is_member => (text::join_heading().to_owned(), vec![view! { <JoinForm /> }.into_any()]),
        None => {
            (text::guest_heading().to_owned(), vec![paragraph(text::guest_hint().into()), SignInLinks().into_any()])
        }
        Some(CheckedCode { refusal: Some(refusal), battle_id, .. }) => {
            let look = battle_id.map(|id| {
                view! {
                    <a class="button" href=page_of(id)>
                        {text::see_battle()}
                    </a>
                }
            });
            let other_code = is_member.then(|| view! { <JoinForm /> });
            (
                text::cannot_join().to_owned(),
                vec![paragraph(format!("{refusal} {}", text::other_lobbies())), look.into_any(), other_code.into_any()],
            )
        }
        Some(CheckedCode { code, .. }) if is_member => {
            (text::invited(&code), vec![view! { <JoinForm code /> }.into_any()])
        }
        Some(CheckedCode { code, is_invitation_only: true, .. }) => {
            let sign_in = view! {
                <a class="button primary" href=use_return_link("/sign-in")>
                    {text::sign_in_to_play()}
                </a>
            };
            (text::invited(&code), vec![paragraph(text::members_only().into()), sign_in.into_any()])
        }
        Some(CheckedCode { code, .. }) => (text::invited(&code), vec![newcomer_form(&code)]),
    };
    view! {
        <h2>{heading}</h2>
        {content}
    }
    .into_any()
}

#[component]
pub fn JoinForm(#[prop(optional)] code: Option<String>) -> impl IntoView {
    let code = typed(JOIN, "join_code").or(code);
    view! {
        <Form action=JOIN class="inline-form battle-join">
            <Field label=text::join_code()>
                <input
                    type="text"
                    name="join_code"
                    value=code
                    required=true
                    placeholder="ABC234"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                />
            </Field>
            <button class="button primary" type="submit">
                {text::join()}
            </button>
        </Form>
    }
}

#[component]
pub fn TakeSeatForm(battle_id: BattleId, #[prop(default = text::take_seat())] label: &'static str) -> impl IntoView {
    view! {
        <Form action=JOIN class="stack">
            <input type="hidden" name="battle_id" value=battle_id.to_string() />
            <button class="button primary" type="submit">
                {label}
            </button>
        </Form>
    }
}

/// The public lobbies with a free seat. A member joins the one chosen, and a guest goes to see it.
#[component]
pub fn LobbySelect(battles: RwSignal<Vec<BattleState>>) -> impl IntoView {
    let lobbies = Memo::new(move |_| {
        let describe =
            |lobby: &BattleState| (lobby.battle_id, format!("{} · {}", text::title_of(lobby), text::players_of(lobby)));
        battles.read().iter().filter(|lobby| lobby.has_free_seat()).map(describe).collect::<Vec<_>>()
    });
    let has_some = Memo::new(move |_| !lobbies.read().is_empty());
    // Keyed by id, so that a refresh keeps the choice.
    let option = move |(id, _): (BattleId, String)| {
        let label =
            move || lobbies.get().into_iter().find(|lobby| lobby.0 == id).map(|lobby| lobby.1).unwrap_or_default();
        view! { <option value=id.to_string()>{label}</option> }
    };
    let fields = move |action: &'static str| {
        view! {
            <Field label=text::waiting_battles()>
                <select name="battle_id">
                    <For each=move || lobbies.get() key=|lobby| lobby.0 children=option />
                </select>
            </Field>
            <button class="button" type="submit">
                {action}
            </button>
        }
    };
    let is_member = member().is_some();
    move || match (has_some.get(), is_member) {
        (false, _) => ().into_any(),
        (true, true) => view! {
            <Form action=JOIN class="inline-form">
                {fields(text::take_seat())}
            </Form>
        }
        .into_any(),
        (true, false) => view! {
            <form action="/battles" class="inline-form">
                {fields(text::see_lobby())}
            </form>
        }
        .into_any(),
    }
}

/// With an invitation link, a newcomer signs up right here.
fn newcomer_form(code: &str) -> AnyView {
    let next = format!("/battles?code={code}");
    let sign_in = link_and_return("/sign-in", &next);
    view! {
        <p>{text::newcomer_hint()}</p>
        <Form action=SIGN_UP reloads=true class="stack">
            <input type="hidden" name="next" value=next />
            <Field label=text::your_name()>
                <input
                    name="name"
                    required
                    autocomplete="username"
                    autocapitalize="off"
                    spellcheck="false"
                    dir="auto"
                    value=typed(SIGN_UP, "name")
                />
            </Field>
            <Field label=text::your_password() hint=text::password_hint(PASSWORD_MIN)>
                <input name="password" type="password" required minlength=PASSWORD_MIN autocomplete="new-password" />
            </Field>
            <button class="button primary large">{text::take_seat()}</button>
        </Form>
        <p class="muted">{text::has_account()} " " <a href=sign_in>{text::sign_in_to_play()}</a></p>
    }
    .into_any()
}

#[component]
pub fn SignInLinks() -> impl IntoView {
    view! {
        <div class="actions">
            <a class="button primary" href=use_return_link("/sign-in")>
                {text::sign_in_to_play()}
            </a>
            <a class="button" href=use_return_link("/sign-up")>
                {sign_up()}
            </a>
        </div>
    }
}

//! The throwaway club of `taverne demo`. Each newcomer gets sample decks and a practice bot of their own.

mod bot;
mod nights;

pub use nights::add_nights;

use super::service::{self, SignInOptions};
use crate::{
    accounts::{self, rules::Name},
    base::{ApiError, ApiResult, Lang, Member, MemberId, Timestamp, text::lang},
    collection::{
        self,
        rules::{Edit, Sharing},
    },
    decks::{self, rules::Zone},
    entries::rules::Amount,
    friends::{self, rules::Circle},
    platform::{self, db::Conn, request::Call},
    state::AppState,
};

/// No password has this hash, so the one click is the only way in.
const NO_PASSWORD: &str = "$argon2id$v=19$m=8,t=1,p=1$bm9ib2R5LXNhbHQ$AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";

type Cards = &'static [(u32, &'static str)];

/// An English name, a French one, and cards of the starter catalogue.
#[rustfmt::skip]
const DECKS: [(&str, &str, Cards); 2] = [
    ("Red rush", "Ruée rouge", &[
        (4, "Goblin Guide"), (4, "Monastery Swiftspear"), (4, "Young Pyromancer"), (4, "Krenko, Mob Boss"),
        (4, "Chandra, Torch of Defiance"), (4, "Lightning Bolt"), (4, "Lightning Strike"), (4, "Shock"),
        (4, "Faithless Looting"), (2, "Blood Moon"), (22, "Mountain"),
    ]),
    ("Green giants", "Géants verts", &[
        (4, "Llanowar Elves"), (4, "Birds of Paradise"), (4, "Eternal Witness"), (4, "Primeval Titan"),
        (4, "Wurmcoil Engine"), (2, "Craterhoof Behemoth"), (4, "Garruk Wildspeaker"), (4, "Cultivate"),
        (4, "Rampant Growth"), (3, "Beast Within"), (23, "Forest"),
    ]),
];

/// Signs the caller in as a new member.
pub async fn sign_in(call: &Call, state: &AppState, next: Option<String>) -> ApiResult<MemberId> {
    if !call.platform.settings.is_demo {
        return Err(ApiError::page_not_found());
    }
    call.spend(platform::limits::Limited::SignUp)?;
    let mut conn = call.write().await?;
    let member = add_member(&mut conn, lang().pick("Visitor", "Visiteur"), call.arrived).await?;
    let next = next.filter(|next| next != "/").or(Some("/dashboard".into()));
    service::start_session(call, conn, member.id, SignInOptions { remember: false, keep_guest_data: true, next })
        .await?;
    add_samples(call, state, member.id).await?;
    Ok(member.id)
}

/// Gives a new member a practice bot as a friend, sample decks, and a table at the night, which they may also run.
pub async fn add_samples(call: &Call, state: &AppState, member: MemberId) -> ApiResult<()> {
    let mut conn = call.write().await?;
    let bot = add_member(&mut conn, lang().pick("Practice bot", "Robot d’entraînement"), call.arrived).await?;
    friends::service::make_friends(&mut conn, bot.id, member).await?;
    accounts::service::set_organiser(&mut conn, member, true).await?;
    let member = accounts::service::find_member(&mut conn, member).await?;
    conn.commit().await?;
    call.platform.spawn(bot::serve(call.platform.clone(), bot.clone(), member.clone()));
    let organiser = Call::on_behalf_of(member.clone(), call.platform.clone());
    // Earlier visitors may have filled the night, or be changing it.
    _ = nights::seat(&organiser, &state.site.time_zone, [&member, &bot]).await;
    let [member, bot] = [member, bot].map(|who| Call::on_behalf_of(who, call.platform.clone()));
    collection::service::share(&bot, |sharing| Sharing { lending: Circle::Friends, ..sharing }).await?;
    add_decks(&member, &bot, state).await
}

/// Numbers the name when it is taken.
async fn add_member(conn: &mut Conn, plain_name: &str, now: Timestamp) -> ApiResult<Member> {
    let mut number = 1;
    loop {
        let name = if number == 1 { plain_name.to_owned() } else { format!("{plain_name} {number}") };
        if let Some(id) = accounts::service::insert_member(conn, &Name::parse(&name)?, NO_PASSWORD, now).await? {
            return Ok(Member::plain(id, name));
        }
        number += 1;
    }
}

/// The member owns two cards of every three, and their friend can lend the third.
async fn add_decks(call: &Call, friend: &Call, state: &AppState) -> ApiResult<()> {
    let catalogue = &state.card_service.catalogue();
    for (english, french, cards) in DECKS {
        let deck = decks::service::create(call, lang().pick(english, french), String::new(), None).await?;
        for (place, &(quantity, name)) in cards.iter().enumerate() {
            if let Some(card) = catalogue.quick(name, Lang::En)?.first() {
                decks::service::add(call, catalogue, platform::random_token(), deck, Zone::Main, card.id, quantity)
                    .await?;
                let owner = if place % 3 == 2 { friend } else { call };
                let copies = Edit { quantity: Some(Amount::To(quantity)), ..Edit::default() };
                collection::service::add(
                    owner,
                    &state.collection_cache,
                    catalogue,
                    platform::random_token(),
                    card.id,
                    copies,
                )
                .await?;
            }
        }
    }
    Ok(())
}

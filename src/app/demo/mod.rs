//! The throwaway club of `taverne demo`. All of it is made through the services that members use.

mod boards;
mod bots;
mod cards;
mod fights;
mod nights;
mod visitor;

pub use visitor::{add_samples, sign_in};

use crate::{
    accounts::{self, rules::Name},
    admin::{
        self,
        rules::{Bilingual, ClubSettings},
    },
    base::{ApiResult, DAY_SECONDS, Localized, Member, Timestamp},
    battle,
    platform::{self, Platform, db::Conn, request::Call},
    state::AppState,
};

/// No password has this hash, so the one click is the only way in.
const NO_PASSWORD: &str = "$argon2id$v=19$m=8,t=1,p=1$bm9ib2R5LXNhbHQ$AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
const CLUB_NAME: &str = "Le Gobelin Doré";
/// Plainly nobody's real name, in either language. The first one organises.
#[rustfmt::skip]
const REGULARS: [&str; 12] =
    ["Sphinx", "Kraken", "Dragon", "Golem", "Griffon", "Kobold", "Centaure", "Troll", "Yeti", "Djinn", "Satyre", "Phénix"];

/// The club is wherever it is now past eight in the evening, since a night is under way.
pub fn name_and_place(settings: &mut ClubSettings) {
    let hours_west = (platform::now().0 / 3_600_000 - 20 + 12).rem_euclid(24) - 12;
    settings.name = Some(Localized::Same(CLUB_NAME.to_owned()));
    settings.time_zone = Some(format!("Etc/GMT{hours_west:+}"));
}

pub async fn open_club(platform: &Platform, state: &AppState) -> ApiResult<()> {
    let regulars = add_regulars(platform).await?;
    pin_notice(&regulars[0]).await?;
    let site = state.site();
    cards::furnish_regulars(&regulars, state).await?;
    nights::play_season_and_begin_tonight(&regulars, &site.time_zone).await?;
    fights::play_past(&regulars).await?;
    boards::play_last_days(&regulars, &site.time_zone).await?;
    fights::start_race(&regulars).await?;
    platform.spawn(bots::keep_club_alive(regulars, state.live_site.clone()));
    Ok(())
}

/// They joined over the last few months, the last of them this week.
async fn add_regulars(platform: &Platform) -> ApiResult<Vec<Call>> {
    let mut conn = platform.db.write().await?;
    let mut regulars = Vec::new();
    for (name, later) in REGULARS.into_iter().zip((0..REGULARS.len() as u32).rev()) {
        let days = if later == 0 { 3 } else { 45 + 4 * later };
        regulars.push(add_member(&mut conn, name, platform::now().minus_seconds(days * DAY_SECONDS)).await?);
    }
    accounts::service::set_organiser(&mut conn, regulars[0].id, true).await?;
    regulars[0].is_organiser = true;
    conn.commit().await?;
    let regulars: Vec<Call> = regulars.into_iter().map(|member| Call::on_behalf_of(member, platform.clone())).collect();
    for regular in &regulars {
        battle::service::activity::set_shows_name(regular, true).await?;
    }
    Ok(regulars)
}

async fn pin_notice(organiser: &Call) -> ApiResult<()> {
    let notice = Bilingual {
        en: "A new season starts tonight. Bring back the cards that you have borrowed!".to_owned(),
        fr: "La nouvelle saison commence ce soir. Rapporte les cartes que tu as empruntées !".to_owned(),
    };
    admin::service::notice::post(organiser, notice, false, None).await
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

/// The same member's call, so many seconds before now.
fn ago(call: &Call, seconds: u32) -> Call {
    let mut call = call.clone();
    call.arrived = platform::now().minus_seconds(seconds);
    call
}

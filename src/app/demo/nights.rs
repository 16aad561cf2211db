//! The demo club's past season and its night under way, played through the real services.

use crate::{
    base::{ApiResult, Timestamp},
    decks,
    nights::{
        rules::{Answer, Kind, NightId, Plan, PodPoints, Score, SeasonTerms, Status, Table},
        service::{
            self, attendance, next, planning,
            room::{self, ClockChange},
            rounds, seasons,
        },
    },
    platform::{self, request::Call, zone::Zone},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

const PAST_NIGHTS: i32 = 6;
const ROUNDS: u32 = 3;
const PLAYED_SECONDS: u32 = 12 * 60;

struct Club<'a> {
    organiser: &'a Call,
    regulars: &'a [Call],
    zone: &'a Zone,
    rng: ChaCha8Rng,
}

/// The last of the regulars has only just joined.
pub async fn play_season_and_begin_tonight(regulars: &[Call], zone: &Zone) -> ApiResult<()> {
    let now = platform::now();
    let mut club = Club {
        organiser: &regulars[0],
        regulars: &regulars[..regulars.len() - 1],
        zone,
        rng: ChaCha8Rng::seed_from_u64(1993),
    };
    // On the hour, and an hour or two ago.
    let tonight = Timestamp((now.0 / 3_600_000 - 1) * 3_600_000);
    club.play_season(tonight).await?;
    club.begin_tonight(tonight).await
}

impl Club<'_> {
    async fn play_season(&mut self, tonight: Timestamp) -> ApiResult<()> {
        let weeks_ago = |weeks: i32| self.zone.weeks_later(tonight, -weeks);
        let terms = SeasonTerms {
            title: format!("Gobelin {}", self.zone.day(weeks_ago(1)).year()),
            first_day: self.zone.day(weeks_ago(PAST_NIGHTS)),
            last_day: self.zone.day(weeks_ago(1)),
            place_points: vec![10, 7, 5, 3, 2],
            attendance_points: 1,
            best_nights: Some(4),
        };
        seasons::save(self.organiser, None, terms).await?;
        for weeks in 1..=PAST_NIGHTS {
            let kind = if weeks % 3 == 0 { Kind::Pods } else { Kind::Swiss };
            let players = self.rng.random_range(7..=self.regulars.len());
            let id = self.open(kind, self.zone.weeks_later(tonight, -weeks), players, false).await?;
            for round in 1..=ROUNDS {
                self.play_round(id, round, usize::MAX).await?;
            }
            planning::set_status(self.organiser, id, Status::Finished).await?;
        }
        Ok(())
    }

    /// It repeats weekly, so that there are nights to come too.
    async fn begin_tonight(&mut self, tonight: Timestamp) -> ApiResult<()> {
        let id = self.open(Kind::Swiss, tonight, self.regulars.len() - 1, true).await?;
        self.play_round(id, 1, usize::MAX).await?;
        self.play_round(id, 2, 3).await?;
        let mut earlier = self.organiser.clone();
        earlier.arrived = earlier.arrived.minus_seconds(PLAYED_SECONDS);
        room::set_clock(&earlier, id, ClockChange { is_running: Some(true), ..ClockChange::default() }).await
    }

    async fn open(&mut self, kind: Kind, starts_at: Timestamp, players: usize, is_weekly: bool) -> ApiResult<NightId> {
        let title = if kind == Kind::Pods { "Commander" } else { "Modern" };
        let plan = Plan {
            title: title.to_owned(),
            starts_at,
            place: super::CLUB_NAME.to_owned(),
            kind,
            format: title.to_lowercase(),
            seats: None,
            round_minutes: kind.usual_minutes(),
            rounds: Some(ROUNDS),
            pod_points: PodPoints::default(),
        };
        let id = planning::create(self.organiser, self.zone, plan, is_weekly, None).await?;
        let came: Vec<_> = self.regulars.sample(&mut self.rng, players).collect();
        for member in came {
            if kind == Kind::Pods {
                name_deck(member, id, starts_at).await?;
            }
            attendance::add_player(self.organiser, id, None, member.member_id()).await?;
        }
        Ok(id)
    }

    async fn play_round(&mut self, id: NightId, round: u32, most_results: usize) -> ApiResult<()> {
        let tables = rounds::pair(self.organiser, id, round, None).await?;
        for Table { table_id, players, .. } in tables.into_iter().filter(|table| !table.is_bye()).take(most_results) {
            let mut wins = if players.len() == 2 { vec![2, self.rng.random_range(0..2)] } else { vec![1] };
            wins.resize(players.len(), 0);
            wins.rotate_right(self.rng.random_range(0..players.len()));
            rounds::give_result(self.organiser, table_id, Score { wins, draws: 0 }, false).await?;
        }
        Ok(())
    }
}

/// As they would have, an hour before.
async fn name_deck(member: &Call, id: NightId, starts_at: Timestamp) -> ApiResult<()> {
    let then = super::ago(member, platform::now().seconds_since(starts_at) + 3600);
    attendance::answer(&then, id, Answer::Yes).await?;
    attendance::name_deck(&then, id, decks::service::list(member).await?.first().map(|deck| deck.id)).await
}

/// Gives an organiser and their bot a table of their own, if a Swiss round is under way.
pub async fn seat(organiser: &Call, zone: &Zone, players: [&Call; 2]) -> ApiResult<()> {
    let Some(next) = next::load(organiser, zone).await? else { return Ok(()) };
    let id = next.summary.night_id;
    let night = service::find(organiser, id).await?;
    if night.round() == 0 || night.plan.kind != Kind::Swiss {
        return Ok(());
    }
    let mut table = Vec::new();
    for player in players {
        table.push(attendance::add_player(organiser, id, None, player.member_id()).await?);
    }
    let seating = night.tables_of(night.round()).map(|table| table.players.clone()).chain([table]).collect();
    rounds::reseat(organiser, id, night.round(), seating).await
}

use super::{
    race::{cell_where, play},
    *,
};
use crate::mines::rules::{Action, Move};
use proptest::{collection::vec, prop_assert, prop_assert_eq, proptest, test_runner};

fn contest(number: usize) -> Contest {
    let criteria = [Criterion::Mix, Criterion::Duration, Criterion::Links, Criterion::Fastest];
    criteria.map(Contest::Standalone).into_iter().chain([pve(), Contest::MinesRace(Level::Easy)]).nth(number).unwrap()
}

/// An action that can be sent twice. Ending and leaving are rare, so that most battles get somewhere.
fn action(battle: &Battle, id: i64, roll: u8, second: u32) -> impl Fn(&mut Battle) -> Result<(), BattleError> + use<> {
    let reveal = cell_where(battle, id, roll == 39).filter(|_| roll > 17).map(|at| Move { action: Action::Reveal, at });
    let other = MemberId(i64::from(second % 4) + 1);
    move |battle| {
        let command = match (roll, reveal) {
            (_, Some(next)) => return play(battle, id, next, second).map(drop),
            (0, _) => Command::End,
            (1, _) => Command::Leave,
            (2, _) => Command::Remove(other),
            (3, _) => Command::Invite(other),
            (4..=9, _) => return battle.join(&member(id), None, at(second)),
            (10..=17, _) => Command::Launch,
            (18..=27, _) => Command::StartChrono,
            (28..=34, _) => Command::OpenLink { id: LinkId(roll.into()), created_at: at(u32::from(roll - 28) * 20) },
            _ => Command::StopChrono(None),
        };
        act(battle, id, command, second)
    }
}

/// The documented order, worked out again from the battle's own timestamps.
fn sort_key(battle: &Battle, index: usize) -> Option<(i64, i64)> {
    let player = &battle.players[index];
    let end = battle.close.unwrap().at;
    let start = player.started_at?;
    let seconds =
        ((player.stopped_at.unwrap_or(end).0 - start.0) / 1000).min(battle.launch.unwrap().timer_seconds.into());
    let links = player.links.len() as i64;
    Some(match battle.setup.contest {
        Contest::Standalone(Criterion::Duration) => (seconds, links),
        Contest::Standalone(Criterion::Links) => (links, seconds),
        Contest::Standalone(Criterion::Mix) => (seconds + 30 * links, seconds),
        Contest::Standalone(Criterion::Fastest) => player.stopped_at.map_or((0, 0), |_| (1, -seconds)),
        Contest::PveLink(_) => (seconds, 0),
        Contest::MinesRace(_) => (player.board.as_ref().unwrap().opened().into(), 0),
    })
}

proptest! {
    #![proptest_config(test_runner::Config {
        rng_seed: test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        cases: 400,
        ..test_runner::Config::default()
    })]

    #[test]
    fn any_sequence_of_actions_keeps_to_the_rules(
        number in 0..6usize,
        hide_scores: bool,
        steps in vec((1..=4i64, 0..40u8, 0..15u32), 0..80),
    ) {
        let mut battle = lobby_for(contest(number), 2);
        battle.setup.timer = TimerRange { min_seconds: 30, max_seconds: 200 };
        battle.setup.hide_scores = hide_scores;
        let mut second = 0;
        for (id, roll, pause) in steps {
            second += pause;
            battle.settle(at(second));
            let before = battle.clone();
            let send = action(&battle, id, roll, second);
            if send(&mut battle).is_err() || before.close.is_some() {
                prop_assert_eq!(&battle, &before, "a refusal or a closed battle changed something");
            }
            let mut retried = battle.clone();
            _ = send(&mut retried);
            prop_assert_eq!(&retried, &battle, "a retry changed something");

            prop_assert!(battle.players.len() <= 3);
            prop_assert!(battle.players.first().is_none_or(|earliest| earliest.member == battle.host));
            prop_assert!(before.launch.is_none() || before.launch == battle.launch);
            prop_assert!(battle.launch.is_none_or(|launch| (30..=200).contains(&launch.timer_seconds)));
            prop_assert_eq!(battle.due_at(at(second)).is_some_and(|due| due > at(second)), battle.close.is_none());
            let is_barred = before.removed.contains(&MemberId(id)) && !before.invited.contains(&MemberId(id));
            prop_assert!(!is_barred || battle.index_of(MemberId(id)).is_err());
            for (earlier, later) in before.players.iter().zip(&battle.players).filter(|_| before.launch.is_some()) {
                let run = before.progress(earlier, at(second)).0;
                prop_assert!(!run.is_over() || earlier == later, "a finished run changed");
                prop_assert!(run == RunStatus::Running || earlier.links == later.links);
                let listed_at = |link: &LinkId| at((link.0 as u32 - 28) * 20);
                prop_assert!(later.links.iter().all(|link| listed_at(link) <= battle.launch.unwrap().at));
            }
            let seen = spectated(&battle, second);
            let message = serde_json::to_string(&seen).unwrap();
            for secret in ["Player", "user_id", "ABC234", "ecret", "token", "seed", "\"open\""] {
                prop_assert!(!message.contains(secret), "{} is in {}", secret, message);
            }
            let has_scores = !hide_scores || seen.status == Status::Finished;
            prop_assert!(seen.participants.iter().all(|one| one.score.is_some() == has_scores));
        }

        battle.settle(at(second + 5 * 3600));
        let end = spectated(&battle, second + 5 * 3600);
        let firsts = end.participants.iter().filter(|one| one.rank == Some(1)).count();
        prop_assert!(end.ending.is_some());
        prop_assert_eq!(end.status == Status::Finished, end.participants.iter().any(|one| one.started_at.is_some()));
        let has_finisher = end.participants.iter().any(|one| one.run == RunStatus::Finished);
        prop_assert_eq!(end.is_tie, firsts > 1 && (has_finisher || end.criterion != Some(Criterion::Fastest)));
        prop_assert!(end.winner_seat.is_none() || firsts == 1);
        for (index, one) in end.participants.iter().enumerate().filter(|_| end.status == Status::Finished) {
            let better = (0..battle.players.len()).filter(|&other| sort_key(&battle, other) > sort_key(&battle, index));
            prop_assert_eq!(one.rank, Some(1 + better.count()));
            prop_assert!(one.duration_seconds <= end.timer_seconds);
        }
    }
}

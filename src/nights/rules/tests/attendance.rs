use super::{NOW, add, member, night, pair, store};
use crate::{
    base::MemberId,
    nights::rules::{Answer::*, Kind, Night, NightError, PLAYERS_MAX, Phase, PlayerId, Status, Who},
};

fn queue(night: &Night) -> [Vec<i64>; 2] {
    let (seated, waiting) = night.expected();
    [seated, waiting].map(|members| members.iter().map(|member| member.0).collect())
}

#[test]
fn seats_go_in_the_order_of_the_answers() {
    let mut night = night(Kind::Swiss, 0);
    night.plan.seats = Some(2);
    for (id, answer) in [(1, Yes), (2, Maybe), (3, Yes), (4, Yes), (2, Yes), (1, Yes)] {
        night.answer(&member(id), answer, NOW).unwrap();
    }
    assert_eq!(queue(&night), [vec![1, 3], vec![4, 2]]);
    night.answer(&member(1), No, NOW).unwrap();
    night.answer(&member(1), Yes, NOW).unwrap();
    assert_eq!(queue(&night), [vec![3, 4], vec![2, 1]]);
    assert_eq!(night.check_in(&member(2), NOW), Err(NightError::NoSeatLeft));
    night.check_in(&member(4), NOW).unwrap();
    assert_eq!((queue(&night), night.seats_taken()), ([vec![3], vec![2, 1]], 2));
    store(&mut night);
    night.set_playing(MemberId(4), false, NOW).unwrap();
    [2, 3].into_iter().for_each(|id| night.check_in(&member(id), NOW).unwrap());
    assert_eq!(night.set_playing(MemberId(4), true, NOW), Err(NightError::NoSeatLeft));
}

#[test]
fn a_walk_in_is_known_by_name_until_linked() {
    let mut night = night(Kind::Swiss, 1);
    let walk_in = |name| Who::walk_in(name).unwrap();
    night.add_player(walk_in(" player  7")).unwrap();
    store(&mut night);
    assert_eq!(night.add_player(walk_in("PLAYER 7")), Err(NightError::NameTaken("player 7".into())));
    assert_eq!(night.check_in(&member(7), NOW), Err(NightError::WalkInHasYourName));
    assert_eq!(night.identify(PlayerId(2), Who::member(&member(1))), Err(NightError::NameTaken("Player 1".into())));
    night.identify(PlayerId(2), Who::member(&member(7))).unwrap();
    night.set_playing(MemberId(7), false, NOW).unwrap();
    night.check_in(&member(7), NOW).unwrap();
    assert_eq!(night.present().count(), 2);
    pair(&mut night, &[&[1]]);
    assert_eq!(night.remove_player(PlayerId(1)), Err(NightError::HasPlayed("Player 1".into())));
    night.remove_player(PlayerId(2)).unwrap();
    assert_eq!(night.players.len(), 1);
}

#[test]
fn a_night_has_a_largest_size() {
    let mut night = night(Kind::Swiss, PLAYERS_MAX - 1);
    add(&mut night);
    assert_eq!(night.add_player(Who::walk_in("Late").unwrap()), Err(NightError::TooManyPlayers));
    assert_eq!(night.check_in(&member(999), NOW), Err(NightError::TooManyPlayers));
    let rounds = [2, 8, 9, 32, 33, 64, 65, 256].map(|players| night.plan.rounds_for(players));
    assert_eq!(rounds, [3, 3, 5, 5, 6, 6, 7, 8]);
}

#[test]
fn a_night_that_nobody_finishes_ends_by_itself() {
    let mut night = night(Kind::Swiss, 2);
    let hours = |hours: i64| crate::base::Timestamp(NOW.0 + hours * 3_600_000);
    assert_eq!(
        [-2, -1, 11, 12].map(|at| night.phase(hours(at))),
        [Phase::Planned, Phase::UnderWay, Phase::UnderWay, Phase::Over]
    );
    assert_eq!(night.answer(&member(3), Yes, hours(12)), Err(NightError::Over));
    // Its organiser can still enter it from paper.
    night.pair(1, &super::seating(&[&[1], &[2]]), hours(100)).unwrap();
    assert_eq!([111, 112].map(|at| night.phase(hours(at))), [Phase::UnderWay, Phase::Over]);
    night.set_status(Status::Cancelled, NOW).unwrap();
    assert_eq!(night.check_in(&member(3), NOW), Err(NightError::Cancelled));
}

#[test]
fn a_walk_in_takes_no_seat_that_was_promised() {
    let mut night = night(Kind::Swiss, 0);
    night.plan.seats = Some(3);
    (1..=4).for_each(|id| night.answer(&member(id), Yes, NOW).unwrap());
    night.add_player(Who::walk_in("Zoé").unwrap()).unwrap();
    night.check_in(&member(3), NOW).unwrap();
    assert_eq!(queue(&night), [vec![1, 2], vec![4]]);
    night.answer(&member(1), No, NOW).unwrap();
    assert_eq!(queue(&night), [vec![2], vec![4]]);
}

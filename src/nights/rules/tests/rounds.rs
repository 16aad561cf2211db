use super::{NOW, night, pair, play, score, seating, store};
use crate::{
    base::MemberId,
    nights::rules::{Draft, Kind, NightError::*, PlayerId, Spot, Status},
};

#[test]
fn a_second_report_confirms_or_contests_and_the_organiser_has_the_last_word() {
    let mut night = night(Kind::Swiss, 4);
    let tables = pair(&mut night, &[&[1, 2], &[3, 4]]);
    assert_eq!(night.may_pair(2), Err(NoResult(vec![1, 2])));
    assert_eq!(night.report(MemberId(3), tables[0], score(&[2, 0]), NOW), Err(NotAtTable));
    night.report(MemberId(1), tables[0], score(&[2, 0]), NOW).unwrap();
    night.report(MemberId(2), tables[0], score(&[2, 1]), NOW).unwrap();
    night.report(MemberId(3), tables[1], score(&[1, 1]), NOW).unwrap();
    assert_eq!((night.tables[0].result(), night.may_pair(2)), (Some(&score(&[2, 0])), Err(Contested(1))));
    assert_eq!(night.set_status(Status::Finished, NOW), Err(Contested(1)));
    night.report(MemberId(1), tables[0], score(&[2, 1]), NOW).unwrap();
    assert_eq!(night.may_pair(2), Ok(true));
    for player in [2, 1] {
        let mut night = night.clone();
        night.report(MemberId(player), tables[0], score(&[0, 2]), NOW).unwrap();
        assert_eq!((night.tables[0].result(), night.may_pair(2)), (Some(&score(&[2, 1])), Err(Contested(1))));
    }
    night.rule(tables[0], score(&[0, 2])).unwrap();
    assert_eq!(night.report(MemberId(1), tables[0], score(&[2, 1]), NOW), Err(Ruled));

    pair(&mut night, &[&[1, 3], &[2, 4]]);
    assert_eq!(night.report(MemberId(4), tables[1], score(&[1, 1]), NOW), Ok(()));
    assert_eq!(night.report(MemberId(4), tables[1], score(&[0, 2]), NOW), Err(RoundClosed));
    assert_eq!(night.clear_result(tables[1]), Err(NotTheLatestRound(1)));
    assert_eq!(night.rule(tables[1], score(&[2])), Err(ScoreLength(2)));
}

#[test]
fn a_seating_that_cannot_be_played_is_refused() {
    let mut night = night(Kind::Swiss, 4);
    night.set_dropped(PlayerId(4), true).unwrap();
    for (tables, refusal) in [
        (&[&[1_i64, 2, 3][..]][..], TableSize(Kind::Swiss)),
        (&[&[1, 2], &[]], TableSize(Kind::Swiss)),
        (&[&[1, 2], &[2]], SeatedTwice("Player 2".into())),
        (&[&[1, 4]], HasDropped("Player 4".into())),
        (&[&[1, 9]], NoSuchPlayer),
        (&[], NobodySeated),
    ] {
        assert_eq!(night.pair(1, &seating(tables), NOW), Err(refusal));
    }
    assert_eq!(night.pair(2, &seating(&[&[1, 2]]), NOW), Err(NotTheNextRound(1)));
    pair(&mut night, &[&[1, 2]]);
    assert_eq!(night.pair(1, &seating(&[&[1, 2]]), NOW), Ok(()));
    assert_eq!(night.pair(1, &seating(&[&[1, 3]]), NOW), Err(AlreadyPaired(1)));
    assert_eq!(super::night(Kind::Casual, 4).may_pair(1), Err(HasNoRounds));
}

#[test]
fn a_swap_leaves_the_other_tables_as_they_are() {
    let mut night = night(Kind::Swiss, 8);
    let before = pair(&mut night, &[&[1, 2], &[3, 4], &[5, 6], &[7]]);
    night.rule(before[1], score(&[2, 0])).unwrap();
    assert_eq!(night.reseat(1, &seating(&[&[1, 3], &[2, 4]])), Err(HasResult(2)));
    assert_eq!(night.take_back(1), Err(HasResult(2)));

    let mut draft = Draft::of(&night.for_member(Default::default(), NOW), 1);
    draft.swap(Spot::Seat { table: 0, seat: 1 }, Spot::Seat { table: 1, seat: 0 });
    draft.swap(Spot::Bench(Some(PlayerId(8))), draft.next_free_seat().unwrap());
    night.reseat(1, &draft.seating()).unwrap();
    store(&mut night);
    let tables: Vec<_> = night.tables.iter().map(|table| table.players.clone()).collect();
    assert_eq!(tables, seating(&[&[3, 4], &[1, 5], &[2, 6], &[7, 8]]));
    assert_eq!(night.tables.iter().map(|table| table.number).collect::<Vec<_>>(), [2, 1, 3, 4]);
    // A phone that still shows the old table.
    assert_eq!(night.report(MemberId(1), before[0], score(&[2, 0]), NOW), Err(NoSuchTable));

    night.clear_result(before[1]).unwrap();
    assert_eq!([night.take_back(1), night.take_back(1)], [Ok(()), Ok(())]);
    assert_eq!(night.round(), 0);
}

#[test]
fn a_rematch_and_a_second_bye_are_marked() {
    let mut night = night(Kind::Swiss, 5);
    play(&mut night, &[(&[1, 2], &[2, 0]), (&[3], &[])]);
    pair(&mut night, &[&[2, 1], &[3], &[4], &[5]]);
    assert_eq!(night.tables_of(2).map(|table| table.is_repeat).collect::<Vec<_>>(), [true, true, false, false]);
}

#[test]
fn a_late_player_does_not_lengthen_the_night() {
    let mut night = night(Kind::Swiss, 8);
    pair(&mut night, &[&[1, 2], &[3, 4], &[5, 6], &[7, 8]]);
    super::add(&mut night);
    assert_eq!(night.planned_rounds(), 3);
}

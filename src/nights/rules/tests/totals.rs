use super::{night, pair, play, store};
use crate::{
    base::{Day, MemberId},
    decks::rules::DeckId,
    nights::rules::{
        History, Kind, NamedDeck, Night, NightError, Score, SeasonTerms, Tally, TieBreak, Who, parse_place_points,
    },
};

fn figures(night: &Night) -> Vec<(i64, u32, u32, [String; 3])> {
    let standings = night.standings().into_iter();
    let rates = |rates: [f64; 3]| rates.map(|rate| format!("{rate:.3}"));
    standings
        .map(|each| (each.player.player_id.0, each.rank, each.points, rates([each.omw, each.gw, each.ogw])))
        .collect()
}

#[test]
fn a_bye_a_draw_and_a_drop_count_as_the_rules_say() {
    let mut night = night(Kind::Swiss, 3);
    play(&mut night, &[(&[1, 2], &[2, 1]), (&[3], &[])]);
    let tables = pair(&mut night, &[&[1, 3]]);
    night.rule(tables[0], Score { wins: vec![0, 0], draws: 3 }).unwrap();
    let expected = [
        (3, 1, 4, ["0.667", "0.600", "0.500"]),
        (1, 2, 4, ["0.500", "0.500", "0.467"]),
        (2, 3, 0, ["0.667", "0.333", "0.500"]),
    ];
    assert_eq!(figures(&night), expected.map(|(id, rank, points, rates)| (id, rank, points, rates.map(String::from))));
    let standings = night.standings();
    assert_eq!(standings[0].decided_by(&standings[1]), Some(TieBreak::OpponentMatchWins));
}

#[test]
fn pods_take_the_organisers_points_and_equals_share_a_rank() {
    let mut night = night(Kind::Pods, 7);
    play(&mut night, &[(&[1, 2, 3, 4], &[0, 1, 0, 0]), (&[5, 6, 7], &[0, 0, 0])]);
    let ranks =
        |night: &Night| figures(night).into_iter().map(|(id, rank, points, _)| (id, rank, points)).collect::<Vec<_>>();
    assert_eq!(ranks(&night), [(2, 1, 5), (5, 2, 1), (6, 2, 1), (7, 2, 1), (1, 5, 0), (3, 5, 0), (4, 5, 0)]);
    (night.plan.pod_points.win, night.plan.pod_points.draw) = (4, 2);
    assert_eq!(ranks(&night)[..2], [(2, 1, 4), (5, 2, 2)]);
}

#[test]
fn a_season_counts_each_players_best_nights() {
    let won_by = |wins: &[u32], walk_in| {
        let mut night = night(Kind::Swiss, 2);
        night.add_player(Who::walk_in(walk_in).unwrap()).unwrap();
        store(&mut night);
        play(&mut night, &[(&[1, 2], wins)]);
        night
    };
    let nights = [won_by(&[2, 0], "Zoé"), won_by(&[0, 2], "zoe"), won_by(&[2, 1], "Max"), night(Kind::Casual, 2)];
    let terms = SeasonTerms {
        title: "Winter".into(),
        first_day: Day(20270101),
        last_day: Day(20270331),
        place_points: parse_place_points("10, 7 ;5").unwrap(),
        attendance_points: 1,
        best_nights: Some(2),
    };
    let rows: Vec<_> =
        terms.rows(&nights).into_iter().map(|row| (row.rank, row.name, row.points, row.nights)).collect();
    let expected = [
        (1, "Player 1", 22, vec![11, 11, 8, 1]),
        (2, "Player 2", 19, vec![11, 8, 8, 1]),
        (3, "Zoé", 2, vec![1, 1]),
        (4, "Max", 1, vec![1]),
    ];
    assert_eq!(rows, expected.map(|(rank, name, points, nights)| (rank, name.to_owned(), points, nights)));
    assert_eq!(parse_place_points("10, 7.5"), Err(NightError::PlacePoints));
    assert_eq!(SeasonTerms { place_points: vec![2, 5], ..terms.clone() }.checked(), Err(NightError::PlacePoints));
    assert_eq!(SeasonTerms { last_day: Day(20261231), ..terms }.checked(), Err(NightError::SeasonDates));
}

#[test]
fn a_members_history_is_told_from_their_side() {
    let mut duels = night(Kind::Swiss, 3);
    duels.name_deck(&super::member(2), Some(NamedDeck { id: DeckId(1), name: "Burn".into() }), super::NOW).unwrap();
    play(&mut duels, &[(&[1, 2], &[1, 2]), (&[3], &[])]);
    play(&mut duels, &[(&[1, 3], &[2, 0]), (&[2], &[])]);
    let mut pods = night(Kind::Pods, 3);
    play(&mut pods, &[(&[1, 2, 3], &[1, 0, 0])]);
    let history = History::of(MemberId(2), &[duels, pods], Day::of);
    let tally = |won, drawn, lost| Tally { won, drawn, lost };
    assert_eq!((history.attended, history.matches), (2, tally(1, 0, 1)));
    assert_eq!(history.decks, [("Burn".to_owned(), tally(1, 0, 0))]);
    assert_eq!((history.nights[0].rank, &history.nights[0].matches[0].score.wins), (Some(1), &vec![2, 1]));
    let rivals: Vec<_> = history.head_to_head.iter().map(|rival| (rival.name.as_str(), rival.matches)).collect();
    assert_eq!(rivals, [("Player 1", tally(1, 0, 1)), ("Player 3", tally(0, 1, 0))]);
}

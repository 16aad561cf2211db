//! Pixel art, drawn here as text and rendered as one SVG path for each colour.

use crate::{base::text::lang, mines::text};
use leptos::prelude::*;

const BOMB: &[&str] = &[
    "..............y..y..",
    "................y...",
    "............ff.yoy.y",
    "...........f..fooo..",
    "..........f....yoy..",
    ".......#####..y....y",
    ".......#ggg#....y...",
    ".....#########......",
    "...##ggggggggg##....",
    "..#gggggggggggdd#...",
    "..#ggwwggggggggd#...",
    ".#ggwwwggggggggdd#..",
    ".#ggwwgggggggggdd#..",
    ".#gggggggggggggdd#..",
    ".#ggggg##ggg##gdd#..",
    ".#ggggg##ggg##gdd#..",
    ".#ggggggggggggddd#..",
    "..#dggggg###gddd#...",
    "..#ddgggggggdddd#...",
    "...##ddddddddd##....",
    ".....#########......",
];

const ENGLISH_NAME: &[&str] = &[
    "##...##.####.##..##.#####..#####.##...##.#####.#####.#####..#####.#####.",
    "###.###..##..###.##.##....##.....##...##.##....##....##..##.##....##..##",
    "#######..##..######.##....##.....##...##.##....##....##..##.##....##..##",
    "##.#.##..##..##.###.####...####..##.#.##.####..####..#####..####..#####.",
    "##...##..##..##..##.##........##.#######.##....##....##.....##....##.##.",
    "##...##..##..##..##.##........##.###.###.##....##....##.....##....##..##",
    "##...##.####.##..##.#####.#####..##...##.#####.#####.##.....#####.##..##",
];

const FRENCH_NAME: &[&str] = &[
    ".........##.........................................",
    "........##..........................................",
    "....................................................",
    "#####..#####.##...##.####.##..##.#####.##..##.#####.",
    "##..##.##....###.###..##..###.##.##....##..##.##..##",
    "##..##.##....#######..##..######.##....##..##.##..##",
    "##..##.####..##.#.##..##..##.###.####..##..##.#####.",
    "##..##.##....##...##..##..##..##.##....##..##.##.##.",
    "##..##.##....##...##..##..##..##.##....##..##.##..##",
    "#####..#####.##...##.####.##..##.#####..####..##..##",
];

const BOMB_COLORS: &[(char, &str)] =
    &[('#', "outline"), ('g', "green"), ('d', "shade"), ('w', "shine"), ('f', "fuse"), ('o', "flame"), ('y', "spark")];

#[component]
pub fn Logo() -> impl IntoView {
    view! {
        <h1 class="mines-logo">
            <span class="visually-hidden">{text::minesweeper()}</span>
            {drawing("mines-logo-bomb", BOMB, BOMB_COLORS)}
            {drawing("mines-logo-name", lang().pick(ENGLISH_NAME, FRENCH_NAME), &[('#', "shine")])}
        </h1>
    }
}

fn drawing(class: &'static str, rows: &[&str], colors: &[(char, &'static str)]) -> AnyView {
    let frame = format!("0 0 {} {}", rows.first().map_or(0, |row| row.len()), rows.len());
    let layers = colors.iter().map(|&(color, name)| {
        view! { <path class=name d=pixels(rows, color)></path> }
    });
    view! {
        <svg class=class viewBox=frame aria-hidden="true">
            {layers.collect_view()}
        </svg>
    }
    .into_any()
}

fn pixels(rows: &[&str], color: char) -> String {
    let mut path = String::new();
    for (y, row) in rows.iter().enumerate() {
        path.extend(row.match_indices(color).map(|(x, _)| format!("M{x} {y}h1v1h-1z")));
    }
    path
}

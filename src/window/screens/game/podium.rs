//! The end of a match, over its last board: the best three, and the awards.

use bevy::prelude::*;

use crate::{
    locale::{Phrase, phrase},
    play::Match,
    replay::Roster,
    versus::honours,
    window::{
        icons::{skin, team_icon},
        layout::cover,
        screen::GamePanel,
        widgets::*,
    },
};

const WIDTH: f32 = 350.0;
/// Of the steps, from the first place to the third.
const HEIGHTS: [f32; 3] = [54.0, 40.0, 28.0];
const SECONDS_APART: f32 = 0.3;

pub(super) fn spawn(commands: &mut Commands, standings: &Match, roster: &Roster) {
    let over_board = Responsive(|layout, node| cover(node, layout.stage()));
    let root = (Name::new("Podium"), column(0.0), over_board, DespawnOnExit(GamePanel::Results));
    let root = commands.spawn(root).id();
    let middle = Node {
        min_height: percent(100),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    let middle = spawn_scroll_area(commands, root, middle);
    commands.entity(middle).with_children(|root| {
        // With a percentage, its height would be measured before its width is limited.
        let fit =
            Responsive(|layout, node| node.width = px(WIDTH.min(layout.stage().width() - 16.0)));
        let frame = (card(Node { border: UiRect::all(px(2)), ..column(8.0) }), Ink(Tone::Accent));
        root.spawn((frame, fit, SlidesIn::default())).with_children(|card| {
            let ranking = standings.ranking();
            card.spawn(Node { align_items: AlignItems::End, ..row(4.0) }).with_children(|steps| {
                for place in [1, 0, 2].into_iter().filter(|&place| place < ranking.len()) {
                    spawn_step(steps, standings, roster, &ranking[place], place);
                }
            });
            card.spawn(column(3.0)).with_children(|list| spawn_honours(list, standings, roster));
        });
    });
}

fn spawn_step(
    steps: &mut ChildSpawnerCommands,
    standings: &Match,
    roster: &Roster,
    side: &[usize],
    place: usize,
) {
    let centred =
        Node { justify_content: JustifyContent::Center, column_gap: px(10), ..wrapping_row(3.0) };
    let is_winner = standings.champions().contains(&side[0]);
    let team = standings.team_of(side[0]);
    let width = px(if team.is_some() && !is_winner { 40 } else { 66 });
    steps.spawn(growing(column(3.0))).with_children(|step| {
        // The winner comes last.
        let entrance = PopsIn::after((HEIGHTS.len() - place) as f32 * SECONDS_APART);
        step.spawn((centred.clone(), entrance)).with_children(|snakes| {
            for &seat in side {
                let snake = picture(skin(roster.look(seat)), width, 2.6);
                let name = (
                    text(TextStyle::Label, roster.name(seat)),
                    TextLayout::justify(Justify::Center),
                );
                snakes.spawn((
                    Node {
                        align_items: AlignItems::Center,
                        max_width: percent(100),
                        ..column(0.0)
                    },
                    children![snake, name],
                ));
            }
        });
        let (fill, ink) =
            if is_winner { (Tone::Accent, Tone::AccentText) } else { (Tone::Surface, Tone::Text) };
        let wins = (
            text(TextStyle::Strong, phrase!("match-wins", wins = standings.wins[side[0]])),
            Ink(ink),
        );
        let block = Node {
            min_height: px(HEIGHTS[place] + if team.is_some() && is_winner { 24.0 } else { 0.0 }),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            ..column(0.0)
        };
        step.spawn((block, Fill(fill), Corners(6.0))).with_children(|block| {
            if let Some(team) = team {
                let name = (text(TextStyle::Label, team.name()), Ink(ink));
                let line = Node {
                    justify_content: JustifyContent::Center,
                    max_width: percent(100),
                    ..wrapping_row(4.0)
                };
                block.spawn((line, children![team_icon(team, 16.0), name]));
            }
            block.spawn(wins);
        });
    });
}

fn spawn_honours(list: &mut ChildSpawnerCommands, standings: &Match, roster: &Roster) {
    for ((honour, seat), number) in honours(&standings.tallies).into_iter().zip(4_u8..) {
        let title = Phrase::keyed("honour", honour);
        let deed = title.clone().attribute("deed").with("name", roster.name(seat));
        let deed =
            text(TextStyle::Small, deed.with("count", honour.figure(&standings.tallies[seat])));
        let title = (text(TextStyle::Label, title), Ink(Tone::Accent));
        list.spawn((
            (row(8.0), PopsIn::after(f32::from(number) * SECONDS_APART)),
            children![
                picture(skin(roster.look(seat)), px(44), 2.4),
                (growing(column(0.0)), children![title, deed])
            ],
        ));
    }
}

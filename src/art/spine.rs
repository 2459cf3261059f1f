//! The line down the middle of a snake, part of the way through a step.
//!
//! A place on it is a number of cells behind the middle of the head's cell. Each cell's piece
//! stays inside that cell, so a wrapping edge needs no care beyond lifting the pen.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{centre, vector};
use crate::rules::{Cell, Direction, GameView, Leapt, SnakeView};

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub cell: Cell,
    pub entered: Direction,
}

impl Link {
    /// Whether the body is in the air here.
    pub fn is_leapt(self, game: GameView) -> bool {
        game.item::<Leapt>(self.cell).is_some()
    }
}

/// From head to tail, with each cell that the body leaps over, and perhaps the one that it has left.
pub(super) fn links_of(snake: SnakeView, has_vacated: bool) -> Vec<Link> {
    let (game, rules) = (snake.game(), snake.game().rules());
    let has_leaps = !game.cells_with::<Leapt>().is_empty();
    let mut links = Vec::<Link>::with_capacity(snake.length() + 1);
    for (cell, segment) in snake.segments().chain(snake.vacated().filter(|_| has_vacated)) {
        if let Some(&Link { entered, .. }) = links.last().filter(|_| has_leaps) {
            let between = Link { cell: rules.size.neighbour(cell, entered, rules.edges), entered };
            links.extend(Some(between).filter(|link| link.is_leapt(game)));
        }
        links.push(Link { cell, entered: segment.entered });
    }
    links
}

#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub at: Vec2,
    /// Toward the head.
    pub forward: Vec2,
}

pub(super) struct Spine {
    /// From head to tail, and then the cell that the tail is leaving.
    pub links: Vec<Link>,
    /// The place of the head's middle: 1 as a step begins, 0 as it ends.
    pub head: f32,
    /// The place of the tail's tip.
    pub tail: f32,
    /// The length that has yet to unroll from there.
    pub coiled: f32,
}

impl Spine {
    pub fn of(snake: SnakeView, glide: f32) -> Self {
        let (game, vacated) = (snake.game(), snake.vacated());
        let links = links_of(snake, vacated.is_some());
        let is_still = snake.crash().is_some() || snake.is_halted() || links.len() < 2;
        let behind = if is_still { 0.0 } else { 1.0 - glide };
        // An end that leaps goes two cells in one step.
        let cells_across =
            |link: Option<&Link>| if link.is_some_and(|it| it.is_leapt(game)) { 2.0 } else { 1.0 };
        let (head, last) = (behind * cells_across(links.get(1)), (links.len() - 1) as f32);
        let tail = match vacated {
            Some(_) => last - (1.0 - behind) * cells_across(links.iter().nth_back(1)),
            None => last,
        };
        let coiled = if snake.coiled() > 0 { snake.coiled() as f32 + behind } else { 0.0 };
        Self { links, head, tail, coiled }
    }

    /// A snake at rest, whose tail is on `cell` and whose body follows these moves.
    pub fn along(mut cell: Cell, moves: &[Direction]) -> Self {
        let mut links = vec![Link { cell, entered: moves[0] }];
        for &entered in moves {
            cell = cell.toward(entered);
            links.push(Link { cell, entered });
        }
        links.reverse();
        Self { links, head: 0.0, tail: moves.len() as f32, coiled: 0.0 }
    }

    /// Whether this link lies beside the one ahead of it, and not across the board.
    pub fn is_joined(&self, link: usize) -> bool {
        let ahead = self.links[link.saturating_sub(1)];
        self.links[link].cell.toward(ahead.entered) == ahead.cell
    }

    /// The radius of the bend in this link, if it has one. A bend starts sharp under the head
    /// and rounds out behind it, so the head keeps to the middle of its lane.
    pub fn bend(&self, link: usize) -> Option<f32> {
        let (into, out) = self.ways(link);
        let radius = (link as f32 - self.head).min(self.tail - link as f32).min(0.5);
        (into.dot(out) == 0.0 && radius > 0.0).then_some(radius)
    }

    pub fn pose_at(&self, place: f32) -> Pose {
        let link = (place.round() as usize).min(self.links.len() - 1);
        self.pose(link, place - link as f32)
    }

    /// `offset` runs from -0.5 on the head's side of the cell to 0.5 on the tail's.
    pub fn pose(&self, link: usize, offset: f32) -> Pose {
        let middle = centre(self.links[link].cell);
        let (into, out) = self.ways(link);
        match self.bend(link).filter(|&radius| offset.abs() < radius) {
            Some(radius) => {
                let (sin, cos) = (FRAC_PI_2 * (radius - offset) / (2.0 * radius)).sin_cos();
                let at = middle + (out * (1.0 - cos) - into * (1.0 - sin)) * radius;
                Pose { at, forward: into * cos + out * sin }
            }
            None => {
                let is_past = offset < 0.0 || (offset == 0.0 && link as f32 >= self.tail);
                let forward = if is_past { out } else { into };
                Pose { at: middle - forward * offset, forward }
            }
        }
    }

    /// The way that a head faces while it is `behind` the middle of this link. It swings round
    /// over the first part of a move.
    pub fn facing(&self, link: usize, behind: f32) -> Vec2 {
        let heading = vector(self.links[link].entered);
        let before = self.links.get(link + 1).map_or(heading, |link| vector(link.entered));
        let turned = EaseFunction::QuadraticOut.sample_clamped((1.0 - behind) / 0.6);
        Vec2::from_angle(before.angle_to(heading) * turned).rotate(before)
    }

    /// The ways the snake goes into this link and out of it.
    fn ways(&self, link: usize) -> (Vec2, Vec2) {
        (vector(self.links[link].entered), vector(self.links[link.saturating_sub(1)].entered))
    }
}

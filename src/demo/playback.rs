//! A demo in time: it steps, animates as a game in the window does, rests and begins again.

use std::time::Duration;

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{piloted::Piloted, scripted::Scripted, source::Source, topic::Topic};
use crate::{
    art::{self, AnimationState, DemoScript, Picture, Scene},
    rules::{Ate, BoardSize, Outcome, Simulation},
    theme::{Palette, Style},
};

/// The eye needs a moment to find the snake before it sets off.
const OPENING_REST: Duration = Duration::from_millis(400);
const CLOSING_REST: Duration = Duration::from_millis(700);
/// After a crash or a win.
const GAME_OVER_REST: Duration = Duration::from_millis(1800);
/// How long ago the crash was, in a still picture of one. Its ripple has gone by then.
const STILL_OF_CRASH: Duration = Duration::from_millis(500);
/// After a stall it does not catch up by more than this.
const LONGEST_ADVANCE: Duration = Duration::from_secs(1);
/// The way to a still picture goes frame by frame, so that its crumbs are where they would be.
const FRAME_TIME: Duration = Duration::from_millis(30);

/// A game that plays itself, over and over.
pub(crate) struct Demo {
    source: Source,
    playthrough: Playthrough,
}

/// One game, from its beginning until the demo loops.
struct Playthrough {
    game: Simulation,
    meals: MessageCursor<Ate>,
    /// Since the last step, or else the beginning.
    elapsed: Duration,
    has_stepped: bool,
    smooth: AnimationState,
    /// The same instant, for a theme that moves a whole cell at a time.
    in_dots: AnimationState,
}

impl Demo {
    /// Stopped at its most telling instant, so that it is a good still picture too.
    pub fn of(topic: Topic) -> Self {
        let scripted = Scripted::new(topic);
        let still_steps = scripted.still_steps;
        let mut demo = Self::new(Source::Scripted(Box::new(scripted)));
        let Self { source, playthrough } = &mut demo;
        while playthrough.game.view().progress().steps < still_steps
            && source.has_moves(&playthrough.game)
        {
            playthrough.step(source);
            let progress = playthrough.game.view().progress();
            let shown = if progress.is_over() { STILL_OF_CRASH } else { progress.step_time };
            while playthrough.elapsed < shown {
                playthrough.animate(FRAME_TIME.min(shown - playthrough.elapsed));
            }
        }
        demo
    }

    /// A computer player on an open board, already some way in. It starts over with another seed
    /// before the snake crowds the board. The sides are brought within what the window shows.
    pub fn autopilot(size: BoardSize, seed: u64) -> Self {
        Self::new(Source::Piloted(Box::new(Piloted::new(size, seed))))
    }

    fn new(mut source: Source) -> Self {
        Self { playthrough: Playthrough::new(source.begin()), source }
    }

    /// Plays on, and loops after a short rest. True if a step was taken or it began again. A smooth
    /// theme's picture also changes between steps.
    pub fn advance(&mut self, by: Duration) -> bool {
        let (mut left, mut has_changed) = (by.min(LONGEST_ADVANCE), false);
        loop {
            let has_moves = self.source.has_moves(&self.playthrough.game);
            let wait = self.playthrough.wait(has_moves).saturating_sub(self.playthrough.elapsed);
            self.playthrough.animate(left.min(wait));
            if left <= wait {
                return has_changed;
            }
            (left, has_changed) = (left - wait, true);
            if has_moves {
                self.playthrough.step(&mut self.source);
            } else {
                self.playthrough = Playthrough::new(self.source.begin());
            }
        }
    }

    pub fn scene<'a>(&'a self, palette: &'a Palette) -> Scene<'a> {
        let Playthrough { game, smooth, in_dots, .. } = &self.playthrough;
        let animation = if palette.style == Style::Smooth { smooth } else { in_dots };
        Scene::new(game.view(), palette, animation)
    }

    /// Opaque, and made for 5:3. A square one shows the middle of the board.
    pub fn picture(&self, palette: &Palette, size: UVec2) -> Picture {
        let script = match &self.source {
            Source::Scripted(scripted) => &scripted.script,
            Source::Piloted(_) => &DemoScript::DEFAULT,
        };
        art::demo_picture(self.scene(palette), script, size)
    }
}

impl Playthrough {
    fn new(game: Simulation) -> Self {
        let meals = game.world().resource::<Messages<Ate>>().get_cursor_current();
        let smooth = AnimationState { calm: false, ..default() };
        let in_dots = smooth.clone();
        Self { game, meals, elapsed: Duration::ZERO, has_stepped: false, smooth, in_dots }
    }

    /// How long it is from the last step to the next, or to the next playthrough.
    fn wait(&self, has_moves: bool) -> Duration {
        let progress = self.game.view().progress();
        match (self.has_stepped, has_moves) {
            (_, false) if progress.is_over() => GAME_OVER_REST,
            (_, false) => progress.step_time + CLOSING_REST,
            (false, true) => OPENING_REST,
            (true, true) => progress.step_time,
        }
    }

    fn step(&mut self, source: &mut Source) {
        source.step(&mut self.game);
        (self.elapsed, self.has_stepped) = (Duration::ZERO, true);
    }

    fn animate(&mut self, by: Duration) {
        self.elapsed += by;
        let progress = self.game.view().progress();
        let meals = Vec::from_iter(self.meals.read(self.game.world().resource()).copied());
        let part = self.elapsed.div_duration_f32(progress.step_time).min(1.0);
        let glide = if self.has_stepped { part } else { 1.0 };
        for (animation, glide) in [(&mut self.smooth, glide), (&mut self.in_dots, 1.0)] {
            animation.glide = glide;
            animation.seconds += by.as_secs_f32();
            animation.since_end = progress.is_over().then_some(self.elapsed.as_secs_f32());
            animation.celebrates = progress.outcome == Some(Outcome::Won);
            animation.follow_meals(meals.iter().copied(), progress.steps);
        }
    }
}

//! The parameter of the systems that decide a step.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{GameView, Stride};

/// Changes the strides, and reads all else through a [`GameView`]. So a step and a
/// [preview](super::SnakeView::preview) are worked out by the same functions.
#[derive(SystemParam)]
pub(super) struct Strides<'w, 's> {
    parts: ParamSet<'w, 's, (GameView<'w>, Query<'w, 's, &'static mut Stride>)>,
    copies: Local<'s, Vec<Stride>>,
}

impl Strides<'_, '_> {
    pub fn change_each(&mut self, change: impl Fn(GameView, &mut Stride)) {
        self.change_all(|game, strides| strides.iter_mut().for_each(|stride| change(game, stride)));
    }

    pub fn change_all(&mut self, change: impl FnOnce(GameView, &mut [Stride])) {
        self.copies.extend(self.parts.p1().iter());
        change(self.parts.p0(), &mut self.copies);
        for (mut stride, copy) in self.parts.p1().iter_mut().zip(self.copies.drain(..)) {
            *stride = copy;
        }
    }
}

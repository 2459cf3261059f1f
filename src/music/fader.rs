//! A level that moves toward its target at a steady rate.

#[derive(Clone, Copy)]
pub(super) struct Fader {
    pub level: f32,
    pub target: f32,
    /// Seconds from 0 to 1, and from 1 to 0.
    rise: f32,
    fall: f32,
}

impl Fader {
    pub const fn silent(rise: f32, fall: f32) -> Self {
        Self { level: 0.0, target: 0.0, rise, fall }
    }

    pub fn switch(&mut self, is_on: bool) {
        self.target = f32::from(is_on);
    }

    /// It has nothing to let through, now or later.
    pub fn is_off(&self) -> bool {
        self.level == 0.0 && self.target == 0.0
    }

    pub fn skip_to_target(&mut self) {
        self.level = self.target;
    }

    pub fn advance(&mut self, seconds: f32) {
        let (least, most) = (self.level - seconds / self.fall, self.level + seconds / self.rise);
        self.level = self.target.clamp(least, most);
    }
}

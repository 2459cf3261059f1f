//! The sound effects. They are written in steps of a scale, so that they fit whatever tune is on.

use super::{
    clip::{Beep, Clip},
    key::{Key, Pitch},
};

/// G5. Eating chimes from here up, over the tunes' melodies.
pub(super) const LOWEST_CHIME: Pitch = 79;
/// How far a streak and a line climb, each in its own scale.
const TOP_OF_STREAK: usize = 8;
const TOP_OF_LINE: u32 = 18;

/// Something to be heard.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sound {
    Turn,
    Eat {
        streak: u8,
    },
    /// An apple of Rush, by its place in the line, and the multiplier.
    Line {
        place: u32,
        multiplier: u32,
    },
    CleanLine,
    Graze,
    Raised {
        multiplier: u32,
    },
    Dropped,
    /// One of the last seconds, by how many are left.
    Second(u32),
    TimeUp,
    BonusAppeared,
    BonusTaken,
    Poison,
    KeyTaken,
    DoorOpened,
    GatesFlipped,
    ExitOpened,
    BossAttacks,
    BossBitten,
    Crash,
    Win,
    Award,
    MenuMove,
    MenuChoose,
}

impl Sound {
    /// Step 0 is the key's tonic, 2 its third, 4 its fifth and 7 its octave.
    pub fn clip(self, key: Key) -> Clip {
        let beep = |step, seconds, loudness| Beep::new(key.step(step), seconds, loudness);
        let slide =
            |from, to, seconds, loudness| beep(from, seconds, loudness).sliding_to(key.step(to));
        let run = |steps: &[i32], gap: f32, seconds, loudness| {
            let nth = |(place, &step)| beep(step, seconds, loudness).after(place as f32 * gap);
            Vec::from_iter(steps.iter().enumerate().map(nth))
        };
        Clip(match self {
            Self::Turn => vec![slide(-10, -12, 0.05, 0.13)],
            Self::Eat { streak } => {
                let streak = usize::from(streak).min(TOP_OF_STREAK);
                let scale = Vec::from_iter(key.pentatonic_from(LOWEST_CHIME - 12).take(streak + 6));
                let gulp = Beep::new(scale[streak], 0.07, 0.35).sliding_to(scale[streak + 2]);
                // The ear is keener the higher it goes.
                let chime = Beep::new(scale[streak + 5], 0.18, 0.3 - 0.012 * streak as f32);
                vec![gulp, chime.after(0.04)]
            }
            Self::Line { place, multiplier } => {
                let step = (place + multiplier / 2).min(TOP_OF_LINE) as i32;
                vec![beep(step, 0.13, 0.3 - 0.007 * step as f32), beep(step - 7, 0.06, 0.12)]
            }
            Self::CleanLine => run(&[4, 7, 9, 11], 0.035, 0.22, 0.13),
            Self::Graze => vec![slide(18, 21, 0.045, 0.09)],
            Self::Raised { multiplier } => {
                let step = multiplier as i32 - 7;
                vec![slide(step, step + 7, 0.3, 0.22)]
            }
            Self::Dropped => vec![slide(-3, -10, 0.22, 0.2)],
            Self::Second(left) => run(&[if left > 3 { 7 } else { 11 }; 2], 0.07, 0.06, 0.22),
            Self::TimeUp => run(&[7, 4, 2, 0, -7], 0.09, 0.6, 0.22),
            Self::BonusAppeared => run(&[11, 9, 11, 14], 0.07, 0.18, 0.14),
            Self::BonusTaken => run(&[0, 2, 4, 7, 9], 0.05, 0.25, 0.26),
            Self::Poison => run(&[-4, -6, -8], 0.07, 0.16, 0.3),
            Self::KeyTaken => run(&[11, 14, 11, 14], 0.04, 0.14, 0.17),
            // The latch comes after the key's jingle, and then the door swings.
            Self::DoorOpened => vec![
                slide(-7, -10, 0.06, 0.3).after(0.14),
                slide(-3, 4, 0.26, 0.2).after(0.2),
                beep(7, 0.3, 0.16).after(0.36),
            ],
            Self::GatesFlipped => {
                vec![slide(7, 4, 0.035, 0.26), slide(0, -3, 0.09, 0.3).after(0.06)]
            }
            // It ends on the fifth, as a call that `Win` answers. It lets the last apple go first.
            Self::ExitOpened => {
                run(&[4, 7, 8, 11], 0.09, 0.5, 0.17).into_iter().map(|it| it.after(0.15)).collect()
            }
            // A rattle, as a warning.
            Self::BossAttacks => run(&[5, 4, 5, 4, 5, 4, 5, 4], 0.04, 0.06, 0.22),
            Self::BossBitten => vec![
                slide(0, -14, 0.16, 0.38),
                slide(11, 4, 0.05, 0.2),
                beep(4, 0.2, 0.22).after(0.1),
                beep(7, 0.35, 0.24).after(0.18),
            ],
            Self::Crash => vec![
                slide(-14, -21, 0.4, 0.42),
                slide(-10, -22, 0.22, 0.2),
                slide(-2, -19, 0.06, 0.18),
            ],
            // The motif that all the tunes share, and then home.
            Self::Win => run(&[-3, 0, 1, 2, 1, 4, 7], 0.11, 0.45, 0.25),
            Self::Award => run(&[7, 11, 14], 0.06, 0.4, 0.16),
            Self::MenuMove => vec![beep(4, 0.05, 0.11)],
            Self::MenuChoose => run(&[4, 7], 0.045, 0.09, 0.17),
        })
    }
}

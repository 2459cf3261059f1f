//! Every sound is a few notes, computed as they are played.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;
use rodio::{ChannelCount, SampleRate, Source};

const RATE: u32 = 44_100;
/// Seconds. Long enough that a note's start does not click.
const ATTACK: f32 = 0.004;
/// The highest notes of the scale that a streak and a line reach.
const TOP_OF_STREAK: u32 = 8;
const TOP_OF_LINE: u32 = 18;

/// A note of the major pentatonic scale, in semitones, so that a streak is a tune.
fn pentatonic(degree: u32) -> f32 {
    (12 * (degree / 5) + [0, 2, 4, 7, 9][degree as usize % 5]) as f32
}

#[derive(Message, Debug, Clone, Copy)]
pub(super) enum Sound {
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
    Crash,
    Win,
    Award,
    MenuMove,
    MenuChoose,
}

impl Sound {
    pub fn clip(self) -> Clip {
        let run = |pitches: &[f32], gap: f32, seconds: f32, loudness: f32| {
            let note = |(place, &pitch)| Note {
                start: place as f32 * gap,
                ..Note::new(pitch, seconds, loudness)
            };
            pitches.iter().enumerate().map(note).collect()
        };
        Clip(match self {
            Self::Turn => vec![Note::new(-17.0, 0.05, 0.13).sliding(-3.0)],
            Self::Eat { streak } => {
                let pitch = pentatonic(u32::from(streak).min(TOP_OF_STREAK)) - 5.0;
                let chime = Note { start: 0.04, ..Note::new(pitch + 7.0, 0.16, 0.3) };
                vec![Note::new(pitch - 5.0, 0.07, 0.35).sliding(5.0), chime]
            }
            Self::Line { place, multiplier } => {
                let pitch = pentatonic((place + multiplier / 2).min(TOP_OF_LINE)) - 24.0;
                vec![Note::new(pitch, 0.13, 0.3), Note::new(pitch + 12.0, 0.06, 0.08)]
            }
            Self::CleanLine => run(&[7.0, 12.0, 16.0, 19.0], 0.035, 0.22, 0.13),
            Self::Graze => vec![Note::new(31.0, 0.045, 0.09).sliding(5.0)],
            Self::Raised { multiplier } => {
                vec![Note::new(pentatonic(multiplier) - 24.0, 0.3, 0.22).sliding(12.0)]
            }
            Self::Dropped => vec![Note::new(-8.0, 0.22, 0.2).sliding(-9.0)],
            Self::Second(left) => run(&[if left > 3 { 12.0 } else { 19.0 }; 2], 0.07, 0.06, 0.22),
            Self::TimeUp => run(&[12.0, 7.0, 4.0, 0.0, -12.0], 0.09, 0.6, 0.22),
            Self::BonusAppeared => run(&[19.0, 16.0, 19.0, 24.0], 0.07, 0.18, 0.14),
            Self::BonusTaken => run(&[0.0, 4.0, 7.0, 12.0, 16.0], 0.05, 0.25, 0.26),
            Self::Poison => run(&[-10.0, -13.0, -17.0], 0.07, 0.16, 0.3),
            Self::Crash => vec![
                Note::new(-22.0, 0.4, 0.42).sliding(-16.0),
                Note::new(-16.5, 0.22, 0.2).sliding(-22.0),
                Note::new(-3.0, 0.06, 0.18).sliding(-30.0),
            ],
            Self::Win => run(&[-5.0, 0.0, 4.0, 7.0, 4.0, 7.0, 12.0], 0.12, 0.55, 0.25),
            Self::Award => run(&[12.0, 19.0, 24.0], 0.06, 0.4, 0.16),
            Self::MenuMove => vec![Note::new(-5.0, 0.05, 0.12)],
            Self::MenuChoose => run(&[0.0, 7.0], 0.045, 0.09, 0.17),
        })
    }
}

#[derive(Clone, Copy)]
struct Note {
    start: f32,
    seconds: f32,
    /// Semitones above the C over middle C.
    pitch: f32,
    /// Semitones gained by its end.
    slide: f32,
    loudness: f32,
}

impl Note {
    fn new(pitch: f32, seconds: f32, loudness: f32) -> Self {
        Self { start: 0.0, seconds, pitch, slide: 0.0, loudness }
    }

    fn sliding(self, slide: f32) -> Self {
        Self { slide, ..self }
    }

    fn sample(&self, time: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.seconds).contains(&age) {
            return 0.0;
        }
        let hertz = |pitch: f32| 523.25 * (pitch / 12.0).exp2();
        let part = age / self.seconds;
        // The mean frequency so far, which keeps the phase smooth through a slide.
        let phase = TAU * age * hertz(self.pitch).lerp(hertz(self.pitch + self.slide), part / 2.0);
        let tone = 0.78 * phase.sin() + 0.2 * (2.0 * phase).sin() + 0.1 * (3.0 * phase).sin();
        self.loudness * tone * (age / ATTACK).min(1.0) * (1.0 - part).powi(2)
    }
}

pub(super) struct Clip(Vec<Note>);

impl Clip {
    pub fn length(&self) -> Duration {
        Duration::from_secs_f32(self.0.iter().map(|it| it.start + it.seconds).fold(0.0, f32::max))
    }

    pub fn samples(self) -> Samples {
        Samples { left: 0..(self.length().as_secs_f32() * RATE as f32) as u32, clip: self }
    }
}

pub(super) struct Samples {
    clip: Clip,
    left: std::ops::Range<u32>,
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let time = self.left.next()? as f32 / RATE as f32;
        Some(self.clip.0.iter().map(|note| note.sample(time)).sum())
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        Some(self.clip.length())
    }
}

#[cfg(test)]
mod tests {
    use super::{Sound::*, *};

    #[test]
    fn every_sound_is_short_audible_and_silent_at_both_ends() {
        let eats = [0, 4, u8::MAX].map(|streak| Eat { streak });
        let others =
            [Turn, BonusAppeared, BonusTaken, Poison, Crash, Win, Award, MenuMove, MenuChoose];
        let lines = [1, u32::from(u16::MAX)].map(|place| Line { place, multiplier: 8 });
        let of_rush = [CleanLine, Graze, Raised { multiplier: 8 }, Dropped, Second(1), TimeUp];
        for sound in eats.into_iter().chain(others).chain(lines).chain(of_rush) {
            let samples: Vec<f32> = sound.clip().samples().map(f32::abs).collect();
            let seconds = samples.len() as f32 / RATE as f32;
            let peak = samples.iter().copied().fold(0.0, f32::max);
            assert!((0.04..1.5).contains(&seconds), "{sound:?} lasts {seconds} s");
            assert!((0.05..0.8).contains(&peak), "{sound:?} peaks at {peak}");
            let ends = samples[..4].iter().chain(&samples[samples.len() - 20..]);
            assert!(ends.into_iter().all(|&sample| sample < 0.005), "{sound:?} clicks");
        }
    }

    #[test]
    fn eating_rises_through_a_streak_and_along_a_line() {
        let crossings = |sound: Sound| {
            let samples: Vec<f32> = sound.clip().samples().collect();
            samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
        };
        let streak = (0..=8).map(|streak| Eat { streak });
        assert!(streak.map(crossings).is_sorted_by(|one, next| one < next));
        let line = (1..=14).map(|place| Line { place, multiplier: 8 });
        assert!(line.map(crossings).is_sorted_by(|one, next| one < next));
    }
}

//! Reads a line of bars, such as `| C4 - E4+G4 . | 1 2 3' * |`.

use super::key::{Pitch, pitch_named};

const ACCENTED: f32 = 1.35;
const SOFT: f32 = 0.55;

/// What one word of a bar plays.
#[derive(Clone)]
pub(super) enum Tones {
    Pitches(Vec<Pitch>),
    /// A drum, at its own pitch.
    Hit,
    /// The notes at these places of the chord, counted from its lowest, or all if there are none.
    OfChord {
        places: Vec<usize>,
        shift: Pitch,
    },
}

#[derive(Clone)]
pub(super) struct Event {
    /// In beats, as is its length.
    pub start: f64,
    pub length: f64,
    pub tones: Tones,
    pub strength: f32,
}

/// All that one part plays in a section.
#[derive(Clone, Default)]
pub(super) struct Bars {
    pub count: usize,
    pub events: Vec<Event>,
    /// A `-` would lengthen the last event.
    is_sounding: bool,
}

impl Bars {
    /// Adds a line's bars. The words of each share its time equally.
    pub fn extend(&mut self, line: &str, beats: usize) -> Result<(), String> {
        let bars = Vec::from_iter(line.split('|').map(str::trim).filter(|bar| !bar.is_empty()));
        if bars.is_empty() {
            return Err("the line has no bars".into());
        }
        for bar in bars {
            let steps = bar.split_whitespace().count();
            if !steps.is_multiple_of(beats) && !beats.is_multiple_of(steps) {
                return Err(format!("`{bar}` has {steps} steps, which do not fit {beats} beats"));
            }
            for (step, word) in bar.split_whitespace().enumerate() {
                let start = (self.count * beats) as f64 + (step * beats) as f64 / steps as f64;
                self.add(word, start, beats as f64 / steps as f64)?;
            }
            self.count += 1;
        }
        Ok(())
    }

    fn add(&mut self, word: &str, start: f64, length: f64) -> Result<(), String> {
        match (word, self.events.last_mut()) {
            ("-", Some(last)) if self.is_sounding => last.length += length,
            ("-", _) => return Err("`-` has no note to hold".into()),
            (".", _) => {}
            _ => {
                let (name, strength) = (word.strip_suffix('!').map(|it| (it, ACCENTED)))
                    .or(word.strip_suffix('?').map(|it| (it, SOFT)))
                    .unwrap_or((word, 1.0));
                let tones = tones_named(name).ok_or_else(|| format!("`{word}` is not a note"))?;
                self.events.push(Event { start, length, tones, strength });
            }
        }
        self.is_sounding = word != ".";
        Ok(())
    }

    /// Its events, over and over until they fill this many bars.
    pub fn filling(&self, bars: usize, beats: usize) -> impl Iterator<Item = Event> {
        (0..bars).step_by(self.count).flat_map(move |bar| {
            let delay = (bar * beats) as f64;
            self.events.iter().map(move |it| Event { start: it.start + delay, ..it.clone() })
        })
    }
}

fn tones_named(name: &str) -> Option<Tones> {
    let figure = name.trim_end_matches(['\'', ',']);
    let shift = name[figure.len()..].chars().map(|mark| if mark == ',' { -12 } else { 12 }).sum();
    let place = |digit: &str| digit.parse::<usize>().ok()?.checked_sub(1);
    Some(match figure.chars().next()? {
        'x' if name == "x" => Tones::Hit,
        '*' if figure == "*" => Tones::OfChord { places: Vec::new(), shift },
        '1'..='9' => {
            Tones::OfChord { places: figure.split('+').map(place).collect::<Option<_>>()?, shift }
        }
        _ => Tones::Pitches(name.split('+').map(pitch_named).collect::<Option<_>>()?),
    })
}

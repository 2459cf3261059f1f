//! Pitches, and the scales that tunes and effects share.

/// Semitones, as MIDI counts them: middle C is 60.
pub(super) type Pitch = i32;

pub(super) fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

/// Reads a name such as `C4`, `F#3` or `Bb5`.
pub(super) fn pitch_named(name: &str) -> Option<Pitch> {
    let (class, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    Some(class_named(class)? + 12 * (octave.parse::<Pitch>().ok()? + 1))
}

/// Semitones above C.
fn class_named(name: &str) -> Option<Pitch> {
    let (letter, sign) = name.split_at_checked(1)?;
    let natural = [0, 2, 4, 5, 7, 9, 11]["CDEFGAB".find(letter)?];
    match sign {
        "" => Some(natural),
        "#" => Some(natural + 1),
        "b" => Some(natural - 1),
        _ => None,
    }
}

#[derive(Debug, PartialEq)]
struct Mode {
    name: &'static str,
    scale: [Pitch; 7],
    /// The five of those that sound well over any of its chords.
    pentatonic: [Pitch; 5],
}

const BRIGHT: [Pitch; 5] = [0, 2, 4, 7, 9];
const DARK: [Pitch; 5] = [0, 3, 5, 7, 10];

static MODES: [Mode; 6] = [
    Mode { name: "major", scale: [0, 2, 4, 5, 7, 9, 11], pentatonic: BRIGHT },
    Mode { name: "lydian", scale: [0, 2, 4, 6, 7, 9, 11], pentatonic: BRIGHT },
    Mode { name: "mixolydian", scale: [0, 2, 4, 5, 7, 9, 10], pentatonic: BRIGHT },
    Mode { name: "dorian", scale: [0, 2, 3, 5, 7, 9, 10], pentatonic: DARK },
    Mode { name: "minor", scale: [0, 2, 3, 5, 7, 8, 10], pentatonic: DARK },
    Mode { name: "hijaz", scale: [0, 1, 4, 5, 7, 8, 10], pentatonic: [0, 4, 5, 7, 10] },
];

/// A tonic and a mode. The default is C major.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Key {
    /// From A4 up to G#5.
    tonic: Pitch,
    mode: &'static Mode,
}

impl Default for Key {
    fn default() -> Self {
        Self { tonic: 72, mode: &MODES[0] }
    }
}

impl Key {
    const LOWEST_TONIC: Pitch = 69;

    /// Reads a name such as `F# minor`.
    pub(super) fn named(name: &str) -> Option<Self> {
        let (tonic, mode) = name.split_once(' ')?;
        let above = (class_named(tonic)? - Self::LOWEST_TONIC).rem_euclid(12);
        let mode = MODES.iter().find(|it| it.name == mode)?;
        Some(Self { tonic: Self::LOWEST_TONIC + above, mode })
    }

    /// The note this many steps of the scale above the tonic.
    pub(super) fn step(self, steps: i32) -> Pitch {
        self.tonic + 12 * steps.div_euclid(7) + self.mode.scale[steps.rem_euclid(7) as usize]
    }

    /// The pentatonic scale, upward from `lowest` or the first of its notes above that.
    pub(super) fn pentatonic_from(self, lowest: Pitch) -> impl Iterator<Item = Pitch> {
        (lowest..)
            .filter(move |it| self.mode.pentatonic.contains(&(it - self.tonic).rem_euclid(12)))
    }

    #[cfg(test)]
    pub(super) fn has(self, pitch: Pitch) -> bool {
        self.mode.scale.contains(&(pitch - self.tonic).rem_euclid(12))
    }
}

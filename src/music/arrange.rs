//! Lays a file's sections out in time, and gives each note its pitch and strength.

use super::{
    bars::{Event, Tones},
    composition::{Composition, Note, Part},
    key::Pitch,
    parse::{CHORDS, Section, TuneError, TuneFile},
};

/// A note ends this many seconds early, so that one that is repeated is heard again.
const NOTE_GAP: f32 = 0.02;
/// No player strikes two notes alike. Strengths differ by up to this share, either way.
const UNEVENNESS: f32 = 0.07;

impl Composition {
    pub fn parse(text: &str) -> Result<Self, TuneError> {
        let mut file = TuneFile::parse(text)?;
        let (mut notes, mut sections, mut seconds) = (Vec::new(), Vec::new(), 0.0);
        for section in file.form.iter().map(|&place| &file.sections[place]) {
            let own =
                file.notes(section).map_err(|cause| TuneError { line: section.line, cause })?;
            notes.extend(own.into_iter().map(|it| Note { start: it.start + seconds, ..it }));
            sections.push(seconds);
            seconds += file.seconds_at((section.length() * file.beats) as f64);
        }
        notes.sort_by(|one, other| one.start.total_cmp(&other.start));
        for (place, note) in notes.iter_mut().enumerate() {
            // Steps of the golden ratio never fall into a pattern with the beat.
            note.strength *= 1.0 + UNEVENNESS * (2.0 * (place as f32 * 0.618_034).fract() - 1.0);
        }
        file.parts.iter_mut().for_each(|part| part.gain *= file.gain);
        let echo = file.echo * 60.0 / file.tempo;
        let TuneFile { key, reverb, parts, .. } = file;
        Ok(Self { key, seconds, sections, reverb, echo, parts, notes })
    }
}

impl Section<'_> {
    /// In bars.
    fn length(&self) -> usize {
        self.bars.values().map(|it| it.count).max().unwrap_or(0)
    }
}

impl TuneFile<'_> {
    fn notes(&self, section: &Section) -> Result<Vec<Note>, String> {
        let length = section.length();
        if length == 0 {
            return Err("the section has no bars".into());
        }
        if let Some((name, bars)) =
            section.bars.iter().find(|it| !length.is_multiple_of(it.1.count))
        {
            return Err(format!("`{name}` has {} bars, which do not fill {length}", bars.count));
        }
        let events = |name: &str| {
            section.bars.get(name).into_iter().flat_map(|bars| bars.filling(length, self.beats))
        };
        let (chords, mut notes) = (Vec::from_iter(events(CHORDS)), Vec::new());
        for (place, part) in self.parts.iter().enumerate() {
            for event in events(&part.name) {
                let bar = event.start as usize / self.beats + 1;
                let pitches = pitches(&event, part, &chords)
                    .map_err(|cause| format!("`{}` in bar {bar} {cause}", part.name))?;
                let start = self.seconds_at(event.start);
                let length =
                    (self.seconds_at(event.start + event.length) - start) as f32 - NOTE_GAP;
                let strength = event.strength * self.stress(event.start);
                let strum = f64::from(part.instrument.strum);
                notes.extend(pitches.into_iter().enumerate().map(|(string, pitch)| {
                    let start = start + strum * string as f64;
                    Note { part: place, start, length, pitch, strength }
                }));
            }
        }
        Ok(notes)
    }

    fn seconds_at(&self, beat: f64) -> f64 {
        let late = f64::from(self.swing) - 0.5;
        (beat + late * (1.0 - (2.0 * beat.fract() - 1.0).abs())) * 60.0 / f64::from(self.tempo)
    }

    /// The first beat of a bar is the strongest, and what falls between beats the weakest.
    fn stress(&self, beat: f64) -> f32 {
        match beat % self.beats as f64 {
            0.0 => 1.0,
            beat if beat.fract() == 0.0 => 0.92,
            _ => 0.82,
        }
    }
}

fn pitches(event: &Event, part: &Part, chords: &[Event]) -> Result<Vec<Pitch>, &'static str> {
    match &event.tones {
        Tones::Pitches(pitches) => Ok(pitches.clone()),
        Tones::Hit => Ok(vec![part.instrument.drum.ok_or("has an `x`, but is not a drum")?]),
        Tones::OfChord { places, shift } => {
            let chord = chords.iter().rfind(|it| it.start <= event.start).map(|it| &it.tones);
            let Some(Tones::Pitches(chord)) = chord else { return Err("has no chord to play") };
            let chosen = match places.is_empty() {
                true => Some(chord.clone()),
                false => places.iter().map(|&place| chord.get(place).copied()).collect(),
            };
            let chosen = chosen.ok_or("counts past the top of its chord")?;
            Ok(chosen.into_iter().map(|pitch| pitch + shift).collect())
        }
    }
}

//! Reads a `.tune` file, whose format is in `docs/music.md`.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive};

use super::{
    bars::Bars,
    composition::{Layers, Part},
    instrument::Instrument,
    key::Key,
};

/// The line of a section that other parts take notes from. It is not heard itself.
pub(super) const CHORDS: &str = "chords";

#[derive(Debug, PartialEq)]
pub(super) struct TuneError {
    pub line: usize,
    pub cause: String,
}

impl fmt::Display for TuneError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

/// A file as it is written, with time in beats.
pub(super) struct TuneFile<'t> {
    pub key: Key,
    /// Beats a minute.
    pub tempo: f32,
    /// In a bar.
    pub beats: usize,
    /// The share of a beat that its first half takes.
    pub swing: f32,
    /// In seconds.
    pub reverb: f32,
    /// In beats.
    pub echo: f32,
    pub gain: f32,
    pub parts: Vec<Part>,
    pub sections: Vec<Section<'t>>,
    /// Places in `sections`, in the order played.
    pub form: Vec<usize>,
}

pub(super) struct Section<'t> {
    name: &'t str,
    /// Where its heading is.
    pub line: usize,
    /// By the names of their parts.
    pub bars: BTreeMap<&'t str, Bars>,
    /// The parts that it has from another section, until it gives its own.
    inherited: Vec<&'t str>,
}

impl<'t> TuneFile<'t> {
    pub fn parse(text: &'t str) -> Result<Self, TuneError> {
        let mut file = Self {
            key: Key::default(),
            tempo: 120.0,
            beats: 4,
            swing: 0.5,
            reverb: 1.5,
            echo: 0.75,
            gain: 1.0,
            parts: Vec::new(),
            sections: Vec::new(),
            form: Vec::new(),
        };
        for (line, words) in (1..).zip(text.lines().map(str::trim)) {
            file.read(line, words).map_err(|cause| TuneError { line, cause })?;
        }
        match file.form.is_empty() {
            true => {
                Err(TuneError { line: text.lines().count(), cause: "no `form` ends it".into() })
            }
            false => Ok(file),
        }
    }

    fn read(&mut self, line: usize, words: &'t str) -> Result<(), String> {
        if words.is_empty() || words.starts_with('#') {
            return Ok(());
        }
        if let Some(heading) = words.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            return self.begin_section(line, heading);
        }
        let (name, value) =
            words.split_once(' ').ok_or_else(|| format!("`{words}` has no value"))?;
        match (name, value.trim()) {
            (_, bars) if bars.starts_with('|') => self.add_bars(name, bars)?,
            ("form", names) => {
                let places = names.split_whitespace().map(|name| self.section_named(name));
                self.form = places.collect::<Result<_, _>>()?;
            }
            _ if !self.sections.is_empty() => return Err(format!("`{name}` has no bars")),
            ("key", key) => {
                self.key = Key::named(key).ok_or_else(|| format!("`{key}` is not a key"))?
            }
            ("tempo", tempo) => self.tempo = number(tempo, 20.0..=400.0)?,
            ("beats", beats) => self.beats = number(beats, 1.0..=16.0)? as usize,
            ("swing", percent) => self.swing = number(percent, 50.0..=75.0)? / 100.0,
            ("reverb", seconds) => self.reverb = number(seconds, 0.2..=8.0)?,
            ("echo", beats) => self.echo = number(beats, 0.1..=4.0)?,
            ("gain", decibels) => self.gain = gain(decibels)?,
            ("part", columns) => self.parts.push(part(columns)?),
            _ => return Err(format!("`{name}` is not a setting")),
        }
        Ok(())
    }

    fn section_named(&self, name: &str) -> Result<usize, String> {
        let place = self.sections.iter().position(|it| it.name == name);
        place.ok_or_else(|| format!("no section `{name}` comes before this"))
    }

    fn begin_section(&mut self, line: usize, heading: &'t str) -> Result<(), String> {
        let (name, bars) = match heading.split_once(" from ") {
            Some((name, model)) => (name, self.sections[self.section_named(model)?].bars.clone()),
            None => (heading, BTreeMap::new()),
        };
        if self.section_named(name).is_ok() {
            return Err(format!("there are two sections `{name}`"));
        }
        self.sections.push(Section { name, line, inherited: bars.keys().copied().collect(), bars });
        Ok(())
    }

    fn add_bars(&mut self, name: &'t str, bars: &str) -> Result<(), String> {
        if name != CHORDS && self.parts.iter().all(|it| it.name != name) {
            return Err(format!("`{name}` is not a part"));
        }
        let section = self.sections.last_mut().ok_or("bars come before any section")?;
        if section.inherited.contains(&name) {
            section.inherited.retain(|&it| it != name);
            section.bars.remove(name);
        }
        section.bars.entry(name).or_default().extend(bars, self.beats)
    }
}

fn part(columns: &str) -> Result<Part, String> {
    let columns = Vec::from_iter(columns.split_whitespace());
    let [name, instrument, layer, decibels, pan, reverb, echo] = columns[..] else {
        return Err("a part has a name, instrument, layer, gain, pan, reverb and echo".into());
    };
    Ok(Part {
        name: name.into(),
        instrument: Instrument::named(instrument)
            .ok_or_else(|| format!("`{instrument}` is not an instrument"))?,
        layer: Layers::nearest(number(layer, 1.0..=Layers::ALL.count() as f32)? as usize),
        gain: gain(decibels)?,
        pan: number(pan, -100.0..=100.0)? / 100.0,
        reverb: number(reverb, 0.0..=100.0)? / 100.0,
        echo: number(echo, 0.0..=100.0)? / 100.0,
    })
}

fn gain(decibels: &str) -> Result<f32, String> {
    Ok(10_f32.powf(number(decibels, -60.0..=20.0)? / 20.0))
}

fn number(text: &str, range: RangeInclusive<f32>) -> Result<f32, String> {
    let number = text.parse().ok().filter(|it| range.contains(it));
    number.ok_or_else(|| {
        format!("`{text}` is not a number from {} to {}", range.start(), range.end())
    })
}

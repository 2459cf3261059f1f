//! Plays one tune, round and round.

use super::{
    BLOCK, Frame,
    composition::{Composition, Layers},
    fader::Fader,
    oscillator::{Oscillator, Sends},
    room::Room,
};

/// A layer comes in promptly, as a reward, and is slow to leave.
const LAYER: Fader = Fader::silent(0.8, 3.0);

pub(super) struct Sequencer {
    composition: &'static Composition,
    rate: f32,
    /// Seconds into the composition.
    time: f64,
    /// The first of its notes that has not begun.
    next: usize,
    layers: [Fader; Layers::ALL.count()],
    oscillators: Vec<Oscillator>,
    room: Room,
}

impl Sequencer {
    pub fn new(composition: &'static Composition, time: f64, layers: Layers, rate: f32) -> Self {
        let mut sequencer = Self {
            composition,
            rate,
            time,
            next: composition.notes.partition_point(|note| note.start < time),
            layers: [LAYER; _],
            oscillators: Vec::with_capacity(128),
            room: Room::new(composition.reverb, composition.echo, rate),
        };
        sequencer.set_layers(layers);
        sequencer.layers.iter_mut().for_each(Fader::skip_to_target);
        sequencer
    }

    pub fn set_layers(&mut self, layers: Layers) {
        for (place, layer) in self.layers.iter_mut().enumerate() {
            layer.switch(place < layers.count());
        }
    }

    /// When the section that it is in began.
    pub fn section_start(&self) -> f64 {
        self.composition.sections.iter().copied().rfind(|&start| start <= self.time).unwrap_or(0.0)
    }

    pub fn next_block(&mut self) -> [Frame; BLOCK] {
        let seconds = BLOCK as f32 / self.rate;
        self.layers.iter_mut().for_each(|layer| layer.advance(seconds));
        self.time += f64::from(seconds);
        self.begin_notes();
        // What is ringing rings on over the seam.
        if self.time >= self.composition.seconds {
            (self.time, self.next) = (self.time - self.composition.seconds, 0);
            self.begin_notes();
        }
        let mut block = [Sends::default(); BLOCK];
        self.oscillators.retain_mut(|oscillator| {
            oscillator.add_to(&mut block, self.layers[oscillator.layer.count() - 1].level);
            !oscillator.is_over()
        });
        block.map(|sends| self.room.process(sends))
    }

    fn begin_notes(&mut self) {
        while let Some(note) =
            self.composition.notes.get(self.next).filter(|it| it.start < self.time)
        {
            self.next += 1;
            let part = &self.composition.parts[note.part];
            if !self.layers[part.layer.count() - 1].is_off() {
                let begin = |partial| Oscillator::new(note, part, partial, self.rate);
                self.oscillators.extend(part.instrument.partials.iter().filter_map(begin));
            }
        }
    }
}

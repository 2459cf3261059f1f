//! The format of tunes, and measurements of what the synthesiser plays.

use super::{
    composition::{Composition, Note},
    effects::LOWEST_CHIME,
    instrument::Instrument,
    key::{hertz, pitch_named},
    sequencer::Sequencer,
    *,
};

/// Low, so that unoptimised tests are quick. The benchmark measures whole tunes at 48 kHz.
const RATE: u32 = 8000;
const PARTS: &str = "tempo 60\npart tune flute 1 0 0 0 0\npart beat kick 2 0 0 0 0\n";

fn notes_of(composition: &Composition, part: &str) -> Vec<Note> {
    composition
        .notes
        .iter()
        .copied()
        .filter(|note| composition.parts[note.part].name == part)
        .collect()
}

/// Each note as `pitch@start+length`, to a tenth of a second.
fn played(sections: &str) -> String {
    let composition = Composition::parse(&format!("{PARTS}{sections}")).unwrap();
    let write = |it: &Note| format!("{}@{:.1}+{:.1}", it.pitch, it.start, it.length);
    Vec::from_iter(composition.notes.iter().map(write)).join(" ")
}

fn playing(tune: Tune) -> MusicPlayer {
    let mut player = MusicPlayer::new(RATE);
    player.set_volume(1.0);
    player.cue(Cue { tune, layers: Layers::FIRST });
    player
}

fn next(player: &mut MusicPlayer, seconds: f64) -> AudioBuffer {
    AudioBuffer::of_blocks(seconds, player.rate(), || player.next_block())
}

fn effects() -> Vec<Sound> {
    use Sound::*;

    let mut all = vec![Turn, BonusAppeared, BonusTaken, Poison, Crash, Win, Award];
    all.extend([MenuMove, MenuChoose, KeyTaken, DoorOpened, GatesFlipped, ExitOpened]);
    all.extend([BossAttacks, BossBitten]);
    all.extend([CleanLine, Graze, Raised { multiplier: 8 }, Dropped, Second(1), TimeUp]);
    all.extend([0, 4, u8::MAX].map(|streak| Eat { streak }));
    all.extend([1, u16::MAX.into()].map(|place| Line { place, multiplier: 8 }));
    all
}

#[test]
fn notes_are_named_as_musicians_name_them() {
    assert_eq!(["C4", "F#3", "Bb5"].map(pitch_named), [60, 54, 82].map(Some));
    assert_eq!(["", "4", "H4", "C", "C##4", "é4", "Cé"].map(pitch_named), [None; 7]);
    assert_eq!(hertz(57.0), 220.0);
}

#[test]
fn the_words_of_a_bar_share_its_time_and_a_note_is_held_over_a_bar_line() {
    let notes = played("[A]\ntune | C4 - . D4+F4 | - E4 |\nform A");
    assert_eq!(notes, "60@0.0+2.0 62@3.0+3.0 65@3.0+3.0 64@6.0+2.0");
    let swung = played("swing 70\n[A]\ntune | C4 D4 E4 - . . . . |\nform A");
    assert_eq!(swung, "60@0.0+0.7 62@0.7+0.3 64@1.0+1.0");
}

#[test]
fn a_short_line_repeats_and_figures_follow_the_chords() {
    let notes = played("[A]\nchords | C4+E4 | D4+F4 |\ntune | 2' *, |\nform A");
    assert_eq!(notes, "76@0.0+2.0 48@2.0+2.0 52@2.0+2.0 77@4.0+2.0 50@6.0+2.0 53@6.0+2.0");
}

#[test]
fn a_section_keeps_of_its_model_what_it_does_not_give_itself() {
    let notes = played("[A]\ntune | C4 |\nbeat | . x |\n[B from A]\ntune | D4 |\nform B A");
    assert_eq!(notes, "62@0.0+4.0 33@2.0+2.0 60@4.0+4.0 33@6.0+2.0");
}

#[test]
fn a_slip_in_a_file_is_named_with_its_line() {
    let slips = [
        ("key H major", "line 4: `H major` is not a key"),
        ("tempo 0", "line 4: `0` is not a number from 20 to 400"),
        ("part oom tuba 1 0 0 0 0", "line 4: `tuba` is not an instrument"),
        ("tune | C4 |", "line 4: bars come before any section"),
        ("[A]\ntuen | C4 |", "line 5: `tuen` is not a part"),
        ("[A]\ntune | C4 Q4 |", "line 5: `Q4` is not a note"),
        ("[A]\ntune | . - |", "line 5: `-` has no note to hold"),
        ("[A]\ntune | C4 . . |", "line 5: `C4 . .` has 3 steps, which do not fit 4 beats"),
        ("[A]\ntune | C4 |", "line 5: no `form` ends it"),
        ("[A]\ntune | C4 |\nform B", "line 6: no section `B` comes before this"),
        ("[A]\ntune | |\nform A", "line 5: the line has no bars"),
        ("[A]\nform A", "line 4: the section has no bars"),
        ("[A]\ntune | . | 1 |\nform A", "line 4: `tune` in bar 2 has no chord to play"),
        ("[A]\ntune | x |\nform A", "line 4: `tune` in bar 1 has an `x`, but is not a drum"),
        ("[A]\ntune |.|.|.|\nbeat |x|x|\nform A", "line 4: `beat` has 2 bars, which do not fill 3"),
    ];
    for (slip, error) in slips {
        assert_eq!(Composition::parse(&format!("{PARTS}{slip}")).err().unwrap().to_string(), error);
    }
}

#[test]
fn every_tune_is_long_and_has_a_whole_band_with_something_in_each_layer() {
    for tune in Tune::ALL {
        let composition = tune.composition();
        assert!(composition.seconds >= 45.0, "{tune:?} lasts {} s", composition.seconds);
        for name in ["bass", "harmony", "melody"] {
            let first = notes_of(composition, name)[0];
            assert_eq!(composition.parts[first.part].layer, Layers::FIRST, "{tune:?} {name}");
        }
        assert!(
            composition.parts.iter().all(|part| !notes_of(composition, &part.name).is_empty()),
            "{tune:?}"
        );
        assert!(composition.parts.iter().any(|part| part.instrument.drum.is_some()), "{tune:?}");
        let has_layer = |count| composition.parts.iter().any(|part| part.layer.count() == count);
        assert!((1..=Layers::ALL.count()).all(has_layer), "{tune:?}");
    }
}

#[test]
fn every_instrument_is_played() {
    let parts = || Tune::ALL.iter().flat_map(|tune| &tune.composition().parts);
    for Instrument { name, .. } in Instrument::all() {
        assert!(parts().any(|part| part.instrument.name == *name), "{name}");
    }
}

#[test]
fn every_tune_keeps_to_its_key_and_its_melody_lies_under_the_chimes() {
    for tune in Tune::ALL {
        let composition = tune.composition();
        let is_pitched = |note: &&Note| composition.parts[note.part].instrument.drum.is_none();
        let strays =
            composition.notes.iter().filter(is_pitched).filter(|it| !composition.key.has(it.pitch));
        assert!(strays.count() * 100 < composition.notes.len(), "{tune:?}");
        let melody = notes_of(composition, "melody");
        let high = melody.iter().filter(|note| note.pitch >= LOWEST_CHIME).count();
        assert!(high * 8 < melody.len(), "{tune:?}: {high} of {}", melody.len());
    }
}

#[test]
fn every_tune_opens_with_the_motif() {
    for tune in Tune::ALL {
        let mut melody =
            Vec::from_iter(notes_of(tune.composition(), "melody").iter().map(|it| it.pitch));
        melody.dedup();
        let motif = [-3, 0, 1, 2, 1, 4].map(|step| tune.key().step(step) % 12);
        assert_eq!(Vec::from_iter(melody[..6].iter().map(|it| it % 12)), motif, "{tune:?}");
    }
}

#[test]
fn around_its_seam_every_tune_is_as_loud_as_the_others_and_neither_clicks_nor_stops() {
    for &tune in Tune::ALL {
        let cue = Cue { tune, layers: Layers::ALL };
        let heard = AudioBuffer::of_tune(cue, tune.seconds() - 3.0, 9.0, RATE);
        let (loudness, peak) = (heard.between(3.0, 9.0).loudness(), heard.peak());
        assert!((-25.0..-21.0).contains(&loudness) && peak < -6.0, "{tune:?}: {loudness} {peak}");
        let seam = heard.between(2.98, 3.02);
        assert!(seam.peak() > -35.0, "{tune:?} has a gap");
        let elsewhere = heard.between(3.02, 9.0).steepest_step();
        assert!(seam.steepest_step() < elsewhere + 3.0, "{tune:?} clicks");
    }
}

#[test]
fn the_second_time_round_is_the_first_again() {
    let text = format!("{PARTS}[A]\ntune | C4 D4 E4 G4 |\nform A");
    let composition = Box::leak(Box::new(Composition::parse(&text).unwrap()));
    // A rate at which the bar is a whole number of blocks, and a block's time is exact.
    let mut sequencer = Sequencer::new(composition, 0.0, Layers::ALL, 4096.0);
    let [_, second, third] = [(); 3].map(|()| [(); 256].map(|()| sequencer.next_block()[0][0]));
    assert!(second.iter().any(|it| it.abs() > 0.01));
    assert!(second.iter().zip(third).all(|(one, other)| (one - other).abs() < 1e-4));
}

#[test]
fn the_meter_reads_the_standards_test_tone() {
    let sample = |place| 0.1 * (std::f64::consts::TAU * 997.0 * f64::from(place) / 48e3).sin();
    let frames = (0..24_000).map(|place| [sample(place) as f32; 2]).collect();
    let tone = AudioBuffer { rate: 48_000, frames };
    assert!((tone.loudness() + 20.0).abs() < 0.05, "{}", tone.loudness());
    assert!((tone.peak() + 20.0).abs() < 0.01 && tone.correlation() > 0.999);
}

#[test]
fn a_layer_fades_in_over_a_tune_that_goes_on() {
    let [mut plain, mut layered] = [Tune::Rush; 2].map(playing);
    assert_eq!(next(&mut plain, 0.4).frames, next(&mut layered, 0.4).frames);
    plain.cue(Cue { tune: Tune::Rush, layers: Layers::FIRST });
    layered.cue(Cue { tune: Tune::Rush, layers: Layers::ALL });
    let mut added = next(&mut layered, 2.0);
    for (sum, under) in added.frames.iter_mut().zip(next(&mut plain, 2.0).frames) {
        *sum = [sum[0] - under[0], sum[1] - under[1]];
    }
    let (early, late) = (added.between(0.0, 0.1).loudness(), added.between(1.0, 2.0).loudness());
    assert!((-36.0..-24.0).contains(&late) && early < late - 12.0, "{early} and {late}");
}

#[test]
fn tunes_cross_fade_without_a_hole_and_only_the_new_one_is_left() {
    let (mut player, mut alone) = (playing(Tune::Glacier), playing(Tune::Garden));
    next(&mut player, 1.0);
    player.cue(Cue { tune: Tune::Garden, layers: Layers::FIRST });
    let (fade, new) = (next(&mut player, 1.6), next(&mut alone, 1.6));
    for time in [0.0, 0.4, 0.8] {
        let loudness = fade.between(time, time + 0.4).loudness();
        assert!((-28.0..-19.0).contains(&loudness), "{loudness} after {time} s");
    }
    assert_ne!(fade.between(0.8, 0.9).frames, new.between(0.8, 0.9).frames);
    assert_eq!(fade.between(1.3, 1.6).frames, new.between(1.3, 1.6).frames);
}

#[test]
fn a_tune_is_taken_up_at_the_section_where_it_was_left() {
    let (tune, mut player) = (Tune::Versus, MusicPlayer::new(1024));
    let (cue, second) = (Cue { tune, layers: Layers::FIRST }, tune.composition().sections[1]);
    player.set_volume(1.0);
    player.cue(cue);
    next(&mut player, second + 1.0);
    player.cue(Cue { tune: Tune::Menus, ..cue });
    next(&mut player, 2.0);
    player.cue(cue);
    let expected = AudioBuffer::of_tune(cue, second, 3.0, 1024);
    assert_eq!(next(&mut player, 3.0).between(2.0, 3.0).frames, expected.between(2.0, 3.0).frames);
}

#[test]
fn volume_applies_at_once() {
    let [mut full, mut half] = [Tune::Menus; 2].map(playing);
    assert_eq!(next(&mut full, 1.0).frames, next(&mut half, 1.0).frames);
    half.set_volume(0.5);
    let [full, half] = [full, half].map(|mut it| next(&mut it, 0.2).between(0.05, 0.2).peak());
    assert!((full - half - 6.02).abs() < 0.01, "{full} and {half}");
}

#[test]
fn it_fades_out_when_the_listener_leaves_and_waits_for_them() {
    let [mut brief, mut long] = [Tune::Menus; 2].map(playing);
    let come_back = |player: &mut MusicPlayer, after: f64| {
        next(player, 1.0);
        player.set_present(false);
        let away = next(player, after);
        assert!(away.between(0.3, 0.5).peak() > -35.0, "it is cut off");
        let gone = MusicPlayer::FADE_OUT.as_secs_f64() + 0.02;
        assert_eq!(away.between(gone, after).peak(), f32::NEG_INFINITY);
        player.set_present(true);
        next(player, 1.0)
    };
    let (soon, late) = (come_back(&mut brief, 1.2), come_back(&mut long, 9.0));
    assert!(soon.peak() > -25.0 && soon.frames == late.frames);
}

#[test]
fn every_effect_is_short_audible_and_silent_at_both_ends() {
    // The lowest tonic, and the highest.
    for key in [Tune::Rush.key(), Tune::Garden.key()] {
        for sound in effects() {
            let samples = Vec::from_iter(sound.clip(key).samples().map(f32::abs));
            let seconds = samples.len() as f32 / Clip::RATE as f32;
            let peak = samples.iter().copied().fold(0.0, f32::max);
            assert!((0.04..1.5).contains(&seconds), "{sound:?} lasts {seconds} s");
            assert!((0.05..0.8).contains(&peak), "{sound:?} peaks at {peak}");
            let ends = samples[..3].iter().chain(&samples[samples.len() - 20..]);
            assert!(ends.into_iter().all(|&sample| sample < 0.005), "{sound:?} clicks");
        }
    }
}

#[test]
fn effects_are_in_the_key_of_each_tune() {
    for key in Tune::ALL.iter().map(|tune| tune.key()) {
        for sound in effects() {
            let Clip(beeps) = sound.clip(key);
            assert!(
                beeps.iter().all(|it| key.has(it.pitch) && key.has(it.end)),
                "{sound:?} {key:?}"
            );
        }
    }
}

#[test]
fn eating_chimes_over_the_melody_and_rises_through_a_streak_and_along_a_line() {
    for key in Tune::ALL.iter().map(|tune| tune.key()) {
        let top = |sound: Sound| sound.clip(key).0.iter().map(|beep| beep.pitch).max().unwrap();
        assert!(top(Sound::Eat { streak: 0 }) >= LOWEST_CHIME);
        let streak = (0..=8).map(|streak| Sound::Eat { streak });
        assert!(streak.map(top).is_sorted_by(|one, next| one < next));
        let line = (1..=14).map(|place| Sound::Line { place, multiplier: 8 });
        assert!(line.map(top).is_sorted_by(|one, next| one < next));
    }
}

//! Renders each tune to a WAV file, measures it, and times the synthesiser:
//! `cargo bench --no-default-features --bench music`
//!
//! It fails if a tune's loudness, peak or seam is out of bounds.
//! `scripts/render-music` also draws the spectrograms.

mod common;

use std::{fs, hint::black_box, path::Path};

use common::{seconds, spread};
use copperhead::music::{AudioBuffer, BLOCK, Cue, Layers, MusicPlayer, Sound, Tune};

const RATE: u32 = 48_000;
/// In LUFS, with every layer.
const LOUDNESS: f64 = -23.0;
/// Seconds of the second time round that a file has, so that the seam is in it.
const OVERLAP: f64 = 5.0;
const ROUNDS: usize = 5;

fn main() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("music");
    fs::create_dir_all(&folder).unwrap();
    println!("| Tune | Seconds | LUFS | First layer | Peak | Seam | Width | Apple | % of a core |");
    let are_in_bounds = Vec::from_iter(Tune::ALL.iter().map(|&tune| measure(tune, &folder)));
    println!(
        "a cross-fade that never ends: {}% of a core",
        cost(&[Tune::Rush, Tune::Foundry], 1.0)
    );
    println!("at volume 0: {}% of a core", cost(&[Tune::Rush], 0.0));
    println!("the files are in {}", folder.display());
    assert!(
        !are_in_bounds.contains(&false),
        "a tune is too loud, too quiet, or clicks at its seam"
    );
}

fn measure(tune: Tune, folder: &Path) -> bool {
    let end = tune.seconds();
    let record = |layers| AudioBuffer::of_tune(Cue { tune, layers }, 0.0, end + OVERLAP, RATE);
    let (all, first) = (record(Layers::ALL), record(Layers::FIRST));
    fs::write(folder.join(format!("{}.wav", tune.name())), wav(&all)).unwrap();

    let (loudness, peak) = (all.loudness(), all.peak());
    // The first layer has no cymbals to hide a click behind.
    let seam = first.between(end - 0.01, end + 0.01).steepest_step()
        - first.between(0.0, end - 0.01).steepest_step();
    let apple =
        AudioBuffer::of_clip(Sound::Eat { streak: 0 }.clip(tune.key())).loudness() - loudness;
    println!(
        "| {} | {end:.0} | {loudness:.1} | {:.1} | {peak:.1} | {seam:.1} | {:.2} | {apple:+.1} | {} |",
        tune.name(),
        first.loudness(),
        all.correlation(),
        cost(&[tune], 1.0),
    );
    (loudness - LOUDNESS).abs() < 0.5 && peak < -6.0 && seam < 1.0
}

/// The time to compute some music, in percent of the time that it lasts. Tunes take turns each second.
fn cost(tunes: &[Tune], volume: f32) -> String {
    let length = tunes[0].seconds().ceil();
    let play = |_| {
        let mut player = MusicPlayer::new(RATE);
        player.set_volume(volume);
        let spent = processor_seconds(|| {
            for &tune in tunes.iter().cycle().take(length as usize) {
                player.cue(Cue { tune, layers: Layers::ALL });
                for _ in 0..RATE as usize / BLOCK {
                    black_box(player.next_block());
                }
            }
        });
        100.0 * spent / length
    };
    spread(&Vec::from_iter((0..ROUNDS).map(play)), 2)
}

/// Where Linux says how long this thread has run, other programs' turns do not count.
fn processor_seconds(work: impl FnOnce()) -> f64 {
    let nanoseconds = || -> Option<f64> {
        fs::read_to_string("/proc/thread-self/schedstat").ok()?.split(' ').next()?.parse().ok()
    };
    let (before, elapsed, after) = (nanoseconds(), seconds(work), nanoseconds());
    before.zip(after).map_or(elapsed, |(before, after)| (after - before) / 1e9)
}

/// In 16-bit stereo.
fn wav(AudioBuffer { rate, frames }: &AudioBuffer) -> Vec<u8> {
    let size = 4 * frames.len() as u32;
    let mut bytes = [
        *b"RIFF",
        (36 + size).to_le_bytes(),
        *b"WAVE",
        *b"fmt ",
        16_u32.to_le_bytes(),
        // Whole numbers, in two channels.
        [1, 0, 2, 0],
        rate.to_le_bytes(),
        (4 * rate).to_le_bytes(),
        // Four bytes a frame, and 16 bits a sample.
        [4, 0, 16, 0],
        *b"data",
        size.to_le_bytes(),
    ]
    .concat();
    let whole = |sample: &f32| (sample * f32::from(i16::MAX)).round() as i16;
    bytes.extend(frames.as_flattened().iter().flat_map(|sample| whole(sample).to_le_bytes()));
    bytes
}

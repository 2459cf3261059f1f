//! A GIF is made in the background, and goes on if the player leaves the screen.

use std::{path::PathBuf, sync::Arc, task::Poll};

use bevy::prelude::*;

use crate::{
    locale::{Catalogue, Phrase, phrase},
    profile::{Folders, Notices, Settings, export},
    replay::{GifCaption, Replay},
    window::{FrameSet, desktop::ShowFile, idle::Wakefulness, job::Job, widgets::*, wording},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gif>().add_observer(press);
    let follow = (finish, show).chain().after(FrameSet::Scene).before(FrameSet::Screen);
    app.add_systems(Update, follow);
}

/// One button saves it, cancels that, and shows it once it is saved.
#[derive(Event, Clone)]
pub(super) struct MakeGif(pub Arc<Replay>);

#[derive(Resource, Default)]
enum Gif {
    #[default]
    None,
    Making(Arc<Replay>, Job<Result<PathBuf, Phrase>>),
    Saved(Arc<Replay>, PathBuf),
}

/// The button's text, for this game.
#[derive(Component)]
#[require(Words)]
struct GifLabel(Arc<Replay>);

#[derive(Component)]
struct GifMeter;

pub(super) fn controls(make: MakeGif) -> impl Bundle {
    let button = button_with((TextStyle::Strong, GifLabel(make.0.clone())), make);
    (column(4.0), children![button, (meter(Tone::Accent), GifMeter, Visibility::Hidden)])
}

fn press(
    make: On<MakeGif>,
    mut commands: Commands,
    mut gif: ResMut<Gif>,
    folders: Option<Res<Folders>>,
    (settings, catalogue, notices): (Res<Settings>, Res<Catalogue>, Res<Notices>),
) {
    let replay = make.0.clone();
    match (&*gif, folders) {
        (Gif::Making(..), _) => *gif = Gif::None,
        (Gif::Saved(of, path), _) if of.header == replay.header => {
            commands.trigger(ShowFile(path.clone()))
        }
        (_, None) => notices.tell(phrase!("no-folder")),
        (_, Some(folders)) => {
            let caption = GifCaption::of(&replay, &catalogue);
            let name = catalogue.format(&wording::game_and_score(&replay));
            let (folders, theme) = (folders.clone(), settings.theme);
            let job = Job::start(move |reporter| {
                let (mut bytes, steps) = (Vec::new(), replay.summary().steps);
                let report = |step| reporter.report(step, steps);
                replay
                    .write_captioned_gif(&mut bytes, theme, &caption, report)
                    .map_err(|it| it.phrase())?;
                export(&folders, &name, "gif", &bytes).map_err(|cause| cause.phrase())
            });
            *gif = Gif::Making(make.0.clone(), job);
        }
    }
}

fn finish(mut gif: ResMut<Gif>, notices: Res<Notices>) {
    let Gif::Making(replay, job) = &mut *gif else {
        return;
    };
    let Poll::Ready(result) = job.poll() else {
        return;
    };
    match result.unwrap_or(Err(phrase!("share-gif-broke"))) {
        Ok(path) => {
            notices.tell(phrase!("share-gif-saved", path = path.as_path()));
            *gif = Gif::Saved(replay.clone(), path);
        }
        Err(cause) => {
            notices.tell(phrase!("share-gif-failed", cause = cause));
            *gif = Gif::None;
        }
    }
}

fn show(
    label: Single<(&GifLabel, &mut Words)>,
    bar: Single<(&mut Meter, &mut Visibility), With<GifMeter>>,
    mut wakefulness: ResMut<Wakefulness>,
    gif: Res<Gif>,
) {
    let ((game, mut words), (mut meter, mut visibility)) = (label.into_inner(), bar.into_inner());
    let (phrase, progress) = match &*gif {
        Gif::Making(of, job) if of.header == game.0.header => (
            phrase!("share-gif-cancel", percent = (job.progress() * 10.0) as u8 * 10),
            Some(job.progress()),
        ),
        Gif::Making(_, job) => (phrase!("share-gif-cancel-other"), Some(job.progress())),
        Gif::Saved(of, _) if of.header == game.0.header => (phrase!("share-gif-show"), None),
        _ => (phrase!("share-gif"), None),
    };
    if progress.is_some() {
        wakefulness.stay_awake();
    }
    words.set_if_neq(Words(phrase));
    meter.set_if_neq(Meter(progress.unwrap_or(0.0)));
    visibility.set_if_neq(if progress.is_some() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
}

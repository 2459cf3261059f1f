//! The gallery: each mode, twist and maze is a tile, one press from playing.

use bevy::{input_focus::AutoFocus, prelude::*};
use rand::seq::IndexedRandom;

use super::{
    routes::{GoBack, Open},
    starting::{Play, PlayLevel, PlayMode},
};
use crate::{
    demo::Topic,
    levels,
    locale::{Phrase, phrase},
    play::GamePlan,
    profile::{Scores, Settings, Table},
    replay::GameKind,
    rules::{Mode, Rules, Setup, Twist},
    window::{
        screen::{Screen, ScreenSystems},
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Games), spawn_gallery);
    app.add_screen_update(Screen::Games, show_bests);
    app.add_observer(play_choice).add_observer(surprise);
}

#[derive(Event, Clone, Copy)]
enum Choice {
    Mode(Mode),
    /// On Classic, at its speed.
    Twist(Twist),
    Maze(&'static levels::LevelFile),
}

/// The text that shows the best score of this game.
#[derive(Component)]
#[require(Words)]
struct BestOf(Choice);

#[derive(Event, Clone)]
struct Surprise;

impl Choice {
    fn setup(self, settings: &Settings) -> Setup {
        match self {
            Self::Mode(mode) => Setup::new(settings.rules(Some(mode)), 0),
            Self::Twist(twist) => {
                let mut rules = settings.rules(Some(Mode::Classic));
                rules.twists.set(twist, true);
                Setup::new(rules, 0)
            }
            Self::Maze(maze) => maze.setup(0),
        }
    }
}

fn spawn_gallery(mut commands: Commands, settings: Res<Settings>) {
    let page = Page::spawn(&mut commands, Screen::Games, phrase!("games"), 900.0, GoBack)
        .with_details(&mut commands);
    commands.entity(page.header).with_children(|header| {
        header.spawn((
            button(phrase!("games-surprise"), Surprise),
            Detail(phrase!("games-surprise.detail")),
        ));
        header.spawn((
            button(phrase!("games-mix"), Open(Screen::Custom)),
            Detail(phrase!("games-mix.detail")),
        ));
    });
    commands.entity(page.body).with_children(|body| {
        let columns = Responsive(|layout, node| {
            let count = if layout.size.x < 420.0 { 2 } else { Mode::ALL.len() as u16 };
            node.grid_template_columns = RepeatedGridTrack::flex(count, 1.0);
        });
        body.spawn((grid(0.0, 8.0), columns)).with_children(|modes| {
            for &mode in Mode::ALL {
                modes.spawn(column(4.0)).with_children(|both| {
                    let (name, art) = (wording::mode(mode), Art::demo(Topic::Mode(mode)));
                    let tile = tile(Choice::Mode(mode), art, name.clone(), wording::about(name));
                    both.spawn(tile)
                        .insert_if(AutoFocus, || settings.mode.unwrap_or_default() == mode);
                    both.spawn(speed_stepper(mode));
                });
            }
        });
        body.spawn(text(TextStyle::Heading, phrase!("twists")));
        body.spawn(grid(112.0, 8.0)).with_children(|twists| {
            for &twist in Twist::ALL {
                let (name, art) = (wording::twist(twist), Art::demo(Topic::Twist(twist)));
                twists.spawn(tile(Choice::Twist(twist), art, name.clone(), wording::about(name)));
            }
        });
        body.spawn(text(TextStyle::Heading, phrase!("games-mazes")));
        body.spawn(grid(112.0, 8.0)).with_children(|mazes| {
            for maze in levels::mazes() {
                let (name, art) = (levels::shown_name(maze.name()), Art::thumbnail(maze.setup(1)));
                let about = phrase!("games-maze", terms = wording::board_and_speed(&maze.rules));
                mazes.spawn(tile(Choice::Maze(maze), art, name, about));
            }
        });
    });
}

fn tile(choice: Choice, art: Art, name: Phrase, about: Phrase) -> impl Bundle {
    let moves =
        if matches!(choice, Choice::Maze(_)) { PlaysWhen::Never } else { PlaysWhen::Focused };
    let shape = if matches!(choice, Choice::Mode(_)) { 2.0 } else { 5.0 / 3.0 };
    let words = children![text(TextStyle::Strong, name), (TextStyle::Note, BestOf(choice))];
    (
        control(Node { padding: UiRect::all(px(4)), flex_grow: 1.0, ..column(2.0) }),
        (triggers(choice), Detail(about)),
        children![
            (picture(art, Val::Auto, shape), moves),
            (Node { padding: UiRect::horizontal(px(3)), ..column(0.0) }, words),
        ],
    )
}

fn speed_stepper(mode: Mode) -> impl Bundle {
    let detail = move |settings: &Settings| {
        let time = settings.speeds[mode as usize].step_time().as_millis();
        Detail(phrase!("games-speed", mode = wording::mode(mode), milliseconds = time))
    };
    let stepper = stepper(
        phrase!("speed"),
        move |settings: &Settings| settings.speeds[mode as usize].number().into(),
        move |settings, by| settings.speeds[mode as usize].change(by),
    );
    (stepper, bind(detail))
}

fn show_bests(
    mut texts: Query<(Ref<BestOf>, &mut Words)>,
    scores: Res<Scores>,
    settings: Res<Settings>,
) {
    for (game, mut words) in &mut texts {
        if game.is_added() || scores.is_changed() || settings.is_changed() {
            let table = Table::of(&game.0.setup(&settings), GameKind::Ranked);
            words.set_if_neq(Words(wording::best(scores.best(&table))));
        }
    }
}

fn play_choice(choice: On<Choice>, mut commands: Commands, settings: Res<Settings>) {
    match *choice {
        Choice::Mode(mode) => commands.trigger(PlayMode(Some(mode))),
        Choice::Twist(_) => commands.trigger(Play(GamePlan::random_on(choice.setup(&settings)))),
        Choice::Maze(maze) => {
            commands.trigger(PlayLevel { level: maze.clone().into(), is_brought: false })
        }
    }
}

/// Any mode, with two twists unless they clash.
fn surprise(_: On<Surprise>, mut commands: Commands, settings: Res<Settings>) {
    let chance = &mut rand::rng();
    let mut rules: Rules = settings.rules(Mode::ALL.choose(chance).copied());
    for &twist in Twist::ALL.sample(chance, 2) {
        rules.twists.set(twist, true);
        rules.twists.set(twist, rules.twists.check().is_ok());
    }
    commands.trigger(Play(GamePlan::random(rules)));
}

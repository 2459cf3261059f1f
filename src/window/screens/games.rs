//! The gallery: each mode, twist and maze is a tile, one press from playing.

use bevy::{input_focus::AutoFocus, prelude::*};
use rand::seq::{IndexedRandom, SliceRandom};

use super::{
    routes::{GoBack, Open},
    starting::{Play, PlayLevel, PlayMode},
};
use crate::{
    collection::{Medal, MedalGame, MedalSlot},
    demo::Topic,
    levels,
    locale::{Phrase, phrase},
    play::{GamePlan, Seeds},
    profile::{Collection, Scores, Settings, Table},
    replay::GameKind,
    rules::{Mode, Rules, Setup, Speed, Twist},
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

/// The two that a newcomer should try come first.
const MODES: [Mode; Mode::ALL.len()] = [Mode::Classic, Mode::Rush, Mode::Arcade, Mode::Pocket];

#[derive(Event, Clone, Copy)]
struct Choice(MedalGame);

#[derive(Component, Clone, Copy)]
struct Tile(Choice);

/// A text on a tile.
#[derive(Component)]
#[require(Words, TextStyle::Note)]
enum TileLine {
    Best,
    NextMedal,
}

#[derive(Event, Clone)]
struct Surprise;

impl Choice {
    /// A twist is played at the speed chosen for Classic.
    fn setup(self, settings: &Settings) -> Setup {
        let mut setup = self.0.setup();
        setup.rules.speed = match self.0 {
            MedalGame::Mode(mode) => settings.speeds[mode as usize],
            MedalGame::Twist(_) => settings.speeds[Mode::Classic as usize],
            MedalGame::Maze(_) => setup.rules.speed,
        };
        setup
    }

    fn name(self) -> Phrase {
        match self.0 {
            MedalGame::Mode(mode) => wording::mode(mode),
            MedalGame::Twist(twist) => wording::twist(twist),
            MedalGame::Maze(place) => levels::shown_name(levels::mazes()[place].name()),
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
            let count = if layout.is_narrow() { 2 } else { MODES.len() as u16 };
            node.grid_template_columns = RepeatedGridTrack::flex(count, 1.0);
        });
        body.spawn((grid(0.0, 8.0), columns)).with_children(|modes| {
            for mode in MODES {
                modes.spawn(column(4.0)).with_children(|both| {
                    both.spawn(tile(MedalGame::Mode(mode)))
                        .insert_if(AutoFocus, || settings.mode.unwrap_or_default() == mode);
                    both.spawn(speed_stepper(mode));
                });
            }
        });
        spawn_group(body, phrase!("twists"), MedalGame::twists().collect());
        spawn_group(body, phrase!("games-mazes"), MedalGame::mazes().collect());
    });
}

fn spawn_group(body: &mut ChildSpawnerCommands, title: Phrase, games: Vec<MedalGame>) {
    let tiles = Children::spawn(SpawnIter(games.clone().into_iter().map(tile)));
    let count = move |earned: &Collection| {
        let medals = games.iter().filter_map(|&game| earned.medal(MedalSlot::Game(game)));
        let (part, whole) = (medals.map(Medal::rank).sum::<u64>(), Medal::ALL.len() * games.len());
        Words(phrase!("standing-medals", part = part, whole = whole))
    };
    body.spawn(section_heading(title, bind(count)));
    body.spawn((grid(112.0, 8.0), tiles));
}

fn tile(game: MedalGame) -> impl Bundle {
    let name = Choice(game).name();
    let (art, about) = match game {
        MedalGame::Mode(mode) => (Art::demo(Topic::Mode(mode)), wording::about(name.clone())),
        MedalGame::Twist(twist) => (Art::demo(Topic::Twist(twist)), wording::about(name.clone())),
        MedalGame::Maze(place) => {
            let maze = &levels::mazes()[place];
            let about = phrase!("games-maze", terms = wording::board_and_speed(&maze.rules));
            (Art::thumbnail(maze.setup(1)), about)
        }
    };
    let moves =
        if matches!(game, MedalGame::Maze(_)) { PlaysWhen::Never } else { PlaysWhen::Focused };
    let shape = if matches!(game, MedalGame::Mode(_)) { 2.0 } else { 5.0 / 3.0 };
    let held = move |earned: &Collection| earned.medal(MedalSlot::Game(game));
    let medal = (
        Node::default(),
        bind(move |it: &Collection| {
            Caption(held(it).map(wording::collection::medal).unwrap_or_default())
        }),
        children![(medal_node(20.0), bind(move |it: &Collection| MedalIcon(held(it))))],
    );
    // A long name sends the medal to the next line.
    let top = Node { justify_content: JustifyContent::SpaceBetween, ..wrapping_row(0.0) };
    let lines = children![
        (top, children![text(TextStyle::Strong, name), medal]),
        TileLine::Best,
        TileLine::NextMedal
    ];
    (
        control(Node { padding: UiRect::all(px(4)), flex_grow: 1.0, ..column(3.0) }),
        (Tile(Choice(game)), triggers(Choice(game)), Detail(about)),
        children![
            (picture(art, Val::Auto, shape), moves),
            (Node { padding: UiRect::horizontal(px(3)), ..column(0.0) }, lines),
        ],
    )
}

fn speed_stepper(mode: Mode) -> impl Bundle {
    let detail = move |settings: &Settings| {
        let time = settings.speeds[mode as usize].step_time().as_millis();
        let lacking = MedalGame::Mode(mode).speed_lacking(settings.speeds[mode as usize]);
        let pace = phrase!("games-speed", mode = wording::mode(mode), milliseconds = time);
        let limit = lacking.map(|speed| phrase!("target-speed.sentence", speed = speed.number()));
        Detail(Phrase::sentences([pace, limit.unwrap_or_default()]))
    };
    let stepper = stepper(
        phrase!("speed"),
        move |settings: &Settings| settings.speeds[mode as usize].number().into(),
        move |settings, by| settings.speeds[mode as usize].change(by),
    );
    (stepper, bind(detail))
}

fn show_bests(
    mut commands: Commands,
    mut texts: Query<(&TileLine, &mut Words)>,
    tiles: Query<(Entity, Ref<Tile>)>,
    children: Query<&Children>,
    (scores, earned, settings): (Res<Scores>, Res<Collection>, Res<Settings>),
) {
    let has_news = scores.is_changed() || earned.is_changed() || settings.is_changed();
    for (entity, tile) in tiles.iter().filter(|(_, tile)| has_news || tile.is_added()) {
        let Tile(choice @ Choice(game)) = *tile;
        let (setup, held) = (choice.setup(&settings), earned.medal(MedalSlot::Game(game)));
        let mut lines = texts.iter_many_mut(children.iter_descendants(entity));
        while let Some((kind, mut line)) = lines.fetch_next() {
            let phrase = match kind {
                TileLine::Best => best(&scores, &setup),
                TileLine::NextMedal => {
                    Medal::after(held).map(|it| wording::collection::bare_mark(game.targets(), it))
                }
            };
            line.set_if_neq(Words(phrase.unwrap_or_default()));
        }

        commands.entity(entity).insert_if_neq(Aside(wording::collection::next_target(
            game,
            held,
            setup.rules.speed,
            0,
        )));
    }
}

/// With none at this speed, it is the best at any other.
fn best(scores: &Scores, setup: &Setup) -> Option<Phrase> {
    let table = Table::of(setup, GameKind::Ranked);
    if let Some(score) = scores.best(&table) {
        return Some(phrase!("best", score = score));
    }
    let at = |speed: Speed| {
        let table = Table { rules: Rules { speed, ..table.rules }, ..table.clone() };
        Some((scores.best(&table)?, speed.number()))
    };
    let (score, speed) = (1..).map_while(Speed::new).filter_map(at).max()?;
    Some(phrase!("games-best-at", score = score, speed = speed))
}

fn play_choice(
    choice: On<Choice>,
    mut commands: Commands,
    mut seeds: ResMut<Seeds>,
    settings: Res<Settings>,
) {
    match choice.0 {
        MedalGame::Mode(mode) => commands.trigger(PlayMode(Some(mode))),
        MedalGame::Twist(_) => {
            let setup = Setup { seed: seeds.draw(), ..choice.setup(&settings) };
            commands.trigger(Play(GamePlan::ranked(setup)));
        }
        MedalGame::Maze(place) => commands
            .trigger(PlayLevel { level: levels::mazes()[place].clone().into(), is_brought: false }),
    }
}

/// Rush takes too few twists to be a surprise. Any other mode gets two
/// twists that go with it and with each other, or else one.
fn surprise(
    _: On<Surprise>,
    mut commands: Commands,
    mut seeds: ResMut<Seeds>,
    settings: Res<Settings>,
) {
    let chance = &mut **seeds;
    let mut rules =
        settings.rules([Mode::Classic, Mode::Arcade, Mode::Pocket].choose(chance).copied());
    let mut twists = Twist::ALL.to_vec();
    twists.shuffle(chance);
    for twist in twists {
        let mut twisted = rules;
        twisted.twists.set(twist, true);
        if twisted.twists.iter().count() <= 2 && GamePlan::ranked(Setup::new(twisted, 0)).is_ok() {
            rules = twisted;
        }
    }
    commands.trigger(Play(GamePlan::ranked(Setup::new(rules, seeds.draw()))));
}

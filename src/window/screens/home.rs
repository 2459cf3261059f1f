//! The first screen. Enter and an arrow start a game.

use bevy::{input_focus::AutoFocus, prelude::*, window::WindowFocused};

use super::{
    OpenEditor,
    daily::{DailyLine, day_of_month},
    home_goals::{PlayLine, PlayMedal, collection_button},
    routes::Open,
    starting::{Play, PlayMode},
};
use crate::{
    art,
    demo::Topic,
    levels,
    locale::{Phrase, phrase},
    play::{GamePlan, Seeds},
    profile::{Campaign, Folders, Notices, PuzzleProgress, Settings, UnfinishedGames},
    rules::{KeyColour, Mode, Piece, Setup, Twist},
    window::{
        desktop::Paste,
        hud::pieces,
        scene::Fade,
        screen::{Screen, ScreenSystems},
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(bindings::<UnfinishedGames>).add_systems(OnEnter(Screen::Home), spawn_menu);
    app.add_screen_update(Screen::Home, (find_unfinished, offer_unfinished));
    app.add_observer(|_: On<Continue>, mut commands: Commands| {
        commands.queue(|world: &mut World| _ = GamePlan::resume(world))
    });
    app.add_observer(|_: On<OfferAnother>, mut games: ResMut<UnfinishedGames>| {
        games.offer_another()
    });
    app.add_observer(|_: On<Quit>, mut exits: MessageWriter<AppExit>| {
        exits.write(AppExit::Success);
    });
}

/// In a lower window, the title makes room for Continue.
const LOW_WINDOW: f32 = 520.0;

#[derive(Event, Clone)]
struct Continue;

#[derive(Event, Clone)]
struct OfferAnother;

#[derive(Event, Clone)]
struct Quit;

#[derive(Component)]
struct Title;

/// It holds Continue, while there is a game to continue.
#[derive(Component)]
struct ContinueSlot;

fn spawn_menu(
    mut commands: Commands,
    mut seeds: ResMut<Seeds>,
    settings: Res<Settings>,
    campaign: Res<Campaign>,
    puzzles: Res<PuzzleProgress>,
) {
    let hints = vec![Hint::choose(), Hint::new(Input::Paste, phrase!("home-paste-hint"))];
    let menu = spawn_root(&mut commands, Screen::Home, hints, |commands, root| {
        commands.entity(root).insert(Caption(phrase!("home")));
        commands.spawn((Fade, ChildOf(root)));
        let node = Node {
            justify_content: JustifyContent::Center,
            padding: UiRect::axes(px(12), px(6)),
            ..column(7.0)
        };
        let place = Responsive(|layout, node| {
            (node.margin.left, node.width) = (px(layout.panel.min.x), px(layout.panel.width()));
            node.min_height = percent(100.0 * layout.panel.height() / layout.size.y);
        });
        let menu = spawn_scroll_area(commands, root, (node, place, SlidesIn::default()));
        commands.spawn((notice_bar(), ChildOf(root)));
        menu
    });

    let setup = Setup::new(settings.rules(settings.mode), seeds.draw());
    commands.entity(menu).with_children(|menu| {
        let name = text(TextStyle::Huge, Phrase::verbatim("Copperhead"));
        menu.spawn((Title, name, Ink(Tone::Accent)));
        menu.spawn((play_button(&settings), AutoFocus));
        menu.spawn((ContinueSlot, Node { align_items: AlignItems::Stretch, ..row(6.0) }));
        menu.spawn(tiles(&campaign, &puzzles));
        menu.spawn(collection_button());
        let autopilot = Play(GamePlan::ranked(setup).map(GamePlan::for_autopilot));
        let links = children![
            link(phrase!("autopilot"), autopilot),
            link(phrase!("scores"), Open(Screen::Scores)),
            link(phrase!("settings"), Open(Screen::Settings)),
            link(phrase!("help"), Open(Screen::Help)),
            (link(phrase!("home-paste"), Paste), Detail(phrase!("home-paste-hint"))),
            link(phrase!("quit"), Quit),
        ];
        let thirds = RepeatedGridTrack::fr(3, 1.0);
        menu.spawn((Node { grid_template_columns: thirds, ..grid(0.0, 0.0) }, links));
    });
}

fn play_button(settings: &Settings) -> impl Bundle {
    let name = (text(TextStyle::Title, phrase!("play")), Ink(Tone::Text));
    let icon = picture(Art::new(|_, size| art::play_icon(size)), px(24), 1.0);
    let top = Node { justify_content: JustifyContent::SpaceBetween, ..row(6.0) };
    let words = children![
        (top, children![name, (medal_node(26.0), PlayMedal)]),
        (TextStyle::Note, PlayLine)
    ];
    (
        control(Node { padding: UiRect::new(px(14), px(14), px(6), px(10)), ..row(10.0) }),
        triggers(PlayMode(settings.mode)),
        children![(icon, Ink(Tone::Accent)), (growing(column(0.0)), words)],
    )
}

fn tiles(campaign: &Campaign, puzzles: &PuzzleProgress) -> impl Bundle {
    let demo = |topic| (picture(Art::demo(topic), Val::Auto, 1.0), PlaysWhen::Focused);
    let games =
        phrase!("home-games", games = Mode::ALL.len() + Twist::ALL.len() + levels::mazes().len());
    let standing = wording::campaign::standing(campaign);
    let solved = phrase!("part-of", part = puzzles.solved_count(), whole = levels::puzzles().len());
    let own_levels = children![
        small_button(phrase!("editor"), OpenEditor(None)),
        small_button(phrase!("levels-title"), Open(Screen::Levels)),
    ];
    (
        grid(130.0, 6.0),
        children![
            tile(
                demo(Topic::Mode(Mode::Classic)),
                phrase!("games"),
                Words(games),
                Open(Screen::Games)
            ),
            tile(
                demo(Topic::Campaign),
                phrase!("campaign"),
                Words(standing),
                Open(Screen::Campaign)
            ),
            tile(day_of_month(), phrase!("daily"), DailyLine, Open(Screen::Daily)),
            tile(
                demo(Topic::Versus),
                phrase!("versus"),
                Words(phrase!("home-versus")),
                Open(Screen::Lobby)
            ),
            tile(
                picture(pieces::art_of(Piece::Key(KeyColour::First)), Val::Auto, 1.0),
                phrase!("puzzles"),
                Words(solved),
                Open(Screen::Puzzles)
            ),
            (wrapping_row(6.0), own_levels),
        ],
    )
}

fn tile(
    icon: impl Bundle,
    name: Phrase,
    note: impl Bundle,
    event: impl ButtonEvent,
) -> impl Bundle {
    let words = children![text(TextStyle::Strong, name), (TextStyle::Note, note)];
    // The icon gives way to a long name.
    let shrinking = Node { width: px(42), ..column(0.0) };
    let rest = Node { min_width: Val::Auto, ..growing(column(0.0)) };
    (
        control(Node { padding: UiRect::all(px(6)), ..row(7.0) }),
        triggers(event),
        children![(shrinking, children![icon]), (rest, words)],
    )
}

/// While the player was in another copy of the game, it may have left a game or taken one up.
fn find_unfinished(
    mut focus: MessageReader<WindowFocused>,
    mut games: ResMut<UnfinishedGames>,
    folders: If<Res<Folders>>,
) {
    if focus.read().last().is_some_and(|window| window.focused) {
        let replays =
            |games: &UnfinishedGames| Vec::from_iter(games.iter().map(|it| it.replay.clone()));
        let before = replays(&games);
        // What is wrong with a file was said at the start.
        games.bypass_change_detection().refresh(&folders, &Notices::default());
        // A new button would lose the click that brought the focus.
        if replays(&games) != before {
            games.set_changed();
        }
    }
}

fn offer_unfinished(
    mut commands: Commands,
    slot: Single<(Entity, &mut Node, Ref<ContinueSlot>, Option<&Children>)>,
    title: Single<Entity, With<Title>>,
    games: Res<UnfinishedGames>,
) {
    let (slot, mut node, marker, buttons) = slot.into_inner();
    if !marker.is_added() && !games.is_changed() {
        return;
    }
    node.display = shown_if(!games.is_empty());
    commands.entity(*title).insert(match games.is_empty() {
        true => Responsive(|_, node| node.display = Display::Flex),
        false => Responsive(|layout, node| node.display = shown_if(layout.size.y >= LOW_WINDOW)),
    });
    // The buttons follow the games by themselves, and so keep the focus.
    let wanted = games.len().min(2);
    if buttons.map_or(0, |it| it.len()) != wanted {
        commands.entity(slot).despawn_children().with_children(|slot| {
            if wanted > 0 {
                slot.spawn(continue_button());
            }
            if wanted > 1 {
                let name = phrase!("home-next-unfinished");
                slot.spawn(arrow_button('›', name, OfferAnother));
            }
        });
    }
}

fn continue_button() -> impl Bundle {
    let title = |games: &UnfinishedGames| {
        Words(match games.len() {
            ..=1 => phrase!("continue"),
            whole => phrase!("home-continue-one-of", part = games.passed_over() + 1, whole = whole),
        })
    };
    let standing = |games: &UnfinishedGames| {
        Words(games.offered().map(|it| wording::game_and_score(&it.replay)).unwrap_or_default())
    };
    (
        control(growing(Node { padding: UiRect::axes(px(14), px(4)), ..column(0.0) })),
        triggers(Continue),
        children![(TextStyle::Strong, bind(title)), (TextStyle::Note, bind(standing))],
    )
}

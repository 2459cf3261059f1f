//! How the menus move, scroll and rest.

use bevy::{
    input::{
        ButtonState,
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::{KeyCode::*, *},
    text::FontAtlasSet,
};

use super::harness::Desk;
use crate::{
    autopilot::Skill,
    levels,
    locale::Phrase,
    play::Phase,
    profile::{Bounded, Notices},
    rules::{Edges, Mode, Obstacle, Twist},
    theme::Theme,
    window::{
        screen::Screen,
        widgets::{Art, Control, NoPainting},
        wording,
    },
};

fn is_drawing(desk: &mut Desk) -> bool {
    // A frame that ends a sleep early counts as input.
    (0..2).for_each(|_| desk.settle());
    let world = desk.world();
    world.query::<&Camera>().single(world).unwrap().is_active
}

#[test]
fn home_opens_with_the_whole_of_its_board() {
    let mut desk = Desk::new();
    let world = desk.world();
    let mut drawings = world.query_filtered::<(&Name, &Visibility), With<Mesh2d>>();
    let floor = drawings.iter(world).find(|(name, _)| name.as_str() == "Floor");
    assert_eq!(floor.unwrap().1, Visibility::Inherited);
}

#[test]
fn home_plays_until_fifteen_seconds_after_the_last_input() {
    let mut desk = Desk::new();
    let drawing_after = |desk: &mut Desk, seconds| {
        (0..5 * seconds).for_each(|_| desk.frame(200));
        is_drawing(desk)
    };
    assert_eq!([14, 3].map(|seconds| drawing_after(&mut desk, seconds)), [true, false]);
    desk.press([KeyX]);
    assert!(drawing_after(&mut desk, 14));
    desk.set_focus(false);
    assert!(!drawing_after(&mut desk, 1), "unfocused");
    desk.set_focus(true);
    desk.settings().reduced_motion = true;
    assert!(!drawing_after(&mut desk, 1), "reduced motion");
}

#[test]
fn a_still_screen_stops_drawing_and_a_key_starts_it_at_once() {
    let mut desk = Desk::new();
    for keys in [[Enter, KeyX], [ArrowRight, KeyP]] {
        desk.press(keys);
        desk.wait();
        assert!(!is_drawing(&mut desk), "{:?}", desk.phase());
    }
    desk.send_key(ArrowDown, None);
    desk.frame(0);
    let world = desk.world();
    assert!(world.query::<&Camera>().single(world).unwrap().is_active);
}

#[test]
fn each_tile_of_the_gallery_is_one_press_from_its_game_and_shows_its_best() {
    let mut desk = Desk::new();
    desk.click("Games");
    for &twist in Twist::ALL {
        let name = wording::twist(twist).to_string();
        desk.click(&name);
        assert_eq!(Vec::from_iter(desk.game().rules().twists.iter()), [twist]);
        desk.press([Escape]);
        assert!(desk.focus().starts_with(&format!("{name}, Bronze at ")), "{}", desk.focus());
    }
    for maze in levels::mazes() {
        desk.click(maze.name());
        assert_eq!((desk.phase(), desk.game().walls()), (Phase::Ready, maze.walls()));
        desk.press([Escape]);
    }
    desk.click("Bricks");
    desk.score_and_crash();
    let score = desk.game().snake().score();
    desk.press([Escape]);
    assert_eq!(desk.focus(), format!("Bricks, Best {score}, Bronze at 6"));
    desk.click("Surprise me");
    assert!(desk.phase() == Phase::Ready && !desk.game().rules().twists.is_empty());
}

#[test]
fn a_change_of_setting_or_size_keeps_the_same_widgets() {
    let mut desk = Desk::new();
    desk.click("Settings");
    let controls = |desk: &mut Desk| {
        let world = desk.world();
        let mut all = Vec::from_iter(world.query_filtered::<Entity, With<Control>>().iter(world));
        all.sort();
        all
    };
    let before = controls(&mut desk);
    desk.press([ArrowDown, ArrowLeft]);
    desk.resize(700, 900, 1.0);
    assert_eq!((controls(&mut desk), desk.focus()), (before, "Theme, High contrast".into()));
}

#[test]
fn the_interface_scale_goes_to_double() {
    let mut desk = Desk::new();
    desk.resize(640, 480, 1.0);
    desk.click("Settings");
    let height = desk.area_of("Splits").unwrap().height();
    desk.press([ArrowDown; 5]);
    desk.press([ArrowRight; 12]);
    assert_eq!(desk.focus(), "Interface scale, 200%");
    assert_eq!(desk.area_of("Splits").unwrap().height(), 2.0 * height);
}

#[test]
fn down_from_play_leads_to_games_however_the_pixels_round() {
    let mut desk = Desk::new();
    for percent in [100, 150, 200] {
        desk.settings().interface_scale = Bounded::nearest(percent);
        for width in 996..1004 {
            desk.resize(width, 720, 1.0);
            desk.press([ArrowDown]);
            assert!(desk.focus().starts_with("Games"), "{percent}% at {width}: {}", desk.focus());
            desk.press([ArrowUp]);
        }
    }
}

#[test]
fn letters_of_old_sizes_are_not_kept() {
    let mut desk = Desk::new();
    let atlases = [0, 1].map(|round| {
        (0..10).for_each(|step| desk.resize(1000 + 800 * round + 80 * step, 2000, 1.0));
        desk.world().resource::<FontAtlasSet>().len()
    });
    assert!(atlases[0] > 0 && atlases[1] == atlases[0], "{atlases:?}");
}

#[test]
fn the_wheel_the_page_keys_and_the_shoulder_buttons_scroll() {
    let mut desk = Desk::new();
    desk.click("Help");
    let top = |desk: &mut Desk| desk.area_of("Eat").unwrap().min.y;
    let start = top(&mut desk);
    desk.press([PageDown]);
    assert!(top(&mut desk) < start - 300.0);
    desk.tap(GamepadButton::LeftTrigger);
    assert_eq!(top(&mut desk), start);

    desk.move_mouse(Vec2::splat(300.0));
    let (unit, window, phase) = (MouseScrollUnit::Line, desk.window, TouchPhase::Moved);
    desk.window_event(MouseWheel { unit, x: 0.0, y: -1.0, window, phase });
    desk.settle();
    assert!(top(&mut desk) < start - 50.0);
}

#[test]
fn hints_are_for_the_device_last_used() {
    let mut desk = Desk::new();
    desk.click("Settings");
    assert!(desk.shows("Right click") && !desk.shows("Esc"));
    desk.tap(GamepadButton::DPadDown);
    assert!(desk.texts().contains(&"B".into()) && !desk.shows("Right click"));
    desk.press([ArrowUp]);
    assert!(desk.shows("Esc"));
}

#[test]
fn the_right_button_goes_back_and_presses_nothing() {
    let mut desk = Desk::new();
    desk.click("Settings");
    let switch = desk.area_of("Splits").unwrap().center();
    desk.move_mouse(switch);
    for state in [ButtonState::Pressed, ButtonState::Released] {
        desk.window_event(bevy::input::mouse::MouseButtonInput {
            button: MouseButton::Right,
            state,
            window: desk.window,
        });
    }
    desk.settle();
    assert_eq!((desk.screen(), desk.settings().splits), (Screen::Home, false));
}

#[test]
fn every_member_of_a_family_has_its_words() {
    let described = (Mode::ALL.iter().map(|&mode| wording::mode(mode)))
        .chain(Twist::ALL.iter().map(|&twist| wording::twist(twist)))
        .flat_map(|name| [wording::about(name.clone()), name]);
    let crashes = {
        use Obstacle::*;
        [
            Edge, Wall, Itself, Rival, Guard, Crate, Statue, Mine, Hedge, Door, Gate, Arrow,
            Patrol, Enemy,
        ]
    };
    let phrases = described
        .chain(Theme::ALL.iter().map(|&theme| wording::theme(Some(theme))))
        .chain(Skill::ALL.iter().map(|skill| Phrase::keyed("skill", skill)))
        .chain([Edges::Solid, Edges::Wrap].map(wording::edges))
        .chain(crashes.map(|obstacle| wording::crash(obstacle).attribute("other")));
    for phrase in phrases {
        assert!(phrase.to_string().starts_with(char::is_uppercase), "{phrase:?}");
    }
}

#[test]
fn a_slow_frame_does_not_keep_a_still_screen_awake() {
    let mut desk = Desk::new();
    desk.click("Settings");
    // The frame after the loop is told to sleep comes at once, and the next ones in their time.
    for _ in 0..30 {
        desk.frame(40);
        let world = desk.world();
        if !world.query::<&Camera>().single(world).unwrap().is_active {
            break;
        }
    }
    desk.frame(40);
    let world = desk.world();
    assert!(!world.query::<&Camera>().single(world).unwrap().is_active);
}

#[test]
fn a_new_notice_does_not_wait_for_an_old_one_to_be_read() {
    let mut desk = Desk::new();
    let notices = desk.world().resource::<Notices>().clone();
    ["The first of two.", "The second."]
        .into_iter()
        .for_each(|it| notices.tell(Phrase::verbatim(it)));
    (0..2).for_each(|_| desk.wait());
    assert!(desk.shows("The first"));
    notices.tell(Phrase::verbatim("Copied."));
    desk.settle();
    assert!(desk.shows("Copied."));
    desk.until(|desk| desk.shows("The second."));
}

#[test]
fn a_long_list_of_levels_goes_on_when_asked_and_keeps_its_place() {
    let mut desk = Desk::new();
    let folder = desk.home.path().join("levels");
    std::fs::create_dir(&folder).unwrap();
    for number in 10..72 {
        std::fs::write(folder.join(format!("{number}.level")), format!("name: L{number}\n.>.."))
            .unwrap();
    }
    desk.click("Your levels");
    desk.until(|desk| desk.shows("L69"));
    desk.click("Share L69");
    desk.press([Escape]);
    desk.until(|desk| desk.focus() == "Share L69");
    assert!(!desk.shows("L70"));
    desk.click("Show more");
    desk.until(|desk| desk.shows("L71"));
    assert!(desk.focus().starts_with("L70") && !desk.shows("Show more"));
}

#[test]
fn the_hint_for_muting_follows_the_key() {
    let mut desk = Desk::new();
    desk.press([Enter, ArrowUp, KeyM]);
    assert!(desk.shows("Unmute"));
}

#[test]
fn a_list_that_goes_on_with_a_bad_file_gives_that_the_focus() {
    let mut desk = Desk::new();
    let folder = desk.home.path().join("levels");
    std::fs::create_dir(&folder).unwrap();
    (10..71).for_each(|it| std::fs::write(folder.join(format!("{it}.level")), ">#").unwrap());
    desk.click("Your levels");
    desk.until(|desk| desk.shows("69.level"));
    desk.click("Show more");
    desk.until(|desk| desk.shows("70.level"));
    assert!(desk.focus().starts_with("70.level"), "{}", desk.focus());
}

#[test]
fn a_notice_from_the_start_comes_back_if_it_is_cut_short() {
    let tell = |world: &mut World, it| world.resource::<Notices>().tell(Phrase::verbatim(it));
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::opening(home, default(), |world| tell(world, "Scores were rescued."));
    tell(desk.world(), "Copied.");
    desk.until(|desk| desk.shows("Copied."));
    desk.until(|desk| desk.shows("Scores were rescued."));
}

#[test]
fn the_gallery_paints_the_tiles_in_view_and_then_sleeps() {
    let mut desk = Desk::new();
    desk.click("Games");
    desk.resize(640, 480, 1.0);
    desk.world().remove_resource::<NoPainting>();
    desk.frame(0);
    desk.until(|desk| {
        let world = desk.world();
        !world.query::<&Camera>().single(world).unwrap().is_active
    });
    let world = desk.world();
    let mut tiles = world.query_filtered::<(&ImageNode, &UiGlobalTransform), With<Art>>();
    let (painted, blank): (Vec<_>, Vec<_>) =
        tiles.iter(world).partition(|(node, _)| node.image.is_strong());
    assert!(!painted.is_empty() && !blank.is_empty());
    assert!(blank.iter().all(|(_, place)| place.translation.y > 480.0));
}

#[test]
fn the_focus_follows_a_page_that_is_turned() {
    let mut desk = Desk::new();
    desk.click("Games");
    desk.press([PageDown]);
    let name = desk.focus();
    let area = desk.area_of(&name).unwrap();
    assert!(!name.starts_with("Classic") && area.min.y >= 0.0 && area.max.y < 720.0, "{name}");
}

#[test]
fn down_leads_through_both_columns_of_a_page_of_rules() {
    let mut desk = Desk::new();
    desk.click_through(["Games", "Custom game"]);
    desk.press([ArrowDown]);
    assert!(desk.focus().starts_with("Columns"), "{}", desk.focus());
    desk.press([Escape, Escape]);
    desk.click_through(["Editor", "Rules", "Scoring"]);
    desk.press([ArrowDown]);
    assert!(desk.focus().starts_with("Name"), "{}", desk.focus());
    desk.press([ArrowUp]);
    assert!(desk.focus().starts_with("Scoring"), "{}", desk.focus());
}

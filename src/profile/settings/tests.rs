use std::{fs, iter, path::PathBuf};

use tempfile::TempDir;

use super::*;
use crate::{
    profile::{KeyUse, ProfilePlugin},
    rules::{BoardSize, BonusRule, Direction, Edges, Scoring},
    theme::{FoodLook, SnakeLook},
};

struct Home(TempDir);

impl Home {
    fn with(settings: impl AsRef<[u8]>) -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::write(home.file(), settings).unwrap();
        home
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("settings.toml")
    }

    /// Starts the profile, makes each change in a frame of its own, and exits.
    fn run(&self, changes: &[fn(&mut World)]) -> (Settings, Vec<String>) {
        run_in(Folders::at(self.0.path()), changes)
    }
}

fn run_in(folders: Folders, changes: &[fn(&mut World)]) -> (Settings, Vec<String>) {
    let mut app = App::new();
    app.add_plugins(ProfilePlugin::new(folders));
    for change in changes {
        change(app.world_mut());
        app.update();
    }
    let settings = app.world().resource::<Settings>().clone();
    let notices = app.world().resource::<Notices>().clone();
    drop(app);
    (settings, iter::from_fn(|| notices.take()).collect())
}

fn turn_down(world: &mut World) {
    let mut settings = world.resource_mut::<Settings>();
    settings.volume = super::Bounded::nearest(settings.volume.get() - 10);
}

#[test]
fn every_setting_comes_back() {
    let home = Home(TempDir::new().unwrap());
    let (changed, _) = home.run(&[|world| {
        let mut keys = Bindings::default();
        keys.bind(KeyUse::Pause, KeyCode::KeyW);
        keys.bind(KeyUse::Steer { set: 0, direction: Direction::Up }, KeyCode::Semicolon);
        world.insert_resource(Settings {
            language: Some("pt-BR".parse().unwrap()),
            theme: Some(Theme::HighContrast),
            outfit: Outfit { snake: SnakeLook::Tiger, food: FoodLook::Melon },
            volume: Bounded::nearest(5),
            music_volume: Bounded::nearest(0),
            effects_volume: Bounded::nearest(35),
            muted: true,
            fullscreen: true,
            interface_scale: Bounded::nearest(110),
            reduced_motion: true,
            crash_grace: false,
            relative_steering: true,
            reverse_swipe: true,
            splits: true,
            name: PlayerName("Zoë \"蛇\"".into()),
            window: WindowSettings {
                width: Bounded::nearest(700),
                height: Bounded::nearest(900),
                maximised: true,
                monitor: MonitorName(r"\\.\DISPLAY2".into()),
            },
            mode: None,
            speeds: [1, 2, 3, 4].map(Speed::nearest).into(),
            custom: Rules {
                size: BoardSize::new(9, 128),
                length: 2,
                edges: Edges::Wrap,
                speed: Speed::nearest(9),
                speed_up: 3,
                scoring: Scoring::Flat(10),
                bonus: Some(BonusRule::POCKET),
                twists: "feast:5 dark".parse().unwrap(),
            },
            keys,
        });
    }]);
    assert_eq!(home.run(&[]), (changed, vec![]));
}

#[test]
fn letter_case_quotes_and_missing_keys_do_not_matter() {
    let text = "\u{feff}Theme = MEADOW\r\nMuted = True # shh\r\n[Custom]\r\nSpeed-Up = \"2\"";
    let (settings, notices) = Home::with(text).run(&[]);
    let mut expected = Settings { theme: Some(Theme::Meadow), muted: true, ..default() };
    expected.custom.speed_up = 2;
    assert_eq!((settings, notices), (expected, vec![]));
}

#[test]
fn one_bad_value_falls_back_alone_and_is_named() {
    for line in ["volume = 900", "volume = loud", "volume = [1]", "volume =", "volme = 3"] {
        let (settings, notices) = Home::with(format!("{line}\nmuted = true")).run(&[]);
        assert_eq!(settings, Settings { muted: true, ..default() });
        assert!(matches!(&notices[..], [notice] if notice.contains(&line[..5])), "{notices:?}");
    }
}

#[test]
fn one_key_named_twice_is_explained_and_leaves_no_use_without_a_key() {
    let (settings, notices) = Home::with("[keys]\npause = 'x'\nmute = 'KeyX'").run(&[]);
    assert_eq!(notices, ["settings.toml: keys.pause and keys.mute name one key."]);
    assert_ne!(settings.keys.key(KeyUse::Pause), settings.keys.key(KeyUse::Mute));
}

#[test]
fn a_key_that_is_kept_to_its_place_is_read_and_checked_like_any_other() {
    let (settings, notices) = Home::with("[keys]\npause = 'At KeyP'").run(&[]);
    assert_eq!((settings.keys.is_pinned(KeyUse::Pause), notices), (true, vec![]));
    let (_, notices) = Home::with("[keys]\npause = 'at KeyP'\nmute = 'P'").run(&[]);
    assert_eq!(notices, ["settings.toml: keys.pause and keys.mute name one key."]);
}

#[test]
fn saving_keeps_comments_and_other_lines() {
    let home = Home::with("version = 1\n# mine\nVolume = 50 # at night\nmuted = 7\n");
    home.run(&[turn_down]);
    let text = fs::read_to_string(home.file()).unwrap();
    assert_eq!(text, "version = 1\n# mine\nVolume = 40 # at night\nmuted = 7\n");
}

#[test]
fn a_slip_whose_meaning_is_plain_costs_nothing() {
    let slips = [
        "volume: 40",
        "volume == 40",
        "volume = 40;",
        "volume = \"40",
        "volume = 40 ; quiet",
        "; mine\nvolume = 40 // quiet",
        "// mine\nvolume = “40”",
    ];
    for slip in slips {
        let home =
            Home::with(format!("theme = \"meadow\"\n{slip}\nname = O'Hara\n[custom\nlength = 9"));
        let mut expected = Settings { theme: Some(Theme::Meadow), ..default() };
        (expected.name.0, expected.custom.length) = ("O'Hara".into(), 9);
        expected.volume = Bounded::nearest(30);
        assert_eq!(home.run(&[turn_down]), (expected.clone(), vec![]), "{slip}");
        assert_eq!(home.run(&[]), (expected, vec![]), "{slip}");
    }
}

#[test]
fn any_other_slip_costs_its_own_line_which_is_named_and_kept() {
    let slips: [(&[u8], &str); 6] = [
        (b"[[[", "[[["),
        (b"My own settings", "My own settings"),
        (b"volume 90", "volume 90"),
        (b"vol\xffume = 90", "ume = 90"),
        (b"muted = false", "muted = false"),
        (b"window = 3", "window"),
    ];
    for (slip, kept) in slips {
        let home = Home::with([b"splits = true\n", slip, b"\nmuted = true\n[window]"].concat());
        let (settings, notices) = home.run(&[turn_down]);
        assert!(settings.splits && settings.muted && settings.volume.get() == 60, "{kept}");
        let line = if kept == "window" { "line 4 is skipped" } else { "line 2 is skipped" };
        assert!(notices[0].contains(line) && !notices[0].contains('`'), "{notices:?}");
        assert!(fs::read_to_string(home.file()).unwrap().contains(kept));
    }
}

#[test]
fn a_table_can_be_opened_twice_and_a_list_can_take_several_lines() {
    let text =
        "[custom]\ntwists = [\n'dark',\n'zen',\n]\n[speeds]\nclassic: 2\n[Custom]\nlength = 9";
    let (Settings { custom, speeds, .. }, notices) = Home::with(text).run(&[]);
    assert_eq!((custom.twists.to_string(), custom.length), ("dark zen".into(), 9));
    assert_eq!((speeds[0].number(), notices), (2, vec![]));
}

#[test]
fn a_file_that_is_not_settings_at_all_is_kept_under_another_name() {
    let text = format!("muted = true\n{}", "\u{1}\u{2}\n".repeat(30));
    let home = Home::with(&text);
    fs::write(home.0.path().join("settings.toml.damaged-1"), "older").unwrap();
    let (_, notices) = home.run(&[turn_down]);
    assert!(notices[0].contains("line 2") && notices[0].contains("damaged-2"), "{notices:?}");
    let kept = |name| fs::read_to_string(home.0.path().join(name)).unwrap();
    assert_eq!(kept("settings.toml.damaged-1"), "older");
    assert_eq!(kept("settings.toml.damaged-2"), text);
    assert_eq!(home.run(&[]).0.volume.get(), 60);
}

#[test]
fn a_newer_file_is_read_but_never_written() {
    let text = format!("version = 2\nvolume = 30\nsmells = [\n{}]", "1,\n".repeat(50));
    let home = Home::with(&text);
    let (settings, notices) = home.run(&[turn_down]);
    assert_eq!(settings.volume.get(), 20);
    assert!(matches!(&notices[..], [notice] if notice.contains("newer")), "{notices:?}");
    assert_eq!(fs::read_to_string(home.file()).unwrap(), text);
}

#[test]
fn a_flag_holds_for_its_run_only() {
    let home = Home(TempDir::new().unwrap());
    let flag = |world: &mut World| SettingsFile::change_unsaved(world, |it| it.muted = true);
    assert!(home.run(&[flag, turn_down]).0.muted);
    assert!(!home.run(&[]).0.muted);
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice() {
    // Permissions do not stop root, but a file in the folder's place stops everyone.
    let blocked = Home::with("");
    let (settings, notices) = run_in(Folders::at(blocked.file()), &[turn_down, turn_down]);
    assert_eq!(settings.volume.get(), 50);
    assert!(matches!(&notices[..], [notice] if notice.starts_with("Cannot save")), "{notices:?}");
}

#[test]
fn the_interface_can_be_twice_its_size_and_no_more() {
    let (settings, notices) = Home::with("interface_scale = 200").run(&[]);
    assert_eq!((settings.interface_scale.get(), notices), (200, vec![]));
    let (_, notices) = Home::with("interface_scale = 201").run(&[]);
    assert_eq!(notices, ["settings.toml: interface_scale cannot be \"201\". It takes 50 to 200."]);
}

#[test]
fn line_numbers_and_values_to_type_have_plain_digits() {
    let text = format!("[window]\nwidth = 1{}[[[\n[[[", "\n".repeat(1000));
    let (_, notices) = Home::with(text).run(&[]);
    let skipped = "lines 1002 and 1003 are skipped (line 1002: it is not of the form key = value).";
    assert!(notices[0].ends_with(skipped), "{notices:?}");
    assert!(notices[1].ends_with("It takes 480 to 8192."), "{notices:?}");
}

#[test]
fn a_file_from_before_the_music_keeps_its_loudness_and_its_silence() {
    let gains = |text: &str| {
        let (it, notices) = Home::with(text).run(&[]);
        assert_eq!(notices, [""; 0]);
        [it.gain(it.effects_volume), it.gain(it.music_volume)]
    };
    let [effects, music] = gains("version = 1\nvolume = 50");
    assert!(effects == 0.25 && music > 0.0 && music < effects, "{effects} and {music}");
    assert_eq!(gains("version = 1\nvolume = 0"), [0.0; 2]);
    assert_eq!(gains("version = 1\nmuted = true"), [0.0; 2]);
    assert_eq!(gains("volume = 50\nmusic_volume = 0"), [0.25, 0.0]);
}

//! What an X server can tell and winit does not: the room on the screen, and the keyboard's layout.

use std::env;

use bevy::{prelude::*, window::WindowFocused, winit::converters::convert_physical_key_code};
use winit::{keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode};
use x11rb::{
    connection::Connection,
    protocol::{
        xkb::{self, ConnectionExt as _},
        xproto::{AtomEnum, ConnectionExt as _},
    },
    rust_connection::RustConnection,
};
use xkeysym::Keysym;

use super::room::Desktop;
use crate::input::{InputSet, KeyboardLayout};

pub(super) fn plugin(app: &mut App) {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        app.insert_resource(Desktop::Wayland);
    } else if let Ok((connection, screen)) = x11rb::connect(None) {
        let server = Server { connection, screen };
        app.insert_resource(server.desktop().unwrap_or_default()).insert_resource(server);
        // A key that types something unexpected means that the layout has been switched.
        let may_differ = resource_changed::<KeyboardLayout>.or_eager(on_message::<WindowFocused>);
        app.add_systems(PreUpdate, read_layout.run_if(may_differ).before(InputSet::Read));
    }
}

/// X numbers its keys from here, and the kernel from 0.
const FIRST_KEYCODE: u8 = 8;
/// The keys that type are all among so many.
const TYPING_KEYS: u8 = 88;

#[derive(Resource)]
struct Server {
    connection: RustConnection,
    screen: usize,
}

impl Server {
    fn desktop(&self) -> Option<Desktop> {
        let root = self.connection.setup().roots.get(self.screen)?.root;
        let name = self.connection.intern_atom(false, b"_NET_WORKAREA").ok()?.reply().ok()?.atom;
        let area =
            self.connection.get_property(false, root, name, AtomEnum::CARDINAL, 0, 4).ok()?;
        let numbers: Vec<u32> = area.reply().ok()?.value32().into_iter().flatten().collect();
        Some(match numbers[..] {
            [x, y, width, height] => {
                Desktop::WorkArea(URect::new(x, y, x + width, y + height).as_rect())
            }
            _ => Desktop::Bare,
        })
    }

    fn keyboard_layout(&self) -> Option<KeyboardLayout> {
        self.connection.xkb_use_extension(1, 0).ok()?.reply().ok()?;
        let state =
            self.connection.xkb_get_state(xkb::ID::USE_CORE_KBD.into()).ok()?.reply().ok()?;
        // The table has columns for the first two of the player's layouts. A third is learnt.
        let column = Some(2 * usize::from(u8::from(state.group))).filter(|&column| column <= 2)?;
        let table =
            self.connection.get_keyboard_mapping(FIRST_KEYCODE, TYPING_KEYS).ok()?.reply().ok()?;

        let mut layout = KeyboardLayout::default();
        for (symbols, scancode) in
            table.keysyms.chunks(table.keysyms_per_keycode.max(1).into()).zip(0..)
        {
            if let Some(typed) = symbols.get(column).and_then(|&it| Keysym::new(it).key_char()) {
                layout
                    .learn(convert_physical_key_code(PhysicalKey::from_scancode(scancode)), typed);
            }
        }
        Some(layout)
    }
}

fn read_layout(server: Res<Server>, mut layout: ResMut<KeyboardLayout>) {
    if let Some(found) = server.keyboard_layout() {
        layout.set_if_neq(found);
    }
}

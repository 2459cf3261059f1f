//! The tunes that come with the game, from `assets/music/`.

use std::sync::OnceLock;

use super::{composition::Composition, key::Key};

macro_rules! tunes {
    ($($tune:ident $name:literal),+ $(,)?) => {
        /// A piece of music, by where it is played.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Tune {
            $(#[doc = $name] $tune),+
        }

        impl Tune {
            /// Each of them.
            pub const ALL: &[Self] = &[$(Self::$tune),+];

            /// That of its file.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }

            fn text(self) -> &'static str {
                [$(include_str!(concat!("../../assets/music/", $name, ".tune"))),+][self as usize]
            }
        }
    };
}

tunes! {
    Menus "menus",
    Garden "garden",
    Dunes "dunes",
    Marsh "marsh",
    Glacier "glacier",
    Foundry "foundry",
    Caverns "caverns",
    Rush "rush",
    Versus "versus",
}

impl Tune {
    /// The key that effects are played in over it.
    pub fn key(self) -> Key {
        self.composition().key
    }

    /// Until it repeats.
    pub fn seconds(self) -> f64 {
        self.composition().seconds
    }

    /// A file is read when it is first played.
    pub(super) fn composition(self) -> &'static Composition {
        static COMPOSITIONS: [OnceLock<Composition>; Tune::ALL.len()] =
            [const { OnceLock::new() }; _];
        COMPOSITIONS[self as usize].get_or_init(|| {
            // A test reads them all.
            Composition::parse(self.text())
                .unwrap_or_else(|it| panic!("{}.tune, {it}", self.name()))
        })
    }
}

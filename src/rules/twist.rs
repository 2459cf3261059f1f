//! The names of the twists, and which of them a game has. What each does is in `twists/`.

use crate::locale::Phrase;

macro_rules! twists {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// A change to the rules.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Twist {
            $($(#[$doc])* $name,)*
        }

        impl Twist {
            /// Its name, for a player.
            pub(crate) fn phrase(self) -> Phrase {
                Phrase::keyed("twist", self)
            }

            /// Every twist, in menu order.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

// A new one goes last: score tables are named by their twists, in this order.
twists! {
    /// 3, 5 or 10 foods at once.
    Feast,
    /// A wall grows after every second food.
    Bricks,
    /// Food comes in pairs. Eat one, and come out of the other.
    Portal,
    /// Head and tail swap on eating.
    Flip,
    /// Food moves and bounces.
    Drift,
    /// A second snake mirrors yours, and is deadly.
    Mirror,
    /// Bad food takes length.
    Poison,
    /// You see only around the heads and what they are after.
    Dark,
    /// A crash only stops you until you turn.
    Zen,
    /// Food is guarded on some sides, and to enter by one is fatal.
    Shield,
    /// Food comes in a crate, which opens when it is pushed onto a mark.
    Crates,
    /// A key and a locked block stand in place of food. Taking the key turns the block into food.
    Keys,
    /// The body has a hole on every other cell, which a head can cross.
    Cheese,
    /// Eating leaves the body behind as stone, which crumbles over later meals.
    Statues,
    /// Eating plants a mine. A head that comes near lights its fuse.
    Mines,
    /// Each turn leaves an arrow, which turns the next head that enters it.
    Arrows,
    /// Food creeps toward the nearest head.
    Magnet,
    /// Eating swaps two layers, and what lies on the other is a harmless ghost.
    Phase,
    /// Five numbered foods, to be eaten in order.
    Order,
    /// Tiles appear that a head leaps over.
    Hurdles,
    /// Walls sprout beside the neck, and wither as the tail passes.
    Hedges,
}

/// A set of twists. As text it is their names, such as `feast:5 dark`, or `none`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Twists {
    /// For each twist, 0 if it is off, or else which of its amounts it has, counting from 1.
    settings: [u8; Twist::ALL.len()],
}

impl Default for Twists {
    fn default() -> Self {
        Self { settings: [0; _] }
    }
}

impl Twists {
    /// Whether this twist is on.
    pub fn has(self, twist: Twist) -> bool {
        self.setting(twist) > 0
    }

    /// Switches a twist on or off. A new feast has 3 foods.
    pub fn set(&mut self, twist: Twist, is_on: bool) {
        self.set_setting(twist, if is_on { self.setting(twist).max(1) } else { 0 });
    }

    /// These and the others too.
    pub fn and(mut self, others: Self) -> Self {
        others.iter().for_each(|twist| self.set_setting(twist, others.setting(twist)));
        self
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Those that are on.
    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.iter().copied().filter(move |&twist| self.has(twist))
    }

    pub(super) fn setting(self, twist: Twist) -> usize {
        self.settings[twist as usize].into()
    }

    pub(super) fn set_setting(&mut self, twist: Twist, setting: usize) {
        self.settings[twist as usize] = setting as u8;
    }
}

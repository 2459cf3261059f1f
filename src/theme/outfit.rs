//! The snakes and foods that a player can choose. They change nothing but the drawing.

use std::fmt;

/// An enum whose first member is the default, with the names that files use.
macro_rules! looks {
    ($kind:ident { $($look:ident = $name:literal,)+ }) => {
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
        pub(crate) enum $kind {
            #[default]
            $($look,)+
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$look),+];
        }

        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str([$($name),+][*self as usize])
            }
        }
    };
}

looks!(SnakeLook {
    Copperhead = "copperhead",
    Garter = "garter",
    Candy = "candy",
    Adder = "adder",
    Tiger = "tiger",
    Racer = "racer",
    Coral = "coral",
    Express = "express",
    Python = "python",
    Bones = "bones",
    Circuit = "circuit",
    Midnight = "midnight",
    Rainbow = "rainbow",
    Dragon = "dragon",
    Midas = "midas",
});

looks!(FoodLook {
    Apple = "apple",
    Cherries = "cherries",
    Strawberry = "strawberry",
    Melon = "melon",
    Chilli = "chilli",
    Heart = "heart",
    Herring = "herring",
});

/// A look of either kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cosmetic {
    Snake(SnakeLook),
    Food(FoodLook),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Outfit {
    /// For the first seat.
    pub snake: SnakeLook,
    pub food: FoodLook,
}

impl Outfit {
    pub fn with(self, look: Cosmetic) -> Self {
        match look {
            Cosmetic::Snake(snake) => Self { snake, ..self },
            Cosmetic::Food(food) => Self { food, ..self },
        }
    }

    pub fn has(self, look: Cosmetic) -> bool {
        self.with(look) == self
    }
}

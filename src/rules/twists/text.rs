//! Twists by name, with an amount for those that take one.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    locale::{Phrase, phrase},
    rules::{ParseError, Twist, Twists, parse::stored_as_text},
    text::find_named,
};

impl Twists {
    /// The amount of a twist that is on and takes one.
    pub(crate) fn amount(self, twist: Twist) -> Option<u8> {
        twist.module().amounts.get(self.setting(twist).checked_sub(1)?).copied()
    }

    /// Goes on or back from off, through each amount, to off again.
    pub(crate) fn cycle(&mut self, twist: Twist, by: i32) {
        let settings = 1 + twist.module().amounts.len().max(1) as i32;
        self.set_setting(twist, (self.setting(twist) as i32 + by).rem_euclid(settings) as usize);
    }

    /// All that can be asked for: "feast, feast:5, feast:10, bricks, ... or zen".
    #[doc(hidden)]
    pub fn names() -> String {
        Self::names_phrase().to_string()
    }

    fn names_phrase() -> Phrase {
        let mut names = Vec::new();
        for twist in Twist::ALL {
            names.push(twist.to_string());
            names.extend(twist.module().amounts.iter().skip(1).map(|it| format!("{twist}:{it}")));
        }
        Phrase::one_of(names.into_iter().map(Phrase::verbatim))
    }
}

impl fmt::Display for Twist {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.module().name)
    }
}

impl fmt::Display for Twists {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = |twist: Twist| match self.amount(twist) {
            Some(amount) => format!("{twist}:{amount}"),
            None => twist.to_string(),
        };
        let names: Vec<String> = self.iter().map(name).collect();
        if names.is_empty() { f.write_str("none") } else { f.write_str(&names.join(" ")) }
    }
}

impl fmt::Debug for Twists {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Twists({self})")
    }
}

/// Reads names with spaces or commas between them.
impl FromStr for Twists {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (text, mut twists) = (text.to_lowercase(), Self::default());
        for word in text.split([' ', ',', '\t']).filter(|&word| !word.is_empty() && word != "none")
        {
            let unknown =
                || ParseError::new(word, phrase!("error-not-twist", names = Self::names_phrase()));
            let (name, amount) = word.split_once(':').unzip();
            let &twist = find_named(Twist::ALL, name.unwrap_or(word)).ok_or_else(unknown)?;
            twists.set(twist, true);
            if let Some(amount) = amount {
                let mut amounts = twist.module().amounts.iter();
                let place = amounts.position(|known| known.to_string() == amount);
                twists.set_setting(twist, 1 + place.ok_or_else(unknown)?);
            }
        }
        Ok(twists)
    }
}

stored_as_text!(Twists);

impl Serialize for Twists {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Twists {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

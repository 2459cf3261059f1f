//! Medals, feats and looks in a player's words.

use super::daily::day_and_month;
use crate::{
    collection::{Award, Earned, Feat, Goal, Measure, Medal, MedalGame, MedalSlot, Targets, Unit},
    locale::{Phrase, phrase},
    rules::Speed,
    theme::Cosmetic,
};

/// "Silver medal".
pub(in crate::window) fn medal(medal: Medal) -> Phrase {
    Phrase::keyed("medal", medal)
}

/// "Silver at 30 apples".
pub(in crate::window) fn mark(targets: Targets, next: Medal) -> Phrase {
    let mark = match targets.unit {
        Unit::Apples => phrase!("target-at-apples"),
        Unit::Points => phrase!("target-at-points"),
    };
    mark.with("count", targets.mark(next)).with("medal", medal(next).attribute("first"))
}

/// "Silver at 30", for a tile.
pub(in crate::window) fn bare_mark(targets: Targets, next: Medal) -> Phrase {
    mark(Targets { unit: Unit::Points, ..targets }, next)
}

/// "6 more apples for silver", or the mark itself with nothing to show yet.
pub(in crate::window) fn still_to_go(targets: Targets, next: Medal, amount: u64) -> Phrase {
    let gap = match targets.unit {
        _ if amount == 0 || amount >= targets.mark(next) => return mark(targets, next),
        Unit::Apples => phrase!("target-more-apples"),
        Unit::Points => phrase!("target-more-points"),
    };
    let count = targets.mark(next) - amount;
    gap.with("count", count).with("medal", medal(next).attribute("within"))
}

/// "3 apples short of silver".
pub(in crate::window) fn fell_short(targets: Targets, next: Medal, amount: u64) -> Phrase {
    let gap = match targets.unit {
        Unit::Apples => phrase!("target-short-apples"),
        Unit::Points => phrase!("target-short-points"),
    };
    let count = targets.mark(next).saturating_sub(amount);
    gap.with("count", count).with("medal", medal(next).attribute("short-of"))
}

pub(in crate::window) fn speed_needed(speed: Speed) -> Phrase {
    phrase!("target-speed", speed = speed.number())
}

/// What there is to try for at this speed, given the best so far. Empty once gold is won.
pub(in crate::window) fn next_target(
    game: MedalGame,
    held: Option<Medal>,
    speed: Speed,
    best: u64,
) -> Phrase {
    match (Medal::after(held), game.speed_lacking(speed)) {
        (None, _) => Phrase::EMPTY,
        (Some(next), Some(speed)) if next > Medal::Bronze => speed_needed(speed),
        (Some(next), _) => still_to_go(game.targets(), next, best),
    }
}

pub(in crate::window) fn feat(feat: &Feat) -> Phrase {
    Phrase::keyed("feat", feat.id)
}

pub(in crate::window) fn feat_about(about: &Feat) -> Phrase {
    feat(about).attribute("about").with("count", about.goal.amount)
}

pub(in crate::window) fn look(look: Cosmetic) -> Phrase {
    match look {
        Cosmetic::Snake(snake) => Phrase::keyed("snake", snake),
        Cosmetic::Food(food) => Phrase::keyed("food", food),
    }
}

/// "41 of 45 stars", for the goal of a look.
pub(in crate::window) fn standing(earned: &Earned, goal: Goal) -> Phrase {
    let standing = match goal.measure {
        Measure::Medals => phrase!("standing-medals"),
        Measure::Golds => phrase!("standing-golds"),
        Measure::Feats => phrase!("standing-feats"),
        _ => phrase!("standing-stars"),
    };
    standing.with("part", earned.toward(goal)).with("whole", goal.amount)
}

/// One or two things by name, and more by their number.
pub(in crate::window) fn awards(awards: &[Award]) -> Phrase {
    let name = |award: &Award| match *award {
        Award::Medal(MedalSlot::Day(day), won) => {
            phrase!("daily-medal", medal = medal(won), date = day_and_month(day))
        }
        Award::Medal(MedalSlot::Game(_), won) => medal(won),
        Award::Feat(done) => phrase!("award-feat", name = feat(done)),
        Award::Look(new @ Cosmetic::Snake(_)) => phrase!("award-snake", name = look(new)),
        Award::Look(new @ Cosmetic::Food(_)) => phrase!("award-food", name = look(new)),
    };
    if let [Award::Feat(one), Award::Feat(other)] = *awards {
        return phrase!("award-two-feats", one = feat(one), other = feat(other));
    } else if awards.len() <= 2 {
        return Phrase::list(awards.iter().map(name));
    }
    let some = |name: Phrase, is_kind: fn(&&Award) -> bool| {
        let count = awards.iter().filter(is_kind).count();
        (count > 0).then(|| name.with("count", count))
    };
    let first_look = awards.iter().find_map(|award| match *award {
        Award::Look(new) => Some(look(new)),
        _ => None,
    });
    let counts = [
        some(phrase!("count-medals"), |it| matches!(it, Award::Medal(..))),
        some(phrase!("count-feats"), |it| matches!(it, Award::Feat(_))),
        some(phrase!("count-looks", name = first_look.unwrap_or_default()), |it| {
            matches!(it, Award::Look(_))
        }),
    ];
    phrase!("award-many", things = Phrase::all_of(counts.into_iter().flatten()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        collection::{FEATS, REWARDS, Stat},
        theme::{FoodLook, SnakeLook},
    };

    #[test]
    fn every_feat_and_look_has_words_of_its_own() {
        let snakes = SnakeLook::ALL.iter().map(|&it| look(Cosmetic::Snake(it)));
        let foods = FoodLook::ALL.iter().map(|&it| look(Cosmetic::Food(it)));
        let feats = FEATS.iter().flat_map(|it| [feat(it), feat_about(it)]);
        let words = Vec::from_iter(feats.chain(snakes).chain(foods).map(|it| it.to_string()));
        assert_eq!(std::collections::HashSet::<_>::from_iter(&words).len(), words.len());
        let worded = [Measure::Medals, Measure::Golds, Measure::Feats, Measure::Stat(Stat::STARS)];
        assert!(REWARDS.iter().all(|reward| worded.contains(&reward.goal.measure)));
    }
}

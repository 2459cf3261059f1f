//! Two steppers: the kind of goal, and its number or its boss.

use std::mem::{discriminant, swap};

use bevy::{prelude::*, ui_widgets::observe};

use super::{names, state::Editor};
use crate::{
    levels::Sheet,
    locale::{Phrase, phrase},
    rules::{Boss, Objective},
    window::{screen::Screen, widgets::*, wording},
};

pub(super) fn plugin(app: &mut App) {
    // The board that they were found for may now change.
    app.add_systems(OnEnter(Screen::Editor), |mut editor: ResMut<Editor>| {
        editor.passed_over = default()
    });
}

pub(super) fn kind_stepper() -> impl Bundle {
    let name = |editor: &Editor| names::goal(editor.sheet().objective());
    (
        stepper(phrase!("editor-goal"), name, step_kind),
        bind(move |editor: &Editor| Detail(wording::about(name(editor)))),
    )
}

pub(super) fn amount_stepper() -> impl Bundle {
    let label = bind(|editor: &Editor| Words(Amount::of(editor).label));
    let value = bind(|editor: &Editor| Words(Amount::of(editor).value));
    let adjust = |adjust: On<Adjust>, mut editor: ResMut<Editor>| {
        editor.draft.sheet.goal.iter_mut().for_each(|goal| change_amount(goal, adjust.by));
    };
    let detail = bind(|editor: &Editor| {
        Detail(wording::about(match editor.sheet().objective() {
            Some(Objective::Boss(boss)) => Phrase::keyed("boss", boss),
            goal => names::goal(goal),
        }))
    });
    (stepper_with((TextStyle::Body, label), value), observe(adjust), detail)
}

/// Par and star marks share a place in the file, and neither will do for the other.
fn step_kind(Editor { draft, passed_over, .. }: &mut Editor, by: i32) {
    let was_puzzle = draft.sheet.is_puzzle();
    passed_over.goals.extend(draft.sheet.goal);
    next_kind(&mut draft.sheet, by);
    if let Some(goal) = &mut draft.sheet.goal {
        let is_same_kind = |earlier: &&Objective| discriminant(*earlier) == discriminant(goal);
        *goal = *passed_over.goals.iter().rfind(is_same_kind).unwrap_or(goal);
    }
    if draft.sheet.is_puzzle() != was_puzzle {
        swap(&mut draft.sheet.stars, &mut passed_over.marks);
    }
}

fn next_kind(sheet: &mut Sheet, by: i32) {
    use Objective::{AllFood, Exit, Foods, Length, Outscore, Puzzle, Survive};

    let length = Length(sheet.rules.length + 8);
    let boss = Objective::Boss(Boss::ALL[0]);
    let goals = [Foods(10), AllFood, Exit, Survive(200), length, Outscore(10), boss, Puzzle];
    let kind = |goal: Option<Objective>| goal.as_ref().map(discriminant);
    let old = kind(sheet.objective());
    sheet.goal = None;
    // With an exit, to have no goal is to have that one.
    let none = sheet.objective().is_none().then_some(None);
    let goals = Vec::from_iter(none.into_iter().chain(goals.map(Some)));
    sheet.goal = goals.iter().copied().find(|&it| kind(it) == old).flatten();
    cycle(&mut sheet.goal, &goals, by);
}

struct Amount {
    label: Phrase,
    value: Phrase,
}

impl Amount {
    fn of(editor: &Editor) -> Self {
        let (label, value) = match editor.sheet().goal {
            Some(Objective::Foods(foods) | Objective::Outscore(foods)) => {
                (phrase!("apples"), foods.into())
            }
            Some(Objective::Survive(steps)) => (phrase!("editor-steps"), steps.into()),
            Some(Objective::Length(length)) => (phrase!("editor-final-length"), length.into()),
            Some(Objective::Boss(boss)) => (phrase!("editor-boss"), Phrase::keyed("boss", boss)),
            _ => (phrase!("editor-amount"), phrase!("nothing")),
        };
        Self { label, value }
    }
}

fn change_amount(goal: &mut Objective, by: i32) {
    use Objective::{AllFood, Exit, Foods, Length, Outscore, Puzzle, Survive};

    match goal {
        Foods(amount) | Survive(amount) | Length(amount) | Outscore(amount) => {
            *amount = next_amount(*amount, by);
        }
        Objective::Boss(boss) => cycle(boss, &Boss::ALL, by),
        AllFood | Exit | Puzzle => {}
    }
}

/// Larger numbers go in larger steps, so that none is far away.
fn next_amount(amount: u32, by: i32) -> u32 {
    let stride = match if by > 0 { amount } else { amount.saturating_sub(1) } {
        ..50 => 1,
        50..100 => 5,
        100..500 => 10,
        _ => 100,
    };
    let next = match by > 0 {
        true => (amount + 1).next_multiple_of(stride),
        false => amount.saturating_sub(1) / stride * stride,
    };
    next.clamp(*Objective::AMOUNTS.start(), *Objective::AMOUNTS.end())
}

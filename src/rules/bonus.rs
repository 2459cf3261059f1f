//! A bonus appears after every Nth food, and leaves when its time is up.

use bevy::prelude::*;

use super::{
    Bonus, Cell, CellPicker, Position, Progress, RestockSet, RuleSet, Setup, dice::Purpose,
    rule_set::RuleModule,
};

pub(super) const MODULE: RuleModule = RuleModule::new(|setup| setup.rules.bonus.is_some(), plugin);

fn plugin(rules: &mut RuleSet) {
    rules.init_resource::<BonusesOffered>();
    rules.restock(RestockSet::Bonus, restock_bonus);
}

const BONUS: Purpose = Purpose(2);

/// A bonus came onto the board.
#[derive(Message, Debug, Clone, Copy)]
#[non_exhaustive]
pub struct BonusAppeared {
    /// Where.
    pub cell: Cell,
}

#[derive(Resource, Default, Clone, Hash)]
struct BonusesOffered(u32);

fn restock_bonus(
    mut commands: Commands,
    bonuses: Query<(Entity, &Bonus)>,
    mut offered: ResMut<BonusesOffered>,
    progress: Res<Progress>,
    setup: Res<Setup>,
    picker: CellPicker,
) {
    let Some(rule) = setup.rules.bonus.filter(|_| !progress.is_over()) else {
        return;
    };
    let earned = progress.foods_eaten / u32::from(rule.every);
    let is_due = earned > offered.0;

    for (entity, bonus) in &bonuses {
        if is_due || bonus.steps_left(progress.steps) == 0 {
            commands.entity(entity).despawn();
        }
    }
    if !is_due {
        return;
    }

    offered.0 = earned;
    if let Some(cell) = picker.free_cells().pick_any(BONUS, earned) {
        let last_step = progress.steps + u64::from(rule.steps);
        commands.spawn((Bonus { last_step }, Position(cell)));
        commands.write_message(BonusAppeared { cell });
    }
}

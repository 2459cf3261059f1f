//! Whose snake is whose, while a round is counted in.

use bevy::prelude::*;

use crate::{
    art,
    locale::phrase,
    rules::{Body, Cell, Direction, Heading, Seat},
    window::{
        FrameSet,
        hud::Hud,
        layout::{Layout, cover},
        look::Look,
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (place_tags, colour_plates).after(FrameSet::Screen).before(FrameSet::Readouts),
    );
}

const SIZE: Vec2 = Vec2::new(220.0, 20.0);

/// It stands above its snake's head, or below.
#[derive(Component)]
#[require(Node, Pickable::IGNORE, Decorative)]
struct NameTag {
    head: Cell,
    is_below: bool,
}

/// It has the colour of this seat's snake.
#[derive(Component)]
struct SeatColour(usize);

/// People's stand out, and name their keys.
pub(super) fn spawn(
    commands: &mut Commands,
    root: Entity,
    hud: &Hud,
    snakes: &Query<(&Seat, &Body, &Heading)>,
) {
    let Some((_, lineup)) = hud.standings() else { return };
    for (&Seat(seat), body, heading) in snakes.iter().filter(|(_, body, _)| body.length() > 0) {
        let (contender, name) = (lineup[seat], hud.seat_name(seat));
        let (words, ink) = match contender.is_person() {
            true => {
                let keys = hud.keys.controller(contender.controller());
                (phrase!("match-name-and-keys", name = name, keys = keys), Tone::Background)
            }
            false => (name, Tone::Text),
        };
        let words =
            (text(TextStyle::Label, words), Ink(ink), TextLayout::no_wrap(), Pickable::IGNORE);
        let place = NameTag { head: body.head_cell(), is_below: **heading == Direction::Down };
        let tag = commands.spawn((Name::new("Name tag"), ChildOf(root), place, row(0.0))).id();
        let plate = Node { padding: UiRect::horizontal(px(6)), flex_shrink: 0.0, ..row(0.0) };
        commands
            .spawn((plate, Corners(6.0), Pickable::IGNORE, ChildOf(tag), children![words]))
            .insert_if(SeatColour(seat), || contender.is_person());
    }
}

fn colour_plates(mut plates: Query<(&SeatColour, &mut BackgroundColor)>, look: Res<Look>) {
    for (&SeatColour(seat), mut colour) in &mut plates {
        colour.set_if_neq(BackgroundColor(*look.on_board().skin(seat).head));
    }
}

fn place_tags(mut tags: Query<(Ref<NameTag>, &mut Node)>, layout: Res<Layout>) {
    for (tag, mut node) in tags.iter_mut().filter(|(tag, _)| tag.is_added() || layout.is_changed())
    {
        let away = (layout.cell() + SIZE.y) / if tag.is_below { 2.0 } else { -2.0 };
        let mut middle = layout.place(art::centre(tag.head)) + Vec2::Y * away;
        // Near a side of the board, the words run inward from the head.
        let inward = (layout.board.center().x - middle.x).signum();
        let is_near_side =
            layout.board.half_size().x - (layout.board.center().x - middle.x).abs() < SIZE.x / 3.0;
        node.justify_content = match (is_near_side, inward > 0.0) {
            (false, _) => JustifyContent::Center,
            (true, true) => JustifyContent::Start,
            (true, false) => JustifyContent::End,
        };
        middle.x += if is_near_side { inward * (SIZE.x - layout.cell()) / 2.0 } else { 0.0 };
        cover(&mut node, Rect::from_center_size(middle, SIZE));
    }
}

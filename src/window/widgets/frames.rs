//! What screens are built in: a page, a dialog, or a panel beside the board.

use bevy::{
    input_focus::{AutoFocus, tab_navigation::TabGroup},
    prelude::*,
};

use super::{
    Caption, Corners, Fill, Hint, Ink, Responsive, SlidesIn, TextStyle, Tone, WideOnly,
    button::{ButtonEvent, arrow_button, button, on_back},
    column,
    control::DetailLine,
    grid, growing,
    hints::hint_bar,
    notice_bar, row, spawn_scroll_area, text, wrapping_row,
};
use crate::{
    locale::{Phrase, phrase},
    window::layout::cover,
};

const DIALOG_WIDTH: f32 = 460.0;
/// Of a notice of two lines.
const NOTICE_HEIGHT: f32 = 64.0;
/// A window lower than this cannot spare that room.
const LEAST_HEIGHT_FOR_NOTICE: f32 = 440.0;

/// A column over the whole window, for as long as this state lasts. `fill` adds what comes above
/// the hints.
pub(in crate::window) fn spawn_root<T>(
    commands: &mut Commands,
    state: impl States,
    hints: Vec<Hint>,
    fill: impl FnOnce(&mut Commands, Entity) -> T,
) -> T {
    let node = Node {
        width: percent(100),
        height: percent(100),
        justify_content: JustifyContent::End,
        overflow: Overflow::clip(),
        ..column(0.0)
    };
    let name = Name::new(format!("{state:?}"));
    let root = commands.spawn((name, node, TabGroup::default(), DespawnOnExit(state))).id();
    let filled = fill(commands, root);
    commands.spawn((hint_bar(hints), ChildOf(root)));
    filled
}

/// A title with a way back, and a body that scrolls.
pub(in crate::window) struct Page {
    /// For buttons beside the title.
    pub header: Entity,
    pub body: Entity,
    footer: Entity,
}

impl Page {
    /// `width` is the most that it takes of a wide window.
    pub fn spawn(
        commands: &mut Commands,
        state: impl States,
        title: Phrase,
        width: f32,
        back: impl ButtonEvent,
    ) -> Self {
        Self::with_hints(commands, state, title, width, back, vec![Hint::choose(), Hint::back()])
    }

    pub fn with_hints(
        commands: &mut Commands,
        state: impl States,
        title: Phrase,
        width: f32,
        back: impl ButtonEvent,
        hints: Vec<Hint>,
    ) -> Self {
        spawn_root(commands, state, hints, |commands, root| {
            commands.entity(root).insert((on_back(back.clone()), Caption(title.clone())));
            let padding = UiRect::axes(px(16), px(12));
            let content = (centred(width, Node { padding, ..column(10.0) }), SlidesIn::default());
            let body = spawn_scroll_area(commands, root, content);

            let top = commands.spawn((wrapping_row(8.0), ChildOf(body))).id();
            let heading = Node { flex_grow: 1.0, max_width: percent(100), ..row(10.0) };
            let title = text(TextStyle::Title, title);
            commands.spawn((heading, ChildOf(top), children![back_button(back), title]));
            let buttons = Node {
                max_width: percent(100),
                align_self: AlignSelf::Center,
                ..wrapping_row(6.0)
            };
            let header = commands.spawn((buttons, ChildOf(top))).id();

            let footer =
                centred(width, Node { padding: UiRect::horizontal(px(10)), ..column(0.0) });
            let footer = commands.spawn((footer, ChildOf(root), children![notice_bar()])).id();
            Self { header, body, footer }
        })
    }

    /// Adds a strip that shows the focused control's `Detail`.
    pub fn with_details(self, commands: &mut Commands) -> Self {
        // Two lines fit, so that what is above seldom has to move.
        let node = Node {
            min_height: px(38),
            margin: UiRect::new(px(6), px(6), px(6), px(2)),
            padding: UiRect::axes(px(12), px(2)),
            ..row(10.0)
        };
        let line = (DetailLine::Detail, TextStyle::Small, growing(Node::default()));
        let aside = (DetailLine::Aside, TextStyle::Label, Ink(Tone::Accent), TextLayout::no_wrap());
        let aside = (WideOnly, children![aside]);
        commands.spawn((
            (node, Fill(Tone::Card), Corners(10.0)),
            ChildOf(self.footer),
            children![line, aside],
        ));
        self
    }
}

/// A column in the middle of the window, this wide at most.
fn centred(width: f32, node: Node) -> impl Bundle {
    // With a percentage, its height would be measured before its width is limited.
    let fit = Responsive(|layout, node| {
        if let Val::Px(most) = node.max_width {
            node.width = px(layout.size.x.min(most));
        }
    });
    (Node { max_width: px(width), align_self: AlignSelf::Center, ..node }, fit)
}

pub(in crate::window) fn back_button(back: impl ButtonEvent) -> impl Bundle {
    arrow_button('‹', phrase!("back"), back)
}

/// A small card in the middle of the window. Gives its body.
pub(in crate::window) fn spawn_dialog(
    commands: &mut Commands,
    state: impl States,
    title: Phrase,
    back: impl ButtonEvent,
) -> Entity {
    spawn_dialog_with_hints(commands, state, title, back, vec![Hint::choose(), Hint::back()])
}

pub(in crate::window) fn spawn_dialog_with_hints(
    commands: &mut Commands,
    state: impl States,
    title: Phrase,
    back: impl ButtonEvent,
    hints: Vec<Hint>,
) -> Entity {
    spawn_root(commands, state, hints, |commands, root| {
        commands.entity(root).insert((on_back(back), Caption(title.clone())));
        let middle = Node {
            min_height: percent(100),
            justify_content: JustifyContent::Center,
            padding: UiRect::all(px(12)),
            ..column(0.0)
        };
        let middle =
            spawn_scroll_area(commands, root, (centred(DIALOG_WIDTH, middle), SlidesIn::default()));
        // Its room is kept, or a notice would move another button under the pointer.
        let room = Responsive(|layout, node| {
            node.min_height =
                px(if layout.size.y < LEAST_HEIGHT_FOR_NOTICE { 0.0 } else { NOTICE_HEIGHT });
        });
        let room = (Node { justify_content: JustifyContent::End, ..column(0.0) }, room);
        let foot = children![(room, children![notice_bar()])];
        commands.spawn((centred(DIALOG_WIDTH, column(0.0)), ChildOf(root), foot));
        let node = Node { padding: UiRect::all(px(18)), ..column(10.0) };
        let looks = (node, Fill(Tone::Card), Corners(14.0));
        commands.spawn((looks, ChildOf(middle), children![text(TextStyle::Title, title)])).id()
    })
}

/// Asks before something that cannot be undone. The question's message has the attributes
/// `warning`, `no` and `yes`.
pub(in crate::window) fn spawn_confirmation(
    commands: &mut Commands,
    state: impl States,
    question: Phrase,
    no: impl ButtonEvent,
    yes: impl ButtonEvent,
) {
    let dialog = spawn_dialog(commands, state, question.clone(), no.clone());
    let no = (button(question.clone().attribute("no"), no), AutoFocus);
    let answers = children![no, button(question.clone().attribute("yes"), yes)];
    commands.spawn((text(TextStyle::Body, question.attribute("warning")), ChildOf(dialog)));
    commands.spawn((wrapping_row(8.0), answers, ChildOf(dialog)));
}

/// A card beside the board. Notices show in it too, so nothing is ever over the board.
pub(in crate::window) struct Panel {
    pub root: Entity,
    /// Its children are one column beside the board, and several under it.
    pub body: Entity,
}

/// While a node has this, `scene/panel_card.rs` paints the card behind it.
#[derive(Component)]
pub(in crate::window) struct PanelCard;

impl Panel {
    pub fn spawn(commands: &mut Commands, state: impl States, hints: Vec<Hint>) -> Self {
        spawn_root(commands, state, hints, |commands, root| {
            let place = Responsive(|layout, node| cover(node, layout.panel));
            let looks = (column(0.0), place, PanelCard);
            let panel = commands.spawn((Name::new("Panel"), looks, ChildOf(root))).id();
            let body = Node {
                padding: UiRect::all(px(11)),
                align_items: AlignItems::Start,
                ..grid(0.0, 10.0)
            };
            let columns = Responsive(|layout, node| {
                let count = (layout.panel.width() / 230.0).max(1.0) as u16;
                node.grid_template_columns = RepeatedGridTrack::flex(count, 1.0);
            });
            let body = spawn_scroll_area(commands, panel, (body, columns));
            commands.spawn((notice_bar(), ChildOf(panel)));
            Self { root, body }
        })
    }
}

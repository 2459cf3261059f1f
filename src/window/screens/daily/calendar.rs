//! A month of medals. A past day can be played again, for practice.

use bevy::{input_focus::InputFocus, prelude::*};
use jiff::{Span, civil::Date};

use crate::{
    collection::MedalSlot,
    daily,
    locale::{Catalogue, Phrase, phrase},
    play::{Challenges, GamePlan, Today},
    profile::{Collection, Scores},
    window::{screens::starting::Play, widgets::*, wording},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(turn_month).add_observer(play_day);
}

const MEDAL_SIDE: f32 = 18.0;
const LEAST_DAY_HEIGHT: f32 = 36.0;

/// Its children are the days of the month that begins on this date.
#[derive(Component, PartialEq)]
pub(super) struct Month(Date);

#[derive(Component)]
#[require(Words)]
pub(super) struct MonthName;

/// On by so many months, or back.
#[derive(Event, Clone)]
struct TurnMonth(i32);

/// One that has come.
#[derive(Component)]
pub(super) struct Day(pub Date);

#[derive(Event, Clone)]
struct PlayDay(Date);

pub(super) fn spawn_card(cards: &mut ChildSpawnerCommands, today: Date, streak: usize) {
    let name = (MonthName, TextStyle::Strong, TextLayout::justify(Justify::Center));
    let heading = children![
        arrow('‹', phrase!("daily-earlier"), TurnMonth(-1)),
        (name, growing(Node::default())),
        arrow('›', phrase!("daily-later"), TurnMonth(1)),
    ];
    let weeks = Node {
        grid_template_columns: RepeatedGridTrack::flex(7, 1.0),
        grid_template_rows: vec![GridTrack::auto()],
        grid_auto_rows: vec![GridTrack::fr(1.0)],
        flex_grow: 1.0,
        ..grid(0.0, 3.0)
    };
    cards.spawn((
        card(column(5.0)),
        children![
            (row(4.0), heading),
            (weeks, Month(today.first_of_month())),
            text(TextStyle::Label, phrase!("daily-streak", days = streak)),
        ],
    ));
}

fn arrow(sign: char, name: Phrase, turn: TurnMonth) -> impl Bundle {
    (arrow_button(sign, name.clone(), turn), Detail(name))
}

fn turn_month(turn: On<TurnMonth>, mut month: Single<&mut Month>, today: Res<Today>) {
    let wanted = month.0.saturating_add(Span::new().months(turn.0));
    month.set_if_neq(Month(wanted.max(daily::FIRST_DAY).min(today.date).first_of_month()));
}

pub(super) fn fill_month(
    mut commands: Commands,
    month: Single<(Entity, &Month), Changed<Month>>,
    mut name: Single<&mut Words, With<MonthName>>,
    (today, scores, catalogue): (Res<Today>, Res<Scores>, Res<Catalogue>),
) {
    let first_weekday = catalogue.language().first_weekday();
    let (entity, &Month(first)) = *month;
    name.0 = wording::daily::month_and_year(first);
    commands.entity(entity).despawn_children().with_children(|cells| {
        for weekday in first_weekday.cycle_forward().take(7) {
            let letter =
                text(TextStyle::Note, wording::daily::weekday(weekday).attribute("letter"));
            cells.spawn((centred(), Decorative, children![(letter, TextLayout::no_wrap())]));
        }
        for _ in 0..first.weekday().since(first_weekday) {
            cells.spawn(Node::default());
        }
        for day in first.series(Span::new().days(1)).take(first.days_in_month() as usize) {
            if day <= today.date {
                cells.spawn(open_day(day, day == today.date, scores.best_of_day(day)));
            } else {
                let parts = children![number(day, TextStyle::Note), medal_node(MEDAL_SIDE)];
                cells.spawn((day_node(), Decorative, parts));
            }
        }
    });
}

fn centred() -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..column(0.0) }
}

fn day_node() -> Node {
    Node { min_height: px(LEAST_DAY_HEIGHT), ..centred() }
}

fn number(day: Date, style: TextStyle) -> impl Bundle {
    (text(style, day.day()), TextLayout::no_wrap())
}

fn open_day(day: Date, is_today: bool, best: Option<u64>) -> impl Bundle {
    let held = move |earned: &Collection| earned.medal(MedalSlot::Day(day));
    let caption = move |earned: &Collection| {
        let medal = held(earned).map(wording::collection::medal).unwrap_or_default();
        Caption(Phrase::list([wording::daily::day_and_month(day), medal]))
    };
    // A day with a score and no medal has the place for one.
    let shown = move |earned: &Collection| match held(earned).is_some() || best.is_some() {
        true => Visibility::Inherited,
        false => Visibility::Hidden,
    };
    let icon = (medal_node(MEDAL_SIDE), bind(move |earned: &Collection| MedalIcon(held(earned))));
    let line = if is_today { phrase!("daily-day.today") } else { phrase!("daily-day") }
        .with("date", wording::daily::date(day))
        .with("title", daily::title(day))
        .with("best", wording::best(best));
    let detail = move |challenges: &Challenges| {
        Detail(line.clone().with("medals", wording::daily::marks(challenges, day)))
    };
    (
        (control(day_node()), Selection(is_today)),
        (Day(day), triggers(PlayDay(day)), bind(caption), bind(detail)),
        children![number(day, TextStyle::Label), (Node::default(), bind(shown), children![icon])],
    )
}

pub(super) fn prepare_focused_day(
    mut challenges: ResMut<Challenges>,
    focus: Res<InputFocus>,
    days: Query<&Day>,
) {
    if focus.is_changed()
        && let Some(&Day(day)) = focus.get().and_then(|it| days.get(it).ok())
    {
        challenges.prepare(day);
    }
}

fn play_day(
    play: On<PlayDay>,
    mut commands: Commands,
    mut challenges: ResMut<Challenges>,
    today: Res<Today>,
) {
    commands.trigger(Play(Ok(match play.0 {
        day if day == today.date => GamePlan::daily(day),
        day => GamePlan::past_day(day, &mut challenges),
    })));
}

//! Pictures drawn with the game's own art, for the very pixels that their nodes get.
//!
//! They are painted on a task pool, and only while in view, so a gallery holds no frame up.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use bevy::{
    asset::RenderAssetUsages,
    input_focus::InputFocus,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Corners, Decorative};
use crate::{
    art::{self, Picture},
    demo::{Demo, Topic},
    levels,
    profile::Settings,
    rules::{Biome, Mode, Setup},
    sync::lock,
    theme::{Palette, Theme},
    window::{
        FrameSet,
        attention::DemoDelta,
        idle::{Wakefulness, notice_changes},
        layout::Layout,
        look::Look,
    },
};

pub(super) fn plugin(app: &mut App) {
    let paint = paint.run_if(not(resource_exists::<NoPainting>)).before(notice_changes);
    app.add_systems(Update, paint.in_set(FrameSet::Rest));
}

/// Most tests have no use for pictures, and would wait for them.
#[derive(Resource)]
pub(in crate::window) struct NoPainting;

/// A small picture needs no more than thirty frames a second.
const FRAME: Duration = Duration::from_millis(30);

/// How to paint a picture. A new one is painted in place of the old.
#[derive(Component, Clone)]
#[require(Painting, Decorative, ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch))]
pub(in crate::window) struct Art {
    paint: Arc<dyn Fn(&PaintRequest) -> Picture + Send + Sync>,
    /// It shows a game, in the theme that a game of this mode gets.
    mode: Option<Mode>,
    biome: Option<Biome>,
}

struct PaintRequest {
    palette: &'static Palette,
    size: UVec2,
    /// How far it has played since the last painting. With `None` it is a still.
    played: Option<Duration>,
}

impl Art {
    pub fn new(paint: impl Fn(&Palette, UVec2) -> Picture + Send + Sync + 'static) -> Self {
        let paint = Arc::new(move |request: &PaintRequest| paint(request.palette, request.size));
        Self { paint, mode: None, biome: None }
    }

    /// It is painted with this world's palette, unless the theme keeps its own.
    pub fn in_biome(self, biome: Option<Biome>) -> Self {
        Self { biome, ..self }
    }

    /// A small landscape of this world.
    pub fn vignette(biome: Biome) -> Self {
        Self::new(move |palette, size| art::scenery::vignette(biome, palette, size))
            .in_biome(Some(biome))
    }

    /// A game's ready board.
    pub fn thumbnail(setup: Setup) -> Self {
        let (mode, biome) = (Mode::of(&setup.rules), levels::biome_of(&setup));
        Self {
            mode,
            biome,
            ..Self::new(move |palette, size| art::thumbnail(setup.clone(), palette, size))
        }
    }

    /// It plays if its entity has [`PlaysWhen`].
    pub fn demo(topic: Topic) -> Self {
        let playing = Mutex::new(None);
        let paint = move |request: &PaintRequest| {
            let mut playing = lock(&playing);
            let mut demo = playing.take().filter(|_| request.played.is_some());
            let picture = demo.get_or_insert_with(|| Demo::of(topic));
            request.played.into_iter().for_each(|time| _ = picture.advance(time));
            let picture = picture.picture(request.palette, request.size);
            *playing = demo.filter(|_| request.played.is_some());
            picture
        };
        let mode = if let Topic::Mode(mode) = topic { Some(mode) } else { None };
        Self { paint: Arc::new(paint), mode, biome: None }
    }
}

/// When a demo plays, for as long as the player is there.
#[derive(Component, Clone, Copy, PartialEq)]
pub(in crate::window) enum PlaysWhen {
    Never,
    Always,
    /// While its parent has the focus.
    Focused,
}

#[derive(Component, Default)]
struct Painting {
    task: Option<Task<Image>>,
    /// What was last asked for.
    asked: Option<PaintKey>,
    has_picture: bool,
    unplayed: Duration,
}

#[derive(PartialEq)]
struct PaintKey {
    theme: Theme,
    size: UVec2,
    is_playing: bool,
}

/// With no width, it takes its parent's. `shape` is its width over its height.
pub(in crate::window) fn picture(art: Art, width: Val, shape: f32) -> impl Bundle {
    let width = if width == Val::Auto { percent(100) } else { width };
    (art, Node { width, aspect_ratio: Some(shape), flex_shrink: 0.0, ..default() }, Corners(5.0))
}

fn paint(
    mut pictures: Query<(
        (Ref<Art>, &mut Painting, &mut ImageNode),
        (&ComputedNode, &UiGlobalTransform, Option<&PlaysWhen>, &ChildOf),
    )>,
    mut images: ResMut<Assets<Image>>,
    mut wakefulness: ResMut<Wakefulness>,
    (look, settings, layout): (Res<Look>, Res<Settings>, Res<Layout>),
    (delta, focus): (Res<DemoDelta>, Res<InputFocus>),
) {
    // Moving pictures wait for those that are still blank.
    let is_blank = |painting: &Painting| painting.task.is_some() && !painting.has_picture;
    let may_move = !pictures.iter().any(|((_, painting, _), _)| is_blank(painting));
    for ((art, mut painting, mut node), (computed, place, plays, parent)) in &mut pictures {
        if let Some(image) = painting.task.as_mut().and_then(check_ready) {
            (node.image, painting.task, painting.has_picture) = (images.add(image), None, true);
        }
        if art.is_changed() {
            painting.asked = None;
        }
        let half_window = layout.size.y * layout.density / 2.0;
        let is_in_view =
            (place.translation.y - half_window).abs() < half_window + computed.size().y;
        if computed.is_empty() || !is_in_view {
            continue;
        }

        let is_focused = focus.get() == Some(parent.parent());
        let is_playing = match plays {
            _ if settings.reduced_motion => false,
            None | Some(PlaysWhen::Never) => false,
            Some(PlaysWhen::Always) => true,
            Some(PlaysWhen::Focused) => is_focused,
        };
        let theme = art.mode.map(|mode| settings.theme.unwrap_or(Theme::for_mode(Some(mode))));
        let (theme, size) = (theme.unwrap_or(look.theme), computed.size().as_uvec2());
        let wanted = Some(PaintKey { theme, size, is_playing });
        let passed = delta.filter(|_| is_playing && may_move);
        painting.unplayed += passed.unwrap_or_default();

        if painting.task.is_none() && (painting.asked != wanted || painting.unplayed >= FRAME) {
            let played = Some(std::mem::take(&mut painting.unplayed)).filter(|_| is_playing);
            let (request, paint) = (
                PaintRequest { palette: theme.palette_in(art.biome), size, played },
                art.paint.clone(),
            );
            let task = AsyncComputeTaskPool::get().spawn(async move {
                let picture = paint(&request);
                image_of(picture.size, picture.to_rgba())
            });
            (painting.task, painting.asked) = (Some(task), wanted);
        }
        if painting.task.is_some() || passed.is_some() {
            wakefulness.stay_awake();
        }
    }
}

pub(in crate::window) fn image_of(size: UVec2, rgba: Vec<u8>) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, ..default() };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    Image::new(extent, TextureDimension::D2, rgba, format, usage)
}

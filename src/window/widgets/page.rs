//! Building a page, and taking it down when it is out of date.

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{
    art::{self, Picture},
    input::KeyboardLayout,
    play::Game,
    profile::{Scores, Settings, UnfinishedGames},
    rules::Setup,
    theme::Palette,
    window::{
        FrameSet,
        layout::{Layout, covering},
        look::Look,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>();
    let has_changed = resource_changed::<Look>
        .or_eager(resource_changed::<Layout>)
        .or_eager(resource_changed::<Settings>)
        .or_eager(resource_changed::<KeyboardLayout>)
        .or_eager(resource_changed::<UnfinishedGames>)
        .or_eager(resource_changed::<Scores>)
        .or_eager(any_match_filter::<Added<Game>>);
    app.add_systems(Update, Page::refresh.run_if(has_changed).in_set(FrameSet::Review));
    app.add_systems(Update, take_down.run_if(is_stale).in_set(FrameSet::Clear));
    app.configure_sets(Update, FrameSet::Build.run_if(is_stale));
}

pub(super) type UiAction = Arc<dyn Fn(&mut World) + Send + Sync>;

/// What is on screen besides the board.
#[derive(Resource, Default)]
pub(in crate::window) struct Page {
    pub(super) is_stale: bool,
    /// The place of the focused control, in the order built. `None` takes the page's own choice.
    pub focus: Option<usize>,
    pub(super) controls: Vec<Entity>,
    pub(super) first_focus: usize,
    pub(super) back: Option<UiAction>,
    /// The keys are at work elsewhere, so no control shows the focus.
    pub(super) is_resting: bool,
    /// No game is on screen to take what the page does not want.
    pub is_whole_screen: bool,
}

impl Page {
    /// A system that has the page built anew.
    pub fn refresh(mut page: ResMut<Self>) {
        page.is_stale = true;
    }

    pub fn mark_stale(&mut self) {
        self.is_stale = true;
    }

    /// Moves to another page, with the focus here.
    pub fn turn(&mut self, focus: Option<usize>) {
        self.is_stale = true;
        self.focus = focus;
    }
}

pub(super) fn is_stale(page: Res<Page>) -> bool {
    page.is_stale
}

#[derive(Component)]
struct PageRoot;

fn take_down(mut commands: Commands, roots: Query<Entity, With<PageRoot>>, mut page: ResMut<Page>) {
    roots.iter().for_each(|root| commands.entity(root).despawn());
    *page = Page { is_stale: true, focus: page.focus, ..default() };
}

/// Adds widgets to the page, each inside the group that is being filled.
#[derive(SystemParam)]
pub(in crate::window) struct Ui<'w, 's> {
    commands: Commands<'w, 's>,
    images: ResMut<'w, Assets<Image>>,
    parents: Local<'s, Vec<Entity>>,
    pub(super) page: ResMut<'w, Page>,
    pub look: Res<'w, Look>,
    pub layout: Res<'w, Layout>,
    pub settings: Res<'w, Settings>,
    pub keyboard: Res<'w, KeyboardLayout>,
}

impl Ui<'_, '_> {
    /// The top of a tree of widgets, over this part of the window.
    pub fn root(
        &mut self,
        name: &'static str,
        rect: Rect,
        node: Node,
        fill: impl FnOnce(&mut Self),
    ) {
        let Node { position_type, left, top, width, height, .. } = covering(rect);
        let node = Node { position_type, left, top, width, height, ..node };
        self.group((PageRoot, Name::new(name), node), fill);
    }

    /// A page that has the window to itself, with its content in the middle.
    pub fn screen(&mut self, name: &'static str, fill: impl FnOnce(&mut Self)) {
        self.page.is_whole_screen = true;
        let window = Rect::from_corners(Vec2::ZERO, self.layout.size);
        let centred = Node {
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            ..column(0.0)
        };
        self.root(name, window, centred, fill);
    }

    /// A raised box.
    pub fn card(&mut self, node: Node, fill: impl FnOnce(&mut Self)) -> EntityCommands<'_> {
        let node = Node {
            padding: UiRect::axes(px(14), px(10)),
            border: UiRect::all(px(2)),
            border_radius: self.look.corners(12.0),
            ..node
        };
        let colours = (BackgroundColor(*self.look.background), BorderColor::all(*self.look.wall));
        self.group((node, colours), fill)
    }

    pub fn group(
        &mut self,
        bundle: impl Bundle,
        fill: impl FnOnce(&mut Self),
    ) -> EntityCommands<'_> {
        let group = self.spawn(bundle).id();
        self.parents.push(group);
        fill(self);
        self.parents.pop();
        self.commands.entity(group)
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        let mut widget = self.commands.spawn(bundle);
        if let Some(&parent) = self.parents.last() {
            widget.insert(ChildOf(parent));
        }
        widget
    }

    pub(super) fn entity(&mut self, widget: Entity) -> EntityCommands<'_> {
        self.commands.entity(widget)
    }

    /// Takes up whatever room is left.
    pub fn spacer(&mut self) {
        self.spawn(Node { flex_grow: 1.0, ..default() });
    }

    /// A picture of this size, painted for the screen's own pixels.
    pub fn picture(
        &mut self,
        size: Vec2,
        paint: impl FnOnce(&Palette, UVec2) -> Picture,
    ) -> EntityCommands<'_> {
        let picture = paint(&self.look, (size * self.layout.density).round().as_uvec2());
        let extent = Extent3d { width: picture.size.x, height: picture.size.y, ..default() };
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
        let image = Image::new(extent, TextureDimension::D2, picture.to_rgba(), format, usage);
        let image = ImageNode::new(self.images.add(image));
        self.spawn((
            image,
            Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() },
        ))
    }

    /// A game's ready board, on its theme's own ground.
    pub fn thumbnail(&mut self, size: Vec2, setup: Setup, palette: &Palette) {
        let frame = Node { border_radius: self.look.corners(5.0), ..default() };
        self.group((frame, BackgroundColor(*palette.background)), |ui| {
            ui.picture(size, |_, size| art::thumbnail(setup, palette, size));
        });
    }

    pub fn rest_focus(&mut self, is_resting: bool) {
        self.page.is_resting = is_resting;
    }

    /// What Esc, a pad's B and the right mouse button do on this page.
    pub fn on_back(&mut self, action: impl Fn(&mut World) + Send + Sync + 'static) {
        self.page.back = Some(Arc::new(action));
    }
}

pub(in crate::window) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

pub(in crate::window) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }
}

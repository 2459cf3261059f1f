//! Finding a graphics back end that works, at the start and whenever the device is lost.

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
        mesh::allocator::MeshAllocatorSettings,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Backends, DeviceType, Features, InstanceDescriptor, MemoryHints, PowerPreference};
use winit::event_loop::OwnedDisplayHandle;

use super::{alert, exit_saying};
use crate::{
    locale::{Catalogue, Phrase, phrase},
    play,
};

/// Of GPU memory, in bytes. It is the least that wgpu takes.
const BLOCK: u64 = 4 << 20;

/// In the order in which they are tried.
const BACKENDS: [Backends; 4] = [Backends::METAL, Backends::DX12, Backends::VULKAN, Backends::GL];
/// A driver that is being reset or updated is away for a while.
const RETRY_EVERY: Duration = Duration::from_secs(1);
/// From having a new device until the renderer has run on it.
const FRAMES_TO_RESTART: u8 = 5;
/// After so many tries in a row, it is not coming back, or fails again each time.
const MOST_TRIES: u32 = 30;

/// Takes the place of Bevy's [`RenderPlugin`], which asks for one adapter and panics without it.
pub(in crate::window) struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let Some(render_creation) = open_device(app.world().resource(), Backends::empty()) else {
            exit_saying(&app.world().resource::<Catalogue>().format(&phrase!("startup-no-gpu")), 1)
        };
        // A still screen is drawn only a few times, so the first must be whole.
        app.add_plugins(RenderPlugin {
            render_creation,
            synchronous_pipeline_compilation: true,
            ..default()
        });
        // Bevy would pack meshes into slabs, whose allocators take 10 MB. We have only a dozen.
        let mut meshes = MeshAllocatorSettings::default();
        meshes.slab_allocator_settings.large_threshold = 0;
        app.sub_app_mut(RenderApp).insert_resource(meshes);
        app.insert_resource(RenderErrorHandler(recover)).init_resource::<Recovery>();
        app.add_systems(First, count_down);
    }
}

/// The first back end with a GPU, or failing that, the first that draws on the CPU.
fn open_device(display: &DisplayHandleWrapper, avoided: Backends) -> Option<RenderCreation> {
    let allowed =
        Backends::from_env().unwrap_or_default() & wgpu::Instance::enabled_backend_features();
    let backends = BACKENDS.into_iter().filter(|&backend| (allowed - avoided).contains(backend));
    // To look further for a GPU that is not there would only slow the start.
    let may_have_gpu = !cfg!(target_os = "linux") || Path::new("/dev/dri").exists();

    let mut in_software = Vec::new();
    for found in backends.filter_map(|backend| Candidate::find(backend, &display.0)) {
        if may_have_gpu && found.adapter.get_info().device_type == DeviceType::Cpu {
            in_software.push(found);
        } else if let Some(opened) = found.open() {
            return Some(opened);
        }
    }
    in_software.into_iter().find_map(Candidate::open)
}

struct Candidate {
    instance: wgpu::Instance,
    adapter: wgpu::Adapter,
}

impl Candidate {
    fn find(backends: Backends, display: &OwnedDisplayHandle) -> Option<Self> {
        // OpenGL cannot draw in a window without the display, and Bevy does not pass it on.
        let descriptor =
            InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()));
        let flags = WgpuSettings::default().instance_flags;
        let instance = wgpu::Instance::new(InstanceDescriptor { backends, flags, ..descriptor });
        // A few thousand triangles are no reason to wake a laptop's second GPU.
        let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
        let options = wgpu::RequestAdapterOptions { power_preference, ..default() };
        Some(Self { adapter: block_on(instance.request_adapter(&options)).ok()?, instance })
    }

    fn open(self) -> Option<RenderCreation> {
        let Self { instance, adapter } = self;
        let unwanted = Features::all_experimental_mask() | Features::MAPPABLE_PRIMARY_BUFFERS;
        let descriptor = wgpu::DeviceDescriptor {
            required_features: adapter.features() - unwanted,
            // A block is kept whole while any of it is in use, so large ones would fill up as the
            // window is resized.
            memory_hints: MemoryHints::Manual {
                suballocated_device_memory_block_size: BLOCK..BLOCK,
            },
            required_limits: adapter.limits(),
            ..default()
        };
        let (device, queue) = block_on(adapter.request_device(&descriptor)).ok()?;
        Some(RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        ))
    }
}

#[derive(Resource, Default)]
pub(in crate::window) struct Recovery {
    frames_left: u8,
    last_try: Option<Instant>,
    tries: u32,
}

impl Recovery {
    /// Bevy keeps a camera's pipelines from the old device, unless the camera is off meanwhile.
    pub fn is_under_way(&self) -> bool {
        self.frames_left > 0
    }
}

fn count_down(
    mut recovery: ResMut<Recovery>,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    // What was made while there was no device never reached the new one. This sends it all again.
    if recovery.frames_left == 1 {
        images.iter_mut().for_each(drop);
        meshes.iter_mut().for_each(drop);
    }
    recovery.frames_left = recovery.frames_left.saturating_sub(1);
}

/// Bevy asks in every frame, until there is a new device.
fn recover(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    world.run_system_cached(play::pause).ok();
    let mut recovery = world.resource_mut::<Recovery>();
    recovery.frames_left = FRAMES_TO_RESTART;
    let since = recovery.last_try.map_or(Duration::MAX, |time| time.elapsed());
    if since < RETRY_EVERY {
        return RenderErrorPolicy::StopRendering;
    }
    let tries = if since < 10 * RETRY_EVERY { recovery.tries + 1 } else { 1 };
    (recovery.last_try, recovery.tries) = (Some(Instant::now()), tries);
    if tries > MOST_TRIES {
        let cause = Phrase::verbatim(format!("{:?}", error.ty));
        let failure = phrase!("startup-driver-fails", cause = cause);
        alert(&world.resource::<Catalogue>().format(&failure));
        world.write_message(AppExit::error());
        return RenderErrorPolicy::StopRendering;
    }
    // One that keeps failing gives way to another, if there is one.
    let failed = world.resource::<RenderAdapterInfo>().backend.into();
    let other = (tries > 2).then(|| open_device(world.resource(), failed)).flatten();
    let device = other.or_else(|| open_device(world.resource(), Backends::empty()));
    device.map_or(RenderErrorPolicy::StopRendering, RenderErrorPolicy::Recover)
}

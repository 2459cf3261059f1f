//! A material that shows the vertices' colours and nothing else. On software rendering it is much
//! quicker than `ColorMaterial`, which is ready to read a texture for every pixel.

use bevy::{
    asset::uuid_handle,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, CompareFunction, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Paint>::default());
    let shader = Shader::from_wgsl(FRAGMENT, file!());
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a UUID is always valid");
}

const SHADER: Handle<Shader> = uuid_handle!("6c0e1f0a-52b7-4d3e-9a41-c099e27ead01");
/// Bevy's vertex shader for 2D meshes passes the UV on at location 2, and the colour at 4. The UV
/// is the art's mask.
const FRAGMENT: &str = "@fragment
fn fragment(@location(2) mask: vec2<f32>, @location(4) colour: vec4<f32>) -> @location(0) vec4<f32> {
#ifdef FLOOR
    if mask.x < 0.0 && fract((floor(mask.x) + floor(mask.y)) / 2.0) == 0.0 {
        discard;
    }
    return colour;
#else
    return vec4(colour.rgb, colour.a * saturate(min(mask.x, mask.y)));
#endif
}";

#[derive(Asset, TypePath, AsBindGroup, Clone, Copy, PartialEq, Eq, Hash)]
#[bind_group_data(Paint)]
pub(super) struct Paint {
    /// The floor has checks and no rims, and need not read what lies beneath it.
    pub is_floor: bool,
}

impl From<&Self> for Paint {
    fn from(paint: &Self) -> Self {
        *paint
    }
}

impl Material2d for Paint {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// Even the floor is painted in order, so that no pixel needs a test of depth.
    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let Some(depth) = &mut pipeline.depth_stencil {
            depth.depth_compare = Some(CompareFunction::Always);
        }
        if let Some(fragment) = pipeline.fragment.as_mut().filter(|_| key.bind_group_data.is_floor)
        {
            fragment.shader_defs.push("FLOOR".into());
            fragment.targets.iter_mut().flatten().for_each(|target| target.blend = None);
        }
        Ok(())
    }
}

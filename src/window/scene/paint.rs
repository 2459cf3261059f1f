//! A material that shows the vertices' colours and nothing else. On software rendering it is much
//! quicker than `ColorMaterial`, which is ready to read a texture for every pixel.

use bevy::{
    asset::uuid_handle,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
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
/// Bevy's vertex shader for 2D meshes passes the colour on at location 4.
const FRAGMENT: &str = "@fragment
fn fragment(@location(4) colour: vec4<f32>) -> @location(0) vec4<f32> {
    return colour;
}";

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct Paint {}

impl Material2d for Paint {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

//! The camera and its one render pass, which draws the [`Sheet`] straight into the window.
//!
//! Bevy's 2D pipeline clears a depth buffer, samples a texture for every pixel, and copies the
//! result to the window. Without a graphics card that alone takes most of a frame.

use super::sheet::{Material, Sheet, Vertex};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::binding_types::texture_2d;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::{Extract, RenderApp, view::ViewTarget};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Painting;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sheet>();
    app.world_mut().spawn((
        Camera::default(),
        Projection::default(),
        CameraRenderGraph::new(Painting),
        Msaa::Off,
    ));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_resource::<Sheet>()
            .add_systems(ExtractSchedule, take_sheet)
            .add_systems(Painting, show_sheet);
    }
}

fn take_sheet(painted: Extract<Res<Sheet>>, mut sheet: ResMut<Sheet>) {
    sheet.copy(&painted);
}

/// What the graphics card holds for us.
struct Pipelines {
    format: TextureFormat,
    opaque: RenderPipeline,
    blended: RenderPipeline,
    glyphs: RenderPipeline,
    atlas_layout: BindGroupLayout,
    vertices: RawBufferVec<Vertex>,
    indices: RawBufferVec<u32>,
}

fn show_sheet(
    view: ViewQuery<&ViewTarget>,
    sheet: Res<Sheet>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    images: Res<RenderAssets<GpuImage>>,
    mut held: Local<Option<Pipelines>>,
    mut context: RenderContext,
) {
    let target = view.into_inner();
    let Some(format) = target.out_texture_view_format() else { return };
    let Some(texture) = target.out_texture().map(|view| view.texture()) else { return };
    let size = uvec2(texture.width(), texture.height());
    held.take_if(|held| held.format != format);
    let held = held.get_or_insert_with(|| Pipelines::new(&device, format));
    held.vertices.values_mut().clone_from(&sheet.vertices);
    held.indices.values_mut().clone_from(&sheet.indices);
    held.vertices.write_buffer(&device, &queue);
    held.indices.write_buffer(&device, &queue);

    let mut pass = context.command_encoder().begin_render_pass(&RenderPassDescriptor {
        color_attachments: &[target.out_texture_color_attachment(Some(sheet.background.into()))],
        ..default()
    });
    let (Some(vertices), Some(indices)) = (held.vertices.buffer(), held.indices.buffer()) else {
        return;
    };
    pass.set_vertex_buffer(0, *vertices.slice(..));
    pass.set_index_buffer(*indices.slice(..), IndexFormat::Uint32);
    for (batch, indices) in sheet.runs() {
        // The window may have shrunk since the sheet was painted.
        let (corner, end) = (batch.pane.min.min(size), batch.pane.max.min(size));
        pass.set_scissor_rect(corner.x, corner.y, end.x - corner.x, end.y - corner.y);
        match batch.material {
            Material::Opaque => pass.set_pipeline(&held.opaque),
            Material::Blended => pass.set_pipeline(&held.blended),
            Material::Glyphs(atlas) => {
                let Some(atlas) = images.get(atlas) else { continue };
                let entries = BindGroupEntries::single(&atlas.texture_view);
                pass.set_pipeline(&held.glyphs);
                pass.set_bind_group(
                    0,
                    &*device.create_bind_group(None, &held.atlas_layout, &entries),
                    &[],
                );
            }
        }
        pass.draw_indexed(indices, 0, 0..1);
    }
}

impl Pipelines {
    fn new(device: &RenderDevice, format: TextureFormat) -> Self {
        let module = device.create_and_validate_shader_module(ShaderModuleDescriptor {
            label: None,
            source: ShaderSource::Wgsl(include_str!("pass.wgsl").into()),
        });
        let atlas = texture_2d(TextureSampleType::Float { filterable: true });
        let entries = BindGroupLayoutEntries::single(ShaderStages::FRAGMENT, atlas);
        let atlas_layout = device.create_bind_group_layout(None, &entries);
        let attribute =
            |format, offset, shader_location| VertexAttribute { format, offset, shader_location };
        let attributes = [
            attribute(VertexFormat::Float32x2, 0, 0),
            attribute(VertexFormat::Unorm8x4, 8, 1),
            attribute(VertexFormat::Uint16x2, 12, 2),
        ];
        let pipeline = |entry_point, blend, bind_group_layouts: &[_]| {
            let layout = PipelineLayoutDescriptor { bind_group_layouts, ..default() };
            device.create_render_pipeline(&RawRenderPipelineDescriptor {
                label: Some(entry_point),
                layout: Some(&device.create_pipeline_layout(&layout)),
                vertex: RawVertexState {
                    module: &module,
                    entry_point: Some("vertex"),
                    compilation_options: default(),
                    buffers: &[RawVertexBufferLayout {
                        array_stride: size_of::<Vertex>() as u64,
                        step_mode: VertexStepMode::Vertex,
                        attributes: &attributes,
                    }],
                },
                fragment: Some(RawFragmentState {
                    module: &module,
                    entry_point: Some(entry_point),
                    compilation_options: default(),
                    targets: &[Some(ColorTargetState {
                        format,
                        blend,
                        write_mask: ColorWrites::ALL,
                    })],
                }),
                primitive: default(),
                depth_stencil: None,
                multisample: default(),
                multiview_mask: None,
                cache: None,
            })
        };
        let blend = Some(BlendState::ALPHA_BLENDING);
        Self {
            format,
            opaque: pipeline("shape", None, &[]),
            blended: pipeline("shape", blend, &[]),
            glyphs: pipeline("glyph", blend, &[Some(&*atlas_layout)]),
            atlas_layout,
            vertices: RawBufferVec::new(BufferUsages::VERTEX),
            indices: RawBufferVec::new(BufferUsages::INDEX),
        }
    }
}

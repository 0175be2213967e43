//! The menus as an accessibility tree, which AccessKit gives to AT-SPI, UI Automation or macOS.

use crate::game::app::controls::Controls;
use crate::game::app::{FrameSet, Game, Signals, painting};
use crate::game::shell::{Description, ReaderAction, ReaderFocus, Shell, Signal};
use crate::text::{self, Language, Phrase};
use accesskit::{Action, Live, Node, NodeId, Role, TreeId, TreeUpdate};
use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::prelude::*;
use bevy::winit::accessibility::ACCESS_KIT_ADAPTERS;
use web_time::Instant;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    let publish = publish.in_set(FrameSet::Picture).after(painting::paint);
    app.add_systems(Update, (listen.in_set(FrameSet::Input), publish));
}

/// Each is numbered by its page or its announcement, so that a reader takes it for new.
#[derive(Clone, Copy)]
enum TreeNode {
    Page(u32),
    Paragraph(u32, usize),
    Button(u32, usize),
    Announcement(u32),
}

impl TreeNode {
    /// The kind is in the top byte, where the window's, which is its entity's, has none.
    fn id(self) -> NodeId {
        let (kind, number, index): (u64, _, _) = match self {
            Self::Page(page) => (1, page, 0),
            Self::Paragraph(page, index) => (2, page, index),
            Self::Button(page, index) => (3, page, index),
            Self::Announcement(number) => (4, number, 0),
        };
        NodeId(kind << 56 | (index as u64) << 32 | u64::from(number))
    }

    /// The page and the index.
    fn button_with(id: NodeId) -> Option<(u32, usize)> {
        let (page, index) = (id.0 as u32, (id.0 >> 32) as usize & 0xff_ffff);
        (Self::Button(page, index).id() == id).then_some((page, index))
    }
}

fn listen(mut requests: MessageReader<ActionRequest>, mut signals: ResMut<Signals>) {
    signals.extend(requests.read().filter_map(|request| {
        let (page, button) = TreeNode::button_with(request.target_node)?;
        let action = match request.action {
            Action::Focus => ReaderAction::Focus,
            Action::Click => ReaderAction::Activate(Instant::now()),
            _ => return None,
        };
        Some(Signal::Reader { page, button, action })
    }));
}

#[derive(Default)]
struct Published {
    /// `None` until something asks for a tree.
    controls: Option<Controls>,
    announcement: Vec<Phrase>,
    announcements: u32,
}

fn publish(world: &mut World, mut published: Local<Published>) {
    // Each reader that starts is given an empty window, and sets this again.
    let requested = world.resource::<AccessibilityRequested>();
    let is_new_reader = requested.get();
    if is_new_reader {
        requested.set(false);
        *published = default();
    } else if published.controls.is_none() {
        return;
    }
    let has_changed = Controls::update(&mut published.controls, world);
    let unspoken = announcement(&world.non_send::<Game>().borrow(), is_new_reader);
    if !unspoken.is_empty() {
        (published.announcement, published.announcements) = (unspoken, published.announcements + 1);
    } else if !has_changed {
        return;
    }
    for (entity, window) in world.query::<(Entity, &Window)>().iter(world) {
        ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
            if let (Some(adapter), Some(controls)) =
                (adapters.get_mut(&entity), &published.controls)
            {
                adapter.update_if_active(|| {
                    published.tree(NodeId(entity.to_bits()), window, controls)
                });
            }
        });
    }
}

/// A reader finds the window only after its first frames, and has missed their notices.
fn announcement(shell: &Shell, is_new_reader: bool) -> Vec<Phrase> {
    let missed = (is_new_reader && !shell.settings().speech).then(|| shell.scene().notice);
    let mut lines = Vec::from_iter(missed.flatten().into_iter().flat_map(text::phrases));
    lines.retain(|line| !shell.unspoken().contains(line));
    lines.extend_from_slice(shell.unspoken());
    lines
}

impl Published {
    fn tree(&self, root_id: NodeId, window: &Window, controls: &Controls) -> TreeUpdate {
        let Description { page, focus, .. } = controls.description;
        let mut nodes = page_nodes(controls, window.physical_size().as_vec2());
        let mut root = worded(Role::Window, &window.title);
        root.push_child(TreeNode::Page(page).id());
        if let Some(first) = self.announcement.first() {
            let lines = Vec::from_iter(self.announcement.iter().map(|phrase| &*phrase.words));
            let mut node = worded(Role::Label, &lines.join("\n"));
            node.set_language(&*first.language);
            node.set_live(Live::Assertive);
            let id = TreeNode::Announcement(self.announcements).id();
            root.push_child(id);
            nodes.push((id, node));
        }
        nodes.push((root_id, root));
        let focus = match focus {
            ReaderFocus::Window => root_id,
            ReaderFocus::Page => TreeNode::Page(page).id(),
            ReaderFocus::Button(index) => TreeNode::Button(page, index).id(),
        };
        TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus }
    }
}

/// A dialog, whose name and description a reader says as the focus enters it.
fn page_nodes(Controls { description, places }: &Controls, size: Vec2) -> Vec<(NodeId, Node)> {
    let Description { page, title, text, buttons, .. } = description;
    let paragraphs = text.iter().enumerate();
    let paragraphs = paragraphs
        .map(|(n, words)| (TreeNode::Paragraph(*page, n).id(), worded(Role::Label, words)));
    let buttons = buttons.iter().zip(places).enumerate().map(|(n, (button, place))| {
        let mut node = worded(Role::Button, &button.name);
        node.set_description(text::unmarked(&button.hint));
        node.add_action(Action::Focus);
        node.add_action(Action::Click);
        let (min, max) = ((place.min * size).as_dvec2(), (place.max * size).as_dvec2());
        node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
        (TreeNode::Button(*page, n).id(), node)
    });
    let mut nodes = Vec::from_iter(paragraphs.chain(buttons));
    let mut dialog = worded(if title.is_empty() { Role::Group } else { Role::Dialog }, title);
    dialog.set_description(text::unmarked(&text.join("\n")));
    dialog.set_children(Vec::from_iter(nodes.iter().map(|&(id, _)| id)));
    nodes.push((TreeNode::Page(*page).id(), dialog));
    nodes
}

/// A node has one language, so it has that of its first words.
fn worded(role: Role, words: &str) -> Node {
    let mut node = Node::new(role);
    match role {
        Role::Label => node.set_value(text::unmarked(words)),
        _ => node.set_label(text::unmarked(words)),
    }
    let first = text::phrases(words).into_iter().next();
    node.set_language(first.map_or(Language::current().code().into(), |it| it.language));
    node
}

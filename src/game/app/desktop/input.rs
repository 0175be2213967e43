//! Gathers the window's events and the gamepads' into the shell's signals.

use super::awake::Awake;
use super::names;
use super::pads::Pads;
use super::stamps::{Control, Stamp, Stamps};
use crate::game::app::{FrameSet, Game, Signals, keys};
use crate::game::scene::Target;
use crate::game::shell::{Actuator, Arrival, Contact, Given, Role, Signal, Stamping};
use crate::game::view;
use crate::text::text;
use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::window::RawHandleWrapper;
use bevy::winit::RawWinitWindowEvent;
use web_time::Instant;
use winit::dpi::PhysicalPosition;
use winit::event::{TouchPhase, WindowEvent};
use winit::keyboard::{Key, ModifiersState, NamedKey};

pub fn plugin(app: &mut App) {
    app.init_non_send::<Devices>().add_systems(Update, gather.in_set(FrameSet::Input));
}

#[derive(Default)]
pub struct Devices {
    events: MessageCursor<RawWinitWindowEvent>,
    /// Looked for once there is a window; the inner `None` is a system that refused.
    stamps: Option<Option<Stamps>>,
    pads: Pads,
    awake: Awake,
    /// Held while the window has the focus.
    #[cfg(windows)]
    sticky_keys: Option<super::sticky_keys::ShortcutOff>,
    modifiers: ModifiersState,
    screen_reader_key: bool,
    pointer: PhysicalPosition<f64>,
    /// Files that are dropped together come one at a time, within a frame.
    dropped: Vec<Given>,
    unfocused: bool,
    last_frame: Option<Instant>,
}

fn gather(world: &mut World) {
    let mut devices = world.remove_non_send::<Devices>().expect("the app has its devices");
    let signals = devices.read(world, Instant::now());
    world.insert_non_send(devices);
    world.resource_mut::<Signals>().extend(signals);
}

impl Devices {
    /// Whether input must start a frame at once, as the next best thing to being stamped.
    pub fn needs_waking(&self) -> bool {
        !matches!(self.stamps, Some(Some(_)))
    }

    fn read(&mut self, world: &mut World, now: Instant) -> Vec<Signal> {
        if self.stamps.is_none() {
            let reflex = world.non_send::<Game>().borrow().reflex();
            let window = world.query::<&RawHandleWrapper>().iter(world).next();
            self.stamps = window.map(|window| Stamps::watch(window, reflex));
        }
        let events =
            Vec::from_iter(self.events.read(world.resource()).map(|raw| raw.event.clone()));
        let mut signals = Vec::from_iter(
            events.into_iter().filter_map(|event| self.translate(event, world, now)),
        );

        // While a button is down, X11 may send its release to only one of our two connections.
        if let (Some(Some(stamps)), Some(last_frame)) =
            (&mut self.stamps, self.last_frame.replace(now))
        {
            for stamp in stamps.expire(last_frame).into_iter().filter(|stamp| !stamp.down) {
                if let Control::Mouse(button) = stamp.control {
                    let source = (Role::Plain, String::new(), names::actuator(button));
                    signals.insert(0, self.contact(stamp, source));
                }
            }
        }
        // Unlike the window's events, a pad's come whichever program is in front.
        for (stamp, role) in self.pads.read() {
            if let (false, Control::Pad(pad, button)) = (self.unfocused, stamp.control) {
                let source = (role, text!("control-pad"), Actuator::Pad { pad, button });
                signals.push(self.contact(stamp, source));
            }
        }
        if signals.iter().any(|signal| matches!(signal, Signal::Contact(_))) {
            self.awake.prolong();
        }
        signals.extend(self.pads.notice().map(Signal::Notice));
        if !self.dropped.is_empty() {
            signals.push(Signal::Arrived(Arrival::Files(std::mem::take(&mut self.dropped))));
        }
        signals
    }

    fn translate(&mut self, event: WindowEvent, world: &mut World, now: Instant) -> Option<Signal> {
        let (control, down, source) = match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                let (key, down) = (&event.logical_key, event.state.is_pressed());
                let name = names::of_key(key);
                if keys::is_screen_reader_key(&name) {
                    self.screen_reader_key = down;
                }
                // Platforms differ on whether this or `ModifiersChanged` comes first.
                match key {
                    Key::Named(NamedKey::Control) => {
                        self.modifiers.set(ModifiersState::CONTROL, down)
                    }
                    Key::Named(NamedKey::Alt) => self.modifiers.set(ModifiersState::ALT, down),
                    _ => {}
                }
                let source = (keys::role(&name), keys::label(&name), Actuator::Key(name));
                (Control::Key(event.physical_key), down, source)
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let role = Role::Pointer(item_at(world, self.pointer));
                let source = (role, names::of_button(button), names::actuator(button));
                (Control::Mouse(button), state.is_pressed(), source)
            }
            WindowEvent::Touch(touch) if touch.phase != TouchPhase::Moved => {
                let role = Role::Pointer(item_at(world, touch.location));
                let source = (role, text!("control-touch"), touch_at(world, touch.location));
                (Control::Touch(touch.id), touch.phase == TouchPhase::Started, source)
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = position;
                return item_at(world, position).map(Signal::Point);
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                return None;
            }
            WindowEvent::Focused(focused) => {
                (self.unfocused, self.screen_reader_key) = (!focused, false);
                if let (false, Some(Some(stamps))) = (focused, &self.stamps) {
                    stamps.lose_focus();
                }
                #[cfg(windows)]
                {
                    let held = self.sticky_keys.take().filter(|_| focused);
                    self.sticky_keys =
                        held.or_else(|| focused.then(super::sticky_keys::ShortcutOff::new)?);
                }
                return Some(Signal::Focus(focused));
            }
            WindowEvent::DroppedFile(path) => {
                self.dropped.push(Given::Path(path));
                return None;
            }
            _ => return None,
        };
        let stamp = match &mut self.stamps {
            Some(Some(stamps)) => stamps.claim(control, down).ok_or(Stamping::Frame),
            _ => Err(Stamping::Wake),
        };
        let stamp = stamp.unwrap_or_else(|stamping| Stamp { control, down, at: now, stamping });
        Some(self.contact(stamp, source))
    }

    fn contact(
        &self,
        Stamp { control, down, at, stamping }: Stamp,
        (role, name, actuator): (Role, String, Actuator),
    ) -> Signal {
        let modifiers = keys::Modifiers {
            ctrl: self.modifiers.control_key(),
            alt: self.modifiers.alt_key(),
            others: self.modifiers.super_key() || self.screen_reader_key,
        };
        let (id, chord) = (Contact::id_of(control), modifiers.chord(cfg!(target_os = "macos")));
        Signal::Contact(Contact { id, name, actuator, role, down, at, stamping, chord })
    }
}

fn touch_at(world: &mut World, position: PhysicalPosition<f64>) -> Actuator {
    let size =
        world.query::<&Window>().iter(world).next().map_or(UVec2::ONE, Window::physical_size);
    Actuator::Touch((Vec2::new(position.x as f32, position.y as f32) / size.as_vec2()).into())
}

fn item_at(world: &mut World, position: PhysicalPosition<f64>) -> Option<Target> {
    let scale = world.query::<&Window>().iter(world).next()?.scale_factor();
    view::item_at(world, Vec2::new(position.x as f32, position.y as f32) / scale)
}

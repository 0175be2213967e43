//! The menus through AT-SPI, on a session bus of the test's own.

use super::at_a_desk;
use super::desk::{Desk, SPACE, wait_for};
use atspi::proxy::accessible::{AccessibleProxy, ObjectRefExt};
use atspi::proxy::action::ActionProxy;
use atspi::proxy::bus::{BusProxy, StatusProxy};
use atspi::proxy::component::ComponentProxy;
use atspi::{CoordType, Role, State};
use bevy::tasks::block_on;
use std::thread::sleep;
use std::time::Duration;
use zbus::Connection;
use zbus::connection::Builder;
use zbus::proxy::{CacheProperties, Defaults};

struct AtspiClient(Connection);

#[derive(Debug)]
struct Seen {
    role: Role,
    name: String,
    description: String,
    is_focused: bool,
    object: AccessibleProxy<'static>,
}

impl AtspiClient {
    fn start(desk: &mut Desk, beforehand: impl FnOnce(&mut Desk)) -> Self {
        let address = desk.start_buses();
        let connect = |address: &str| block_on(Builder::address(address).unwrap().build());
        let session = wait_for("the session bus", || connect(&address).ok());
        let bus = block_on(BusProxy::new(&session)).unwrap();
        let address = wait_for("the accessibility bus", || block_on(bus.get_address()).ok());
        beforehand(desk);
        let status = block_on(StatusProxy::new(&session)).unwrap();
        block_on(status.set_screen_reader_enabled(true)).unwrap();
        Self(connect(&address).unwrap())
    }

    /// Every object on the desktop. It fails if one goes while it is being read.
    async fn read(&self) -> Result<Vec<Seen>, Box<dyn std::error::Error>> {
        let registry = AccessibleProxy::builder(&self.0).destination("org.a11y.atspi.Registry")?;
        let mut left = registry.build().await?.get_children().await?;
        let mut seen = Vec::new();
        while let Some(next) = left.pop() {
            let found = next.into_accessible_proxy(&self.0).await?;
            left.extend(found.get_children().await?.into_iter().rev());
            seen.push(Seen {
                role: found.get_role().await?,
                name: found.name().await?,
                description: found.description().await?,
                is_focused: found.get_state().await?.contains(State::Focused),
                object: self.interface(&found).await,
            });
        }
        Ok(seen)
    }

    async fn interface<T>(&self, of: &AccessibleProxy<'_>) -> T
    where
        T: From<zbus::Proxy<'static>> + Defaults,
    {
        let builder = zbus::proxy::Builder::new(&self.0).cache_properties(CacheProperties::No);
        let builder = builder.destination(of.inner().destination().to_owned()).unwrap();
        builder.path(of.inner().path().to_owned()).unwrap().build().await.unwrap()
    }

    fn find(&self, what: &str, is_it: impl Fn(&Seen) -> bool) -> Seen {
        wait_for(what, || block_on(self.read()).ok()?.into_iter().find(&is_it))
    }

    fn named(&self, role: Role, name: &str) -> Seen {
        self.find(name, |it| it.role == role && it.name.starts_with(name))
    }

    fn component(&self, button: &str) -> ComponentProxy<'static> {
        block_on(self.interface(&self.named(Role::Button, button).object))
    }

    fn activate(&self, button: &str) {
        let action: ActionProxy =
            block_on(self.interface(&self.named(Role::Button, button).object));
        assert!(block_on(action.do_action(0)).unwrap());
    }

    fn wait_for_focus_on(&self, button: &str) {
        self.find(button, |it| it.is_focused && it.name.starts_with(button));
    }
}

#[test]
fn a_screen_reader_reads_and_works_the_menus_through_at_spi() {
    at_a_desk(|desk| {
        let reader = AtspiClient::start(desk, |desk| {
            desk.launch(&["play", "level.ron", "--set", "scan_ms=600", "--set", "scan_loops=0"]);
            // The reader comes too late for this notice, and must still be told it.
            desk.wait_to_hear("No sound device");
        });
        reader.named(Role::Dialog, "Short");
        reader.named(Role::Label, "No sound device");
        reader.wait_for_focus_on("Press to start");
        // A press is ignored just as a page opens.
        sleep(Duration::from_secs(1));
        reader.activate("Press to start");
        reader.wait_for_focus_on("Switch");
        desk.tap(super::desk::ESCAPE);
        reader.named(Role::Dialog, "Paused");

        let settings = reader.component("Settings");
        let (.., width, height) = block_on(settings.get_extents(CoordType::Window)).unwrap();
        assert!((20..640).contains(&width) && (20..360).contains(&height), "{width}x{height}");
        reader.activate("Settings");
        reader.activate("Timing");
        assert!(!reader.named(Role::Button, "Speed, 100%").description.is_empty());
        reader.activate("Speed");
        reader.activate("125%");
        reader.named(Role::Button, "Speed, 125%");

        assert!(block_on(reader.component("Back").grab_focus()).unwrap());
        reader.wait_for_focus_on("Back");
        let said = desk.said();
        sleep(Duration::from_secs(3));
        assert_eq!(desk.said(), said, "the scan waits for the reader");
        let announced = reader.named(Role::Label, "No sound device");
        assert!(!announced.name.contains("Back"), "what is focused is not announced too");

        // A switch chooses what the reader has reached, and has the scan again.
        desk.tap(SPACE);
        reader.named(Role::Dialog, "Settings");
        reader.wait_for_focus_on("Back");
    });
}

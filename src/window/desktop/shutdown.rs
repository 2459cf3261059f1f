//! However the game is told to end, it saves as it does when its window is closed.

use std::{
    cell::OnceCell,
    panic, process,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::alert;
use crate::{
    locale::Catalogue,
    profile::{Disk, DiskHandle},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, report_losses.run_if(resource_changed::<Catalogue>));
    let disk = app.world().get_resource::<Disk>().map(|disk| disk.handle());
    if let Some(disk) = &disk {
        save_on_abrupt_end(disk.clone());
    }
    close_on_signal(app, disk);
}

fn report_losses(mut disk: If<ResMut<Disk>>, catalogue: Res<Catalogue>) {
    let catalogue = catalogue.clone();
    disk.report_loss = Box::new(move |loss| _ = alert(&catalogue.format(loss)));
}

/// A window that does not answer for this long is not waited for.
const PATIENCE: Duration = Duration::from_secs(3);

/// SIGINT, SIGTERM, and the SIGHUP of a log-out.
fn close_on_signal(app: &mut App, disk: Option<DiskHandle>) {
    let is_signalled = Arc::new(AtomicBool::new(false));
    let (flag, event_loop) =
        (is_signalled.clone(), (**app.world().resource::<EventLoopProxyWrapper>()).clone());
    let save = move || disk.iter().for_each(DiskHandle::flush);
    let handler = move || {
        flag.store(true, Relaxed);
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
        // At a log-out the display may go before there is another frame.
        save();
        thread::sleep(PATIENCE);
        save();
        process::exit(1);
    };
    // It fails if the program that runs this app has a handler of its own, which then decides.
    ctrlc::set_handler(handler).ok();
    app.add_systems(First, move |mut exits: MessageWriter<AppExit>| {
        if is_signalled.load(Relaxed) {
            exits.write(AppExit::Success);
        }
    });
}

struct SaveOnDrop(DiskHandle);

impl Drop for SaveOnDrop {
    fn drop(&mut self) {
        self.0.flush();
    }
}

/// When the X server goes, Xlib calls `exit` or winit panics, and the app is never dropped.
fn save_on_abrupt_end(disk: DiskHandle) {
    thread_local! {
        /// The C library's `exit` does drop the locals of the thread that calls it.
        static AT_EXIT: OnceCell<SaveOnDrop> = const { OnceCell::new() };
    }
    AT_EXIT.with(|guard| _ = guard.set(SaveOnDrop(disk.clone())));

    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        disk.flush();
        report(panic);
    }));
}

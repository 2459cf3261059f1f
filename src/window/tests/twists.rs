//! How the window presents twists.

use super::inspection::{crowded_desk, inspect};
use crate::{locale::Phrase, profile::Notices, rules::Twist, window::wording};

#[test]
fn the_ready_board_explains_every_twist_and_not_even_a_notice_covers_it() {
    let mut desk = crowded_desk();
    desk.click_through(["Games", "Custom game"]);
    let mut twists = Twist::ALL.to_vec();
    twists.retain(|&twist| ![Twist::Portal, Twist::Order].contains(&twist));
    twists.iter().for_each(|&twist| desk.click(&wording::twist(twist).to_string()));
    desk.click("Portal");
    assert!(desk.shows("cannot be combined"));
    desk.click("Play");
    let twists = Vec::from_iter(desk.game().rules().twists.iter());
    assert!(twists.len() >= 18, "{twists:?}");
    for twist in twists {
        assert!(desk.shows(&wording::about(wording::twist(twist)).to_string()), "{twist}");
    }
    desk.until(|desk| !desk.shows("cannot be combined"));
    desk.world().resource::<Notices>().tell(Phrase::verbatim("/a/long/path".repeat(20)));
    inspect(&mut desk);
    assert!(desk.shows("/a/long/path"));
}

//! Rounds of Versus that were stored go on ending as they did.

use std::fs;

use copperhead::replay::Replay;

use crate::helpers::to_the_end;

#[test]
fn stored_party_rounds_play_through_and_are_written_back_whole() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/party-1");
    let paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    assert_eq!(paths.len(), 6);
    for path in paths {
        let replay = Replay::load(&path).unwrap();
        assert!(replay.check(to_the_end).is_ok(), "{path:?}");
        assert_eq!(replay.to_bytes(), fs::read(&path).unwrap(), "{path:?}");
    }
}

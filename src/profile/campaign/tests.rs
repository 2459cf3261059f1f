use super::*;

fn stop(number: usize) -> CampaignStop {
    CampaignStop::all().nth(number - 1).unwrap()
}

fn having_finished(numbers: impl IntoIterator<Item = usize>, steps: u64) -> Campaign {
    let mut campaign = Campaign::default();
    numbers.into_iter().for_each(|it| campaign.finish(stop(it).level().name(), steps));
    campaign
}

fn open_numbers(campaign: &Campaign) -> Vec<usize> {
    CampaignStop::all().filter(|&it| campaign.is_open(it)).map(CampaignStop::number).collect()
}

#[test]
fn a_finished_level_opens_the_three_after_it() {
    assert_eq!(open_numbers(&Campaign::default()), [1, 2, 3]);
    assert_eq!(open_numbers(&having_finished([2], 1)), [1, 2, 3, 4, 5]);
}

#[test]
fn being_stuck_on_any_level_or_any_two_in_a_row_bars_no_other() {
    for (first, count) in CampaignStop::all().flat_map(|it| [(it.number(), 1), (it.number(), 2)]) {
        let mut campaign = Campaign::default();
        for stop in CampaignStop::all().filter(|it| !(first..first + count).contains(&it.number()))
        {
            assert!(campaign.is_open(stop), "{stop:?}, stuck on {first}");
            campaign.finish(stop.level().name(), 1);
        }
    }
}

#[test]
fn the_next_level_is_onward_then_one_that_was_skipped_then_one_that_lacks_a_star() {
    let last = CampaignStop::all().count();
    assert_eq!(Campaign::default().next_stop(), stop(1));
    assert_eq!(having_finished([1, 3], 1).next_stop(), stop(4));

    let mut campaign = having_finished((1..=last).filter(|it| ![5, 9].contains(it)), 1);
    campaign.finish(stop(5).level().name(), u64::MAX);
    for number in [9, 5] {
        assert_eq!(campaign.next_stop(), stop(number));
        campaign.finish(stop(number).level().name(), 1);
    }
    assert_eq!((campaign.next_stop(), campaign.total_stars()), (stop(last), 3 * last));
}

#[test]
fn whatever_the_first_release_had_open_stays_open_with_its_stars() {
    let first_release = &levels::campaign()[..FIRST_RELEASE_LEVELS];
    for furthest in 0..FIRST_RELEASE_LEVELS {
        // Every other level was skipped.
        let finished = first_release[..=furthest].iter().rev().step_by(2);
        let steps = finished.clone().map(|level| (level.name().to_owned(), 1)).collect();
        let campaign = Campaign::of_first_release(steps);
        assert_eq!(campaign.total_stars(), 3 * finished.count());
        for place in 0..FIRST_RELEASE_LEVELS.min(furthest + 3) {
            assert!(campaign.is_open(CampaignStop::at(place).unwrap()), "{place} after {furthest}");
        }
        let next = campaign.next_stop();
        assert!(campaign.is_open(next) && !campaign.has_finished(next), "after {furthest}");
    }
    assert_eq!(Campaign::of_first_release(default()), Campaign::default());
}

#[test]
fn a_player_of_the_first_release_is_led_through_every_new_level() {
    let names = levels::campaign()[..FIRST_RELEASE_LEVELS].iter().map(|it| (it.name().into(), 1));
    let mut campaign = Campaign::of_first_release(names.collect());
    for new in CampaignStop::all().filter(|stop| stop.place() >= FIRST_RELEASE_LEVELS) {
        assert_eq!(campaign.next_stop(), new);
        campaign.finish(new.level().name(), 1);
    }
}

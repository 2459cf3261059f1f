//! Who will play in the next match, and by which rules.

use bevy::prelude::*;

use super::{Controller, LobbySeat, MatchError, MatchRules, RoundNumber};
use crate::{
    autopilot::Skill,
    locale::{Phrase, phrase},
    replay::{Entrant, Roster},
    rules::{MOST_SNAKES, party::Team},
    theme::SnakeLook,
};

#[derive(Resource, Debug, Clone, PartialEq)]
pub(crate) struct Lobby {
    /// A seat's place is its colour, so none moves when another comes or goes.
    pub seats: [Option<LobbySeat>; MOST_SNAKES],
    pub rules: MatchRules,
}

/// You against a computer.
impl Default for Lobby {
    fn default() -> Self {
        let rival = LobbySeat::new(Controller::Computer(Skill::Normal), 1);
        let mut seats: [_; MOST_SNAKES] = Default::default();
        (seats[0], seats[1]) = (Some(LobbySeat::new(Controller::Keys(0), 0)), Some(rival));
        Self { seats, rules: MatchRules::default() }
    }
}

impl Lobby {
    /// As a command line names it.
    pub fn of(controls: &[Controller], rules: MatchRules) -> Result<Self, MatchError> {
        rules.round(&vec![Team::default(); controls.len()], RoundNumber::default())?;
        let mut lobby = Self { seats: Default::default(), rules };
        for (place, &control) in controls.iter().enumerate() {
            if !lobby.is_free(control) {
                let seat = Phrase::verbatim(control);
                return Err(MatchError::new(phrase!("error-match-seat-twice", seat = seat)));
            }
            lobby.seats[place] = Some(LobbySeat::new(control, place));
        }
        Ok(lobby)
    }

    /// With their places.
    pub fn taken(&self) -> impl Iterator<Item = (usize, &LobbySeat)> {
        self.seats.iter().enumerate().filter_map(|(place, seat)| Some((place, seat.as_ref()?)))
    }

    pub fn is_free(&self, control: Controller) -> bool {
        control.is_shared() || self.taken().all(|(_, seat)| seat.control != control)
    }

    /// Where whoever has these keys or this pad sits.
    pub fn place_of(&self, control: Controller, pad: Option<Entity>) -> Option<usize> {
        self.places(|seat| (seat.control, seat.pad) == (control, pad)).next()
    }

    pub fn places(&self, test: impl Fn(&LobbySeat) -> bool) -> impl Iterator<Item = usize> {
        self.taken().filter(move |(_, seat)| test(seat)).map(|(place, _)| place)
    }

    /// Seats a person, and gives the place. A pad goes first to a seat that has lost one. A second
    /// person takes the place of a lone computer, and anyone that of the last, if no seat is empty.
    pub fn join(&mut self, control: Controller, pad: Option<Entity>) -> Option<usize> {
        let waiting =
            self.places(LobbySeat::awaits_pad).next().filter(|_| control == Controller::Pad);
        let computer = self.places(|seat| !seat.control.is_person()).last();
        let is_duel =
            self.taken().count() == 2 && self.places(|it| it.control.is_person()).count() == 1;
        let empty = self.seats.iter().position(Option::is_none);
        let place = waiting.or(computer.filter(|_| is_duel)).or(empty).or(computer)?;
        if let Some(seat) = self.seats[place].as_mut().filter(|seat| !seat.control.is_person()) {
            // Whoever sat here before the computer leaves no name or snake for the next person.
            *seat = LobbySeat { team: seat.team, ..LobbySeat::new(control, place) };
        }
        self.seat(place, control, pad);
        Some(place)
    }

    /// A person gets up. A computer sits down, if there would be no match without one.
    pub fn leave(&mut self, place: usize) {
        self.seats[place] = None;
        if self.taken().count() < 2 {
            self.add_computer(place);
        }
    }

    /// The seat keeps its name, and its snake unless another person has taken that meanwhile.
    pub fn seat(&mut self, place: usize, control: Controller, pad: Option<Entity>) {
        let kept = self.looks_for(place, self.seats[place].iter().map(|seat| seat.snake)).pop();
        let seat = self.seats[place].get_or_insert_with(|| LobbySeat::new(control, place));
        seat.snake = kept.unwrap_or_default();
        (seat.control, seat.pad, seat.is_pad_present) = (control, pad, pad.is_some());
    }

    /// It is as good as the last that is there.
    pub fn add_computer(&mut self, place: usize) {
        let last = self.taken().map(|(_, seat)| seat.control).filter(|it| !it.is_person()).last();
        self.seat(place, last.unwrap_or(Controller::Computer(Skill::Normal)), None);
    }

    /// What this seat can have, in the order of a menu.
    pub fn choices(&self, place: usize) -> Vec<Controller> {
        let own = self.seats[place].as_ref().map(|seat| seat.control);
        Controller::all().filter(|&it| Some(it) == own || self.is_free(it)).collect()
    }

    /// Those of the earned snakes that no other person has. Any number may have their seat's own.
    pub fn looks_for(
        &self,
        place: usize,
        earned: impl Iterator<Item = SnakeLook>,
    ) -> Vec<SnakeLook> {
        let others =
            || self.taken().filter(|&(other, seat)| other != place && seat.control.is_person());
        earned
            .filter(|&look| look == default() || others().all(|(_, seat)| seat.snake != look))
            .collect()
    }

    /// Its seat waits for it.
    pub fn lose_pad(&mut self, pad: Entity) {
        let own = self.seats.iter_mut().flatten().filter(|seat| seat.pad == Some(pad));
        own.for_each(|seat| seat.is_pad_present = false);
    }

    /// A pad that is plugged in goes back to its own seat, or to one that waits.
    pub fn find_pad(&mut self, pad: Entity) {
        let waiting = self.places(LobbySeat::awaits_pad).next();
        if let Some(place) = self.place_of(Controller::Pad, Some(pad)).or(waiting) {
            self.seat(place, Controller::Pad, Some(pad));
        }
    }

    /// With a computer in each seat whose pad is away. If that would leave no person, whoever started
    /// the match has the first of them.
    pub fn with_stand_ins(mut self) -> Self {
        for place in Vec::from_iter(self.places(LobbySeat::awaits_pad)) {
            match self.places(|seat| seat.control.is_person() && !seat.awaits_pad()).count() {
                0 => self.seat(place, Controller::Keys(0), None),
                _ => self.add_computer(place),
            }
        }
        self
    }

    pub fn teams(&self) -> Vec<Team> {
        self.taken().map(|(_, seat)| seat.team).collect()
    }

    /// Whoever has this place, or would. The first seat goes by the name in the settings.
    pub fn entrant(&self, place: usize, own_name: &str) -> Entrant {
        let seat = self.seats[place].as_ref();
        let Some(seat) = seat.filter(|seat| seat.control.is_person()) else {
            return Entrant { colour: place, is_computer: seat.is_some(), ..default() };
        };
        let name = if seat.name.is_empty() && place == 0 { own_name } else { &seat.name };
        let snake = Some(seat.snake).filter(|&look| look != default());
        let snake = snake.map(|look| look.to_string()).unwrap_or_default();
        Entrant { name: name.to_owned(), colour: place, snake, ..default() }
    }

    /// The names that the other seats have, or would have with a computer or a new person in them.
    pub fn names_beside(&self, place: usize, own_name: &str) -> impl Iterator<Item = Phrase> {
        (0..MOST_SNAKES).filter(move |&other| other != place).flat_map(move |colour| {
            let unnamed = |is_computer| Entrant { colour, is_computer, ..default() };
            [self.entrant(colour, own_name), unnamed(true), unnamed(false)].map(|it| it.name())
        })
    }

    pub fn roster(&self, own_name: &str) -> Roster {
        Roster(self.taken().map(|(place, _)| self.entrant(place, own_name)).collect())
    }
}

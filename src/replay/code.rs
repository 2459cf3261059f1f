//! A game as the bytes of a code: a line of header, a line of walls, and then its turns.

use super::{Moves, Replay, game::Header};
use crate::{
    code::{Code, CodeError, CodeKind},
    rules::{Cell, Direction, Setup},
};

const TURNS_PER_BYTE: usize = 4;
const WALL: u8 = b'#';
const FLOOR: u8 = b'.';

impl Replay {
    pub(crate) fn to_code(&self) -> Code {
        let mut header = self.header.clone();
        let walls = take_walls(&mut header.setup);
        let header = serde_json::to_vec(&header).expect("a header is plain data");
        Code { kind: CodeKind::Game, bytes: [header, walls, self.turns()].join(&b'\n') }
    }

    /// Quarter turns clockwise, which pack better than headings do: most of them are none.
    fn turns(&self) -> Vec<u8> {
        let snakes = self.setup().snake_count();
        let mut headings = vec![Direction::Up; snakes];
        let mut bytes = vec![0; (self.moves.steps() as usize * snakes).div_ceil(TURNS_PER_BYTE)];
        for number in 0..self.moves.steps() as usize * snakes {
            let (step, seat) = (number / snakes, number % snakes);
            let heading = self.moves.get(step as u64, seat).unwrap_or_default();
            let turn = (4 + heading as u8 - headings[seat] as u8) % 4;
            bytes[number / TURNS_PER_BYTE] |= turn << (2 * (number % TURNS_PER_BYTE));
            headings[seat] = heading;
        }
        bytes
    }
}

/// The header and the packed moves, which have yet to be checked as a file's are.
pub(super) fn unpack(code: &Code) -> Result<(Header, Vec<u8>), CodeError> {
    if code.kind != CodeKind::Game {
        return Err(CodeError::HoldsLevel);
    }
    let parts = Vec::from_iter(code.bytes.splitn(3, |&byte| byte == b'\n'));
    let [header, walls, turns] = parts[..] else {
        return Err(CodeError::Malformed);
    };
    // Nothing is damaged, so a key or a value that cannot be read was meant.
    let mut header: Header = serde_json::from_slice(header)
        .map_err(|it| if it.is_data() { CodeError::Unknown } else { CodeError::Malformed })?;
    let walls = walls_in(walls, &header.setup).ok_or(CodeError::Malformed)?;
    header.setup.level.walls.extend(walls);
    let moves = moves_in(turns, &header).ok_or(CodeError::Malformed)?;
    Ok((header, moves.packed().to_vec()))
}

/// A picture is far shorter than a list of cells. It cannot keep an order, so walls that are not in
/// reading order stay in the header.
fn take_walls(setup: &mut Setup) -> Vec<u8> {
    let (size, walls) = (setup.rules.size, &mut setup.level.walls);
    let mut picture = Vec::new();
    if walls.is_sorted() {
        for cell in walls.drain(..) {
            picture.resize(size.number(cell), FLOOR);
            picture.push(WALL);
        }
    }
    picture
}

fn walls_in(picture: &[u8], setup: &Setup) -> Option<Vec<Cell>> {
    let size = setup.rules.size;
    let numbers = (0..).zip(picture).filter(|&(_, &letter)| letter == WALL);
    numbers.map(|(number, _)| (number < size.area()).then(|| size.cell(number))).collect()
}

fn moves_in(turns: &[u8], header: &Header) -> Option<Moves> {
    let snakes = header.setup.snake_count();
    let count = usize::try_from(header.result.steps).ok()?.checked_mul(snakes)?;
    if count.div_ceil(TURNS_PER_BYTE) != turns.len() {
        return None;
    }
    let (mut moves, mut headings) = (Moves::default(), vec![Direction::Up; snakes]);
    for number in 0..count {
        let turn = turns[number / TURNS_PER_BYTE] >> (2 * (number % TURNS_PER_BYTE));
        let heading = &mut headings[number % snakes];
        *heading = Direction::ALL[(*heading as usize + usize::from(turn)) % 4];
        moves.push(*heading);
    }
    Some(moves)
}

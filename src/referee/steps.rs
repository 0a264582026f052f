//! The chances that a program had to break a rule, and what the failing ones have in common.

use std::collections::BTreeMap;

use super::boards::FishSet;
use super::play::{Game, Outcome, PlayedNode, Turn};
use super::recording::Moment;
use crate::game::Obstacle;
use crate::geometry::{Cell, Direction};

/// A trait is only told if chance would put all the failing steps in it less often than this.
const BY_CHANCE: f64 = 0.02;

/// Something that is true of a step. Where two fit equally well, the earlier one is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trait {
    Fish(u8),
    Turns,
    GoesStraight,
    BlockedByShark,
    BlockedByEdge,
    /// It has to turn away from the edge beside this row or column.
    BlockedAtRow(u8),
    BlockedAtColumn(u8),
    TurnsTwice,
    /// It turns from direction 8 to direction 1.
    Wraps,
    TargetEmpty,
    TargetFish,
    BehindEmptyCell,
    Distance(usize),
    BeyondNextCell,
    NotFirstOption,
    NotBiggest,
    EmptyAhead,
    /// The direction in which it has to go.
    Goes(Direction),
    /// It faces this way at some point of its turn.
    Faces(Direction),
    TargetRow(u8),
    TargetColumn(u8),
    /// The target is in this row or in the column of the same number.
    TargetBorder(u8),
    FirstRound,
    LaterRound,
    AfterBacktrack,
}

/// One chance to break a rule.
#[derive(Clone)]
pub struct Step<'p> {
    pub game: &'p Game<'p>,
    pub node: &'p PlayedNode,
    pub turn: Option<&'p Turn>,
    /// The option at the node's fork that the step is about.
    pub option: Option<(Cell, u8)>,
    pub is_broken: bool,
    pub traits: Vec<Trait>,
}

impl<'p> Step<'p> {
    pub fn of_node(game: &'p Game, node: &'p PlayedNode, is_broken: bool) -> Self {
        Self { game, node, turn: None, option: None, is_broken, traits: Vec::new() }
    }

    pub fn of_turn((game, node, turn): (&'p Game, &'p PlayedNode, &'p Turn), is_broken: bool) -> Self {
        Self { turn: Some(turn), traits: turn_traits(node, turn), ..Self::of_node(game, node, is_broken) }
    }

    /// Returns a meal that the shark could have at the node's fork.
    pub fn of_option(game: &'p Game, node: &'p PlayedNode, option: (Cell, u8), is_broken: bool) -> Self {
        Self {
            option: Some(option),
            traits: option_traits(node, option),
            ..Self::of_node(game, node, is_broken)
        }
    }

    /// When the step was over. A round's start counts as earlier than its first turn.
    pub fn moment(&self) -> Moment {
        match (self.turn, self.option) {
            (Some(turn), _) => turn.span.end.max(self.node.span.start + 1),
            (None, Some(_)) => self.game.last_descendant(self.node).span.end + 1,
            (None, None) => self.node.span.start,
        }
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }
}

fn place_traits(node: &PlayedNode, target: Cell) -> Vec<Trait> {
    let (row, column) = (target.row(), target.column());
    let mut traits = vec![Trait::TargetRow(row), Trait::TargetColumn(column)];
    traits.extend([0, 3].into_iter().filter(|&edge| row == edge || column == edge).map(Trait::TargetBorder));
    traits.push(if node.parent.is_none() { Trait::FirstRound } else { Trait::LaterRound });
    if !node.is_on_first_descent {
        traits.push(Trait::AfterBacktrack);
    }
    traits
}

fn turn_traits(node: &PlayedNode, turn: &Turn) -> Vec<Trait> {
    let Some(expected) = turn.expected else { return Vec::new() };
    let obstacles = turn.obstacles(node.shark);
    let mut traits = place_traits(node, expected.to);
    traits.extend([
        Trait::Fish(turn.fish),
        Trait::Goes(expected.direction),
        Trait::Faces(expected.direction),
    ]);
    traits.push(if expected.other.is_some() { Trait::TargetFish } else { Trait::TargetEmpty });
    traits.push(if obstacles.is_empty() { Trait::GoesStraight } else { Trait::Turns });
    if obstacles.len() >= 2 {
        traits.push(Trait::TurnsTwice);
    }
    if expected.direction < expected.faced {
        traits.push(Trait::Wraps);
    }
    // A wrong bound lets a fish through the edge. So it does not explain a fish that stays where it is.
    let has_moved = turn.outcome != Outcome::Stayed;
    for (direction, obstacle) in obstacles {
        let (down, right) = direction.offset();
        let (row, column) = (expected.from.row(), expected.from.column());
        traits.push(Trait::Faces(direction));
        traits.push(if obstacle == Obstacle::Shark { Trait::BlockedByShark } else { Trait::BlockedByEdge });
        if has_moved && !(0..4).contains(&(row as i8 + down)) {
            traits.push(Trait::BlockedAtRow(row));
        }
        if has_moved && !(0..4).contains(&(column as i8 + right)) {
            traits.push(Trait::BlockedAtColumn(column));
        }
    }
    traits.sort_unstable();
    traits.dedup();
    traits
}

fn option_traits(node: &PlayedNode, (cell, fish): (Cell, u8)) -> Vec<Trait> {
    let options = node.options();
    let rank = options.iter().position(|&(each, _)| each == cell).unwrap_or(0);
    let distance = node.distance_to(cell);
    let ahead = node.end.direction(fish).and_then(|direction| cell.step(direction));
    // A program that takes its prey off the board does not know an eaten fish that a fault has put back.
    let living =
        node.end.positions.without(if node.meal.is_some() { FishSet::default() } else { node.eaten() });
    let mut passed = node
        .shark_direction
        .into_iter()
        .flat_map(|direction| node.shark.ray(direction))
        .take(distance.saturating_sub(1));
    let optional = [
        (passed.any(|cell| living.fish_at(cell).is_none()), Trait::BehindEmptyCell),
        (distance > 1, Trait::BeyondNextCell),
        (rank > 0, Trait::NotFirstOption),
        (options.iter().any(|&(_, other)| other > fish), Trait::NotBiggest),
        (ahead.is_some_and(|ahead| living.fish_at(ahead).is_none()), Trait::EmptyAhead),
    ];
    let mut traits = place_traits(node, cell);
    traits.extend([Trait::Distance(distance), Trait::Fish(fish)]);
    traits.extend(node.shark_direction.map(Trait::Goes));
    traits.extend(optional.into_iter().filter(|&(applies, _)| applies).map(|(_, each)| each));
    traits
}

/// The steps that one rule applies to, of which at least one breaks it.
pub struct Tally<'p> {
    pub failing: Vec<Step<'p>>,
    pub passing: Vec<Step<'p>>,
    /// What the failing steps share, and many passing ones lack.
    pub shared: Option<Trait>,
}

impl<'p> Tally<'p> {
    pub fn of(steps: impl IntoIterator<Item = Step<'p>>) -> Option<Self> {
        let (failing, passing): (Vec<_>, Vec<_>) = steps.into_iter().partition(|step| step.is_broken);
        failing.first()?;
        Some(Self { shared: shared_trait(&failing, &passing), failing, passing })
    }

    /// Returns two tallies if one of these traits always fails, and some steps without it fail too.
    pub fn split(self, traits: &[Trait]) -> Vec<Self> {
        let divides = |&&each: &&Trait| {
            let with = self.failing.iter().filter(|step| step.has(each)).count();
            with >= 2 && self.failing.len() >= with + 2 && !self.passing.iter().any(|step| step.has(each))
        };
        let Some(&dividing) = traits.iter().find(divides).filter(|_| self.shared.is_none()) else {
            return vec![self];
        };
        let (with, without): (Vec<_>, Vec<_>) = self.failing.into_iter().partition(|step| step.has(dividing));
        let first = Self { failing: with, passing: self.passing.clone(), shared: Some(dividing) };
        [first].into_iter().chain(Self::of(without.into_iter().chain(self.passing))).collect()
    }

    /// Returns the first failing step.
    pub fn example(&self) -> &Step<'p> {
        &self.failing[0]
    }

    /// Returns the number of steps that have the shared trait, or of all steps if there is none.
    pub fn chances(&self) -> usize {
        let passing = self.passing.iter().filter(|step| self.shared.is_none_or(|shared| step.has(shared)));
        self.failing.len() + passing.count()
    }
}

/// Returns the narrowest trait that every failing step has.
fn shared_trait(failing: &[Step], passing: &[Step]) -> Option<Trait> {
    let mut counts: BTreeMap<Trait, usize> = BTreeMap::new();
    for &each in failing.iter().flat_map(|step| &step.traits) {
        *counts.entry(each).or_default() += 1;
    }
    let common = counts.into_iter().filter(|&(_, count)| count == failing.len());
    let sized =
        common.map(|(each, count)| (count + passing.iter().filter(|step| step.has(each)).count(), each));
    let (size, narrowest) = sized.min()?;
    let share = size as f64 / (failing.len() + passing.len()) as f64;
    // One step has many traits by itself, so only the others are evidence.
    (share.powi(failing.len() as i32 - 1) < BY_CHANCE).then_some(narrowest)
}

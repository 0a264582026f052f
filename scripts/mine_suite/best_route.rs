//! Boards that cover the ways in which the best route can go, end and score.
//!
//! Each has exactly one best route. A program that mishandles anything on that route is wrong there.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use teen_shark::board::Board;
use teen_shark::game::State;
use teen_shark::generate::Dealer;
use teen_shark::geometry::{Cell, Direction};
use teen_shark::search::solve;

use crate::tree::{Node, Tree};

const ALL_FISH: u8 = 136;
const DEALT: usize = 1_000_000_000;
const CANDIDATES_FOR_AN_ANSWER: usize = 3000;
/// Every board with such an answer is a candidate, as the cases of the last fish are the rarest.
const NEARLY_ALL: u8 = 133;
/// With more fish left, hardly any game has them all in one row, column or direction.
const FEW_FISH: usize = 3;
/// A rival that goes on for this many meals has written over whatever the depths below share.
const LONG_RIVAL: u8 = 2;
const STARTS: usize = 40;
const STEPS: usize = 20_000;

/// When a program visits a rival route, if it tries the nearest fish first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Visited {
    Earlier,
    Later,
}

/// What all the fish that are left have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Shared {
    Row(u8),
    Column(u8),
    Direction(Direction),
    Cell(Cell),
    Number(u8),
}

/// Something that happens on the best route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Case {
    // The shark's last line has only empty cells, and then the edge.
    EndsAt { cell: Cell, facing: Direction },
    EndsAfter { meals: u8, empty_cells: usize },
    EndsWith { meal: u8 },
    // `fish` has a bit for each cell of the shark's line that holds one.
    Line { facing: Direction, length: usize, fish: u8, distance: usize },
    Distance { depth: u8, distance: usize },
    Choice { depth: u8, index: usize, of: usize },
    ChoiceBySize { depth: u8, larger_options: usize },
    Rival { depth: u8, visited: Visited, meals: u8, is_for_last_meal: bool },
    FewLeft { count: usize, shared: Shared, is_after_round: bool, is_last_meal: bool },
    WinsByOne { meals: u8, visited: Visited },
    BeatsLonger { by_meals: u8, visited: Visited },
    // An upper bound that leaves out this fish is no higher than the total of a rival.
    NeededInBound { fish: u8, visited: Visited },
}

/// Returns the cases on the best route, or none if there are several best routes.
fn cases_of(tree: &Tree) -> BTreeSet<Case> {
    let mut cases = BTreeSet::new();
    if !tree.has_one_best_route() {
        return cases;
    }
    for (index, node) in tree.0.iter().enumerate().filter(|(_, node)| node.best == tree.answer()) {
        let is_last_meal = node.total == tree.answer();
        cases.extend(few_fish_cases(&node.before_round, false, is_last_meal));
        cases.extend(few_fish_cases(&node.after_round, true, is_last_meal));
        if is_last_meal {
            cases.extend(ending_cases(node));
            cases.extend(scoring_cases(tree, index));
        } else {
            cases.extend(choice_cases(tree, index));
        }
    }
    cases
}

fn ending_cases(last: &Node) -> [Case; 3] {
    let (cell, facing) = (last.after_round.shark, last.after_round.shark_direction);
    [
        Case::EndsAt { cell, facing },
        Case::EndsAfter { meals: last.depth, empty_cells: cell.ray(facing).count() },
        Case::EndsWith { meal: last.meal },
    ]
}

/// Returns the cases in which the route that ends at node `last` beats the others.
fn scoring_cases(tree: &Tree, last: usize) -> Vec<Case> {
    let (best, mut cases) = (&tree.0[last], Vec::new());
    for (index, rival) in tree.0.iter().enumerate().filter(|(_, node)| node.best < best.total) {
        let visited = if index < last { Visited::Earlier } else { Visited::Later };
        if rival.total + 1 == best.total {
            cases.push(Case::WinsByOne { meals: best.depth, visited });
        }
        if rival.depth > best.depth {
            cases.push(Case::BeatsLonger { by_meals: rival.depth - best.depth, visited });
        }
    }
    cases
}

/// Returns the cases of the choice that the shark makes after the round of node `fork`.
fn choice_cases(tree: &Tree, fork: usize) -> Vec<Case> {
    let (state, depth) = (tree.0[fork].after_round, tree.0[fork].depth);
    let options: Vec<_> = tree.children(fork).collect();
    let index = options.iter().position(|&option| tree.0[option].best == tree.answer()).unwrap();
    let chosen = &tree.0[options[index]];

    let line: Vec<_> = state.shark.ray(state.shark_direction).collect();
    let distance = 1 + line.iter().position(|&cell| cell == chosen.before_round.shark).unwrap();
    let fish = line.iter().fold(0, |bits, cell| 2 * bits + u8::from(state.cells[cell.index()].is_some()));
    let larger_options = options.iter().filter(|&&option| tree.0[option].meal > chosen.meal).count();
    let mut cases = vec![
        Case::Line { facing: state.shark_direction, length: line.len(), fish, distance },
        Case::Distance { depth, distance },
        Case::Choice { depth, index, of: options.len() },
        Case::ChoiceBySize { depth, larger_options },
    ];
    for (position, &rival) in options.iter().enumerate().filter(|&(position, _)| position != index) {
        let visited = if position < index { Visited::Earlier } else { Visited::Later };
        let meals = (tree.deepest_under(rival) - depth).min(LONG_RIVAL);
        cases.push(Case::Rival { depth, visited, meals, is_for_last_meal: chosen.total == tree.answer() });
        for (_, fish) in chosen.before_round.living() {
            if ALL_FISH - fish.number <= tree.0[rival].best {
                cases.push(Case::NeededInBound { fish: fish.number, visited });
            }
        }
    }
    cases
}

fn few_fish_cases(state: &State, is_after_round: bool, is_last_meal: bool) -> Vec<Case> {
    let count = state.living().count();
    if count > FEW_FISH {
        return Vec::new();
    }
    let traits_by_fish = state.living().map(|(cell, fish)| {
        BTreeSet::from([
            Shared::Row(cell.row()),
            Shared::Column(cell.column()),
            Shared::Direction(fish.direction),
            Shared::Cell(cell),
            Shared::Number(fish.number),
        ])
    });
    let shared = traits_by_fish.reduce(|some, others| &some & &others).unwrap_or_default();
    shared.into_iter().map(|shared| Case::FewLeft { count, shared, is_after_round, is_last_meal }).collect()
}

/// Returns as many boards for each answer, as far as they turn up. Long games are too rare otherwise.
fn candidates(dealer: &mut Dealer) -> Vec<Board> {
    let mut counts = [0; ALL_FISH as usize + 1];
    let is_wanted = |board: &Board| {
        let answer = solve(board);
        counts[usize::from(answer)] += 1;
        answer >= NEARLY_ALL || counts[usize::from(answer)] <= CANDIDATES_FOR_AN_ANSWER
    };
    dealer.take(DEALT).filter(is_wanted).collect()
}

/// Climbs to the board whose best route is shorter than a rival by the most meals.
fn shortest_winner(pool: &[Board], dealer: &mut Dealer, wanted: Visited) -> Board {
    let merit = |board: &Board| {
        let tree = Tree::new(board);
        let leads = cases_of(&tree).into_iter().filter_map(|case| match case {
            Case::BeatsLonger { by_meals, visited } if visited == wanted => Some(i64::from(by_meals)),
            _ => None,
        });
        1000 * leads.max().unwrap_or(0) - tree.0.len() as i64
    };
    let mut starts = pool.to_vec();
    starts.sort_by_cached_key(|board| Reverse(merit(board)));
    let tops = starts[..STARTS].iter().map(|&start| dealer.improve(start, STEPS, merit));
    tops.max_by_key(merit).unwrap()
}

/// Returns boards that have the cases which `suite` lacks.
pub fn mine(suite: &[Board], dealer: &mut Dealer) -> Vec<Board> {
    let mut pool = candidates(dealer);
    let shortest = [Visited::Earlier, Visited::Later].map(|visited| shortest_winner(&pool, dealer, visited));
    pool.extend(shortest);

    let mut covered: BTreeSet<_> = suite.iter().flat_map(|board| cases_of(&Tree::new(board))).collect();
    let mut candidates: Vec<_> = pool
        .into_iter()
        .map(|board| {
            let tree = Tree::new(&board);
            (board, tree.0.len(), Vec::from_iter(&cases_of(&tree) - &covered))
        })
        .collect();
    // Greedy cover: take the board with the most open cases, and of those the one with the smallest tree.
    let mut boards = Vec::new();
    loop {
        candidates.retain(|(_, _, open)| !open.is_empty());
        let best = candidates.iter().max_by_key(|(_, nodes, open)| (open.len(), Reverse(*nodes)));
        let Some((board, _, newly_covered)) = best.cloned() else { break };
        for (_, _, open) in &mut candidates {
            open.retain(|case| !newly_covered.contains(case));
        }
        covered.extend(newly_covered);
        boards.push(board);
    }
    eprintln!("{} more boards cover {} cases on the best route", boards.len(), covered.len());
    boards
}

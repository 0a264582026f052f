//! Mines the boards that `check` runs before its random ones:
//!
//!     cargo run --release --example mine_suite > python/teen_shark/_judge/suite.txt
//!
//! The suite covers the rules, not a list of bugs. A board covers a [`Case`] only if fumbling that
//! case, and nothing else, changes its answer. [`pruning`] and [`memos`] add boards for programs that
//! follow the rules, but skip a part of the search. [`best_route`] and [`endings`] add those for programs
//! that go wrong only late in a game, or in how they end and score it.

mod best_route;
mod endings;
mod memos;
mod pruning;
mod tree;

use std::collections::BTreeSet;

use teen_shark::board::Board;
use teen_shark::game::{Move, Obstacle, State, TreeSize};
use teen_shark::generate::Dealer;
use teen_shark::geometry::{Cell, Direction};
use teen_shark::parse::parse;
use teen_shark::search::solve;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Case {
    // Fumbled by leaving the fish where it is.
    Swim { from: Cell, facing: Direction, meets_shark: bool },
    Mover(u8),
    IntoEmptyCell(Direction),
    Swap { other_has_moved: bool, facing: Direction },
    // Fumbled by forgetting the new direction.
    KeepsTurn { turns: usize, meets_shark: bool },
    // Fumbled by overlooking the option.
    Hunt { from: Cell, to: Cell },
    Jump { distance: usize, empty_cells: usize },
    Branch { index: usize, of: usize, depth: usize },
    Meal(u8),
}

fn fish_cases(step: &Move, shark: Cell) -> [Case; 4] {
    let meets_shark = step.obstacles(shark).any(|obstacle| obstacle == Obstacle::Shark);
    let landing = match step.swapped_with {
        Some(other) => Case::Swap { other_has_moved: other < step.fish.number, facing: step.direction },
        None => Case::IntoEmptyCell(step.direction),
    };
    [
        Case::Swim { from: step.from, facing: step.fish.direction, meets_shark },
        Case::Mover(step.fish.number),
        landing,
        Case::KeepsTurn { turns: step.obstacles(shark).count(), meets_shark },
    ]
}

/// The best total with `fumbled` handled wrongly. Every case on the way is added to `met`.
fn play(mut state: State, fumbled: Option<Case>, met: &mut impl FnMut(Case)) -> u8 {
    let mut before = state;
    while let Some(step) = state.move_one() {
        for case in fish_cases(&step, state.shark) {
            met(case);
            match case {
                _ if Some(case) != fumbled => {}
                Case::KeepsTurn { .. } => state.cells[step.to.index()] = Some(step.fish),
                _ => state.cells = before.cells,
            }
        }
        before = state;
    }
    let (mut best, of, depth) = (state.score(), state.prey().count(), 16 - state.living().count());
    for (index, (to, fish)) in state.prey().enumerate() {
        let passed = state.shark.ray(state.shark_direction).take_while(|&cell| cell != to).count();
        let cases = [
            Case::Hunt { from: state.shark, to },
            Case::Jump { distance: passed + 1, empty_cells: passed - index },
            Case::Branch { index, of, depth: depth.min(4) },
            Case::Meal(fish.number),
        ];
        cases.into_iter().for_each(&mut *met);
        if !fumbled.is_some_and(|case| cases.contains(&case)) {
            best = best.max(play(state.eat(to), fumbled, met));
        }
    }
    best
}

fn covered(board: &Board) -> BTreeSet<Case> {
    let mut met = BTreeSet::new();
    let answer = play(State::new(board), None, &mut |case| _ = met.insert(case));
    met.retain(|&case| play(State::new(board), Some(case), &mut |_| ()) != answer);
    met
}

fn tree_size(board: &Board) -> TreeSize {
    State::new(board).tree_size()
}

/// Whether every best route eats as many fish as the longest route does.
fn needs_its_depth(board: &Board) -> bool {
    fn best_within(state: State, meals: u8) -> u8 {
        let fork = state.move_all();
        let later = fork.prey().filter(|_| meals > 1).map(|(cell, _)| best_within(fork.eat(cell), meals - 1));
        later.max().unwrap_or_else(|| fork.score())
    }
    let TreeSize { answer, depth, .. } = tree_size(board);
    depth == 1 || best_within(State::new(board), depth - 1) < answer
}

/// The boards that are named for what they are.
fn landmarks(dealer: &mut Dealer) -> Vec<(String, Board)> {
    let first = |board: &Board| board.fish(Cell::START);
    let mut boards = Vec::new();
    let mut any = Dealer::new(2, false);
    let mut pick =
        |name: String, wanted: &dyn Fn(&Board) -> bool| boards.push((name, any.find(wanted).unwrap()));
    for direction in 1..=8 {
        pick(format!("first-direction-{direction}"), &|board| first(board).direction.number() == direction);
    }
    for fish in [1, 16] {
        pick(format!("first-fish-{fish}"), &|board| first(board).number == fish && board.is_live());
    }
    pick("lowest-answer".into(), &|board| solve(board) == 1);
    // A live shark has three options, so the best of them is 4 at least.
    pick("lowest-live-answer".into(), &|board| solve(board) == 5 && board.is_live());
    pick("highest-answer".into(), &|board| solve(board) == 136);

    // The fast solver sifts out the few boards whose answers hint at a deep or large tree.
    let mut pool: Vec<_> = dealer.by_ref().take(50_000).chain(any.take(10)).collect();
    pool.extend(dealer.by_ref().take(20_000_000).filter(|board| solve(board) >= 125));
    let pool: Vec<_> = pool.into_iter().map(|board| (tree_size(&board), board)).collect();
    for depth in 1..=16 {
        let deep = pool.iter().filter(|(tree, board)| tree.depth == depth && needs_its_depth(board));
        boards.push((format!("depth-{depth}"), deep.min_by_key(|(tree, _)| tree.nodes).unwrap().1));
    }
    let mut climb = |name: &str, size: fn(TreeSize) -> u32| {
        // The widest tree may be a small change away from the largest.
        let mut starts: Vec<_> =
            pool.iter().copied().chain(boards.iter().map(|(_, board)| (tree_size(board), *board))).collect();
        starts.sort_by_key(|&(tree, _)| std::cmp::Reverse(size(tree)));
        let merit = |board: &Board| i64::from(size(tree_size(board)));
        let tops = starts[..6].iter().map(|&(_, start)| dealer.improve(start, 15_000, merit));
        boards.push((name.into(), tops.max_by_key(merit).unwrap()));
    };
    climb("largest-tree", |tree| tree.nodes);
    climb("widest-tree", |tree| tree.routes);
    boards
}

fn main() {
    let mut dealer = Dealer::new(1, true);
    let sample =
        |number| parse(&std::fs::read_to_string(format!("examples/sample{number}.txt")).unwrap()).unwrap()[0];
    let mut suite: Vec<_> = (1..=4).map(|number| (format!("sample-{number}"), sample(number))).collect();
    suite.extend(landmarks(&mut dealer));

    // Greedy cover: take the board with the most open cases, until none is open.
    let candidates: Vec<_> = dealer.take(6000).map(|board| (covered(&board), board)).collect();
    let cases: BTreeSet<_> = candidates.iter().flat_map(|(cases, _)| cases).copied().collect();
    let named = suite.len();
    let mut open = cases.clone();
    while !open.is_empty() {
        let (cases, board) =
            candidates.iter().max_by_key(|(cases, _)| cases.intersection(&open).count()).unwrap();
        open.retain(|case| !cases.contains(case));
        suite.push((format!("rules-{}", suite.len() - named + 1), *board));
    }
    let covering = suite.len() - named;
    for (index, board) in pruning::mine(&mut Dealer::new(3, true)).into_iter().enumerate() {
        suite.push((format!("comeback-{}", index + 1), board));
    }
    let so_far: Vec<_> = suite.iter().map(|&(_, board)| board).collect();
    for (index, board) in memos::mine(&so_far, &mut Dealer::new(4, true)).into_iter().enumerate() {
        suite.push((format!("routes-meet-{}", index + 1), board));
    }
    let so_far: Vec<_> = suite.iter().map(|&(_, board)| board).collect();
    for (index, board) in best_route::mine(&so_far, &mut Dealer::new(5, true)).into_iter().enumerate() {
        suite.push((format!("best-route-{}", index + 1), board));
    }
    let so_far: Vec<_> = suite.iter().map(|&(_, board)| board).collect();
    for (index, board) in endings::mine(&so_far, &mut Dealer::new(6, true)).into_iter().enumerate() {
        suite.push((format!("ending-{}", index + 1), board));
    }
    for (name, board) in &suite {
        println!("{} # {name}", board.to_string().replace('\n', " / "));
    }
    let count = |kind: fn(&&Case) -> bool| cases.iter().filter(kind).count();
    eprintln!(
        "{covering} boards cover {} cases, among them {} swims and {} hunts",
        cases.len(),
        count(|case| matches!(case, Case::Swim { .. })),
        count(|case| matches!(case, Case::Hunt { .. })),
    );
}

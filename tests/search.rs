//! Every back end against the readable rules.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use teen_shark::board::{Board, RawBoard};
use teen_shark::game::{State, TreeSize};
use teen_shark::generate::Dealer;
use teen_shark::parse::parse;
use teen_shark::search::{self, Backend, CHUNK, Stop, solve_all};

fn solve_batch(backend: Backend, boards: &[RawBoard], threads: usize) -> Result<Vec<u8>, Stop<()>> {
    let mut answers = vec![0; boards.len()];
    solve_all(backend, boards, &mut answers, threads, || Ok(())).map(|()| answers)
}

fn assert_backends_give(boards: &[Board], expected: &[u8], threads: usize) {
    assert!(boards.iter().map(search::solve).eq(expected.iter().copied()), "one at a time differs");
    let raw: Vec<_> = boards.iter().map(Board::raw).collect();
    for backend in Backend::available() {
        assert!(solve_batch(backend, &raw, threads).unwrap() == expected, "{} differs", backend.name());
    }
}

fn assert_backends_follow_the_rules(boards: &[Board], threads: usize) {
    let expected: Vec<_> = boards.iter().map(|board| State::new(board).best()).collect();
    assert_backends_give(boards, &expected, threads);
}

#[test]
fn samples_have_their_answers_and_trees() {
    let texts = [
        include_str!("../examples/sample1.txt"),
        include_str!("../examples/sample2.txt"),
        include_str!("../examples/sample3.txt"),
        include_str!("../examples/sample4.txt"),
    ];
    let boards = parse(&texts.concat()).unwrap();
    let trees: Vec<TreeSize> = boards.iter().map(|board| State::new(board).tree_size()).collect();
    assert_eq!(trees.iter().map(|tree| tree.answer).collect::<Vec<_>>(), [33, 43, 76, 39]);
    assert_eq!(trees.iter().map(|tree| tree.nodes).collect::<Vec<_>>(), [6, 5, 18, 12]);
    assert_backends_give(&boards, &[33, 43, 76, 39], 1);
}

#[test]
fn the_fast_measure_of_a_tree_agrees_with_the_rules() {
    let suite = parse(include_str!("../python/teen_shark/_judge/suite.txt")).unwrap();
    for board in Dealer::new(1, false).take(2000).chain(suite) {
        let tree = State::new(&board).tree_size();
        assert_eq!(search::nodes_and_depth(&board), (tree.nodes, tree.depth));
    }
}

#[test]
fn awkward_batch_sizes() {
    let names: Vec<_> = Backend::available().into_iter().map(Backend::name).collect();
    println!("back ends under test: {}", names.join(", "));
    for size in [0, 1, 2, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 129, 255, 257, CHUNK - 1, CHUNK, CHUNK + 1]
    {
        let boards: Vec<_> = Dealer::new(size as u64, size % 2 == 0).take(size).collect();
        assert_backends_follow_the_rules(&boards, 1);
    }
}

#[test]
fn batches_of_only_the_largest_trees() {
    let suite = parse(include_str!("../python/teen_shark/_judge/suite.txt")).unwrap();
    let large: Vec<_> = suite.into_iter().filter(|board| State::new(board).tree_size().nodes > 200).collect();
    assert!(large.len() >= 2);
    let answers: Vec<_> = large.iter().map(|board| State::new(board).best()).collect();
    assert_backends_give(&large.repeat(600), &answers.repeat(600), 2);
    // Copies of one board fork in the same pass, which fills the stack fastest.
    for (&board, &answer) in large.iter().zip(&answers) {
        assert_backends_give(&[board; 200], &[answer; 200], 1);
    }
}

#[test]
fn polling_can_end_a_batch() {
    let boards: Vec<_> = Dealer::new(1, true).take(3 * CHUNK).map(|board| board.raw()).collect();
    let mut answers = vec![0; boards.len()];
    let result = solve_all(Backend::Scalar, &boards[..], &mut answers, 1, || Err("stop"));
    assert_eq!(result, Err(Stop::Interrupted("stop")));
    assert!(answers[CHUNK..].iter().all(|&answer| answer == 0));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_batch_on_any_threads(seed: u64, live: bool, size in 0..3 * CHUNK, threads in 0..9usize) {
        let boards: Vec<_> = Dealer::new(seed, live).take(size).collect();
        assert_backends_follow_the_rules(&boards, threads);
    }

    #[test]
    fn the_first_invalid_board_is_named(seed: u64, first in 0..2 * CHUNK, threads in 1..4usize) {
        let mut raw: Vec<_> = Dealer::new(seed, true).take(3 * CHUNK).map(|board| board.raw()).collect();
        raw[first][0] = raw[first][2];
        raw[first + CHUNK][1] = 0;
        for backend in Backend::available() {
            prop_assert_eq!(solve_batch(backend, &raw, threads), Err(Stop::Invalid(first)));
        }
    }
}

#[test]
fn every_changed_byte_is_judged_as_the_board_type_judges_it() {
    let board = Dealer::new(3, true).deal();
    for (position, value) in (0..32).flat_map(|position| (0..=255).map(move |value| (position, value))) {
        let mut raw = board.raw();
        raw[position] = value;
        let valid = if position % 2 == 0 { raw == board.raw() } else { (1..=8).contains(&value) };
        assert_eq!(Board::new(&raw.map(i128::from)).is_ok(), valid);
        let expected = Board::from_raw(raw).map(|board| vec![search::solve(&board)]).ok_or(Stop::Invalid(0));
        for backend in Backend::available() {
            assert_eq!(solve_batch(backend, &[raw], 1), expected);
        }
    }
}

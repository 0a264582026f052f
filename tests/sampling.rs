//! The random boards of a check.

use std::collections::HashSet;

use teen_shark::board::Board;
use teen_shark::generate::Dealer;
use teen_shark::sampling::{SAMPLE, even_sample};
use teen_shark::search::{nodes_and_depth, solve};

fn nodes_of(boards: &[Board]) -> u32 {
    boards.iter().map(|board| nodes_and_depth(board).0).sum()
}

#[test]
fn a_sample_has_every_depth_and_nearly_every_answer() {
    for seed in 0..3 {
        let sample = even_sample(&mut Dealer::new(seed, true));
        assert_eq!(sample.iter().collect::<HashSet<_>>().len(), SAMPLE);
        assert!(sample.iter().map(solve).collect::<HashSet<_>>().len() >= 130);
        for depth in 2..=16 {
            let count =
                |boards: &[Board]| boards.iter().filter(|board| nodes_and_depth(board).1 == depth).count();
            assert!(count(&sample) >= 20, "depth {depth}");
            assert_eq!(count(&sample[..15]), 1, "depth {depth}");
        }
    }
}

#[test]
fn a_sample_is_little_more_work_than_plain_random_boards() {
    let plain: Vec<_> = Dealer::new(1, true).take(SAMPLE).collect();
    assert!(4 * nodes_of(&even_sample(&mut Dealer::new(1, true))) < 5 * nodes_of(&plain));
}

#[test]
fn a_seed_decides_the_samples() {
    let mut dealer = Dealer::new(1, true);
    let (first, second) = (even_sample(&mut dealer), even_sample(&mut dealer));
    assert_eq!(first, even_sample(&mut Dealer::new(1, true)));
    assert!(first.iter().all(|board| !second.contains(board)));
}

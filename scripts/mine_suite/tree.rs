//! A board's search tree, in the orders in which programs walk it.

use teen_shark::board::Board;
use teen_shark::game::State;
use teen_shark::geometry::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    NearestFirst,
    FarthestFirst,
    LevelByLevel,
}

/// One fish eaten.
pub struct Node {
    pub parent: Option<usize>,
    pub meal: u8,
    pub depth: u8,
    pub total: u8,
    /// The largest total of any route through this node.
    pub best: u8,
    pub before_round: State,
    pub after_round: State,
}

/// The nodes, depth first and nearest first. The root has index 0.
pub struct Tree(pub Vec<Node>);

impl Tree {
    pub fn new(board: &Board) -> Self {
        let mut tree = Self(Vec::new());
        tree.add(None, board.fish(Cell::START).number, State::new(board));
        tree
    }

    fn add(&mut self, parent: Option<usize>, meal: u8, before_round: State) -> u8 {
        let (index, total, after_round) = (self.0.len(), before_round.score(), before_round.move_all());
        let depth = parent.map_or(1, |parent| self.0[parent].depth + 1);
        self.0.push(Node { parent, meal, depth, total, best: total, before_round, after_round });
        for (cell, fish) in after_round.prey() {
            let best = self.add(Some(index), fish.number, after_round.eat(cell));
            self.0[index].best = self.0[index].best.max(best);
        }
        self.0[index].best
    }

    pub fn answer(&self) -> u8 {
        self.0[0].best
    }

    /// Returns the indexes of the shark's options after a node, the nearest first.
    pub fn children(&self, index: usize) -> impl Iterator<Item = usize> {
        (index..self.0.len()).filter(move |&child| self.0[child].parent == Some(index))
    }

    /// Returns the depth of the longest route through a node.
    pub fn deepest_under(&self, index: usize) -> u8 {
        self.children(index).map(|child| self.deepest_under(child)).max().unwrap_or(self.0[index].depth)
    }

    /// Returns the indexes of the nodes in the order in which a program visits them.
    pub fn visits(&self, order: Order) -> Vec<usize> {
        let mut visits: Vec<_> = (0..self.0.len()).collect();
        match order {
            Order::NearestFirst => {}
            Order::LevelByLevel => visits.sort_by_key(|&index| self.0[index].depth),
            Order::FarthestFirst => {
                let mut waiting = vec![0];
                visits.clear();
                while let Some(index) = waiting.pop() {
                    visits.push(index);
                    waiting.extend(self.children(index));
                }
            }
        }
        visits
    }

    /// Whether exactly one route reaches the answer.
    pub fn has_one_best_route(&self) -> bool {
        self.0.iter().filter(|node| node.total == self.answer()).count() == 1
    }
}

//! The rules that a program can break. Each has a file with its id, its reason and an example.

mod bad_meal;
mod bad_swap;
mod branch_not_restored;
mod cell_not_emptied;
mod consequences;
mod eaten_fish_moves;
mod extra_round;
mod first_meal;
mod illegal_meal;
mod leaks;
mod misread;
mod moved_twice;
mod option_missed;
mod round_lost;
mod skipped;
mod stale_table;
mod stopped;
mod turn_not_kept;
mod wrong_cell;
mod wrong_order;
mod wrong_total;

use serde_json::{Value, json};

use self::leaks::Leaks;
pub use self::option_missed::{count_judged_options, count_tried_options, is_search_missing};
pub use self::stopped::stuck_at;
pub use self::wrong_total::right_totals;
use super::boards::OwnBoard;
use super::play::{Game, Outcome, Play, PlayedNode, Turn};
use super::recording::{Moment, SiteId};
use super::steps::{Step, Tally, Trait};

/// The parts of a program, in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Setup,
    FishMove,
    SharkMove,
    Restore,
    Score,
}

impl Stage {
    pub const ALL: [Self; 5] = [Self::Setup, Self::FishMove, Self::SharkMove, Self::Restore, Self::Score];
}

/// One thing that is wrong with the program, however often it happens.
pub struct Fault<'p> {
    pub rule: &'static str,
    /// The way in which the rule is broken, if it has several.
    pub variant: &'static str,
    pub stage: Stage,
    pub site: Option<SiteId>,
    pub count: usize,
    pub chances: usize,
    pub shared: Option<Trait>,
    /// The run that the example is from.
    pub game: &'p Game<'p>,
    /// It is `None` for a fault that comes before any round.
    pub example: Option<Step<'p>>,
    /// The right board and the program's, where the example's own boards are not the ones to show.
    pub boards: Option<(OwnBoard, OwnBoard)>,
    /// What the rule's sentences need, beyond what is known of every step.
    pub facts: Value,
    /// Each failing step: the index of its run, and its moment.
    moments: Vec<(usize, Moment)>,
    /// Whether the fault leaves the game in a state that the rules do not allow.
    damages_the_board: bool,
    /// Whether it shows at the first chance of nearly every run, though it may be rarer later on.
    shows_at_once: bool,
}

impl<'p> Fault<'p> {
    fn new(rule: &'static str, stage: Stage, tally: &Tally<'p>, site: Option<SiteId>) -> Self {
        let (count, chances, example) = (tally.failing.len(), tally.chances(), tally.example());
        let moments = tally.failing.iter().map(|step| (step.game.index, step.moment())).collect();
        let in_run = Self::in_run(rule, stage, example.game, site);
        Self { count, chances, shared: tally.shared, example: Some(example.clone()), moments, ..in_run }
    }

    /// Returns a fault that happens once, and before any step.
    fn in_run(rule: &'static str, stage: Stage, game: &'p Game, site: Option<SiteId>) -> Self {
        Self {
            rule,
            variant: "",
            stage,
            site,
            count: 1,
            chances: 1,
            shared: None,
            game,
            example: None,
            boards: None,
            facts: json!({}),
            moments: vec![(game.index, 0)],
            damages_the_board: true,
            shows_at_once: false,
        }
    }

    fn variant(self, variant: &'static str) -> Self {
        Self { variant, ..self }
    }

    /// Says that the board is one that the rules allow, even after this fault.
    fn harmless_to_the_board(self) -> Self {
        Self { damages_the_board: false, ..self }
    }

    fn first_in(&self, run: usize) -> Option<Moment> {
        self.moments.iter().filter(|&&(index, _)| index == run).map(|&(_, moment)| moment).min()
    }

    /// Returns whether the rule is broken at least the given number of times and percentage of its chances.
    fn is_frequent(&self, times: usize, percent: usize) -> bool {
        self.count >= times && 100 * self.count >= percent * self.chances
    }
}

/// The program's games, with what several rules need to know of them.
pub struct Case<'p> {
    pub play: &'p Play<'p>,
    has_search: bool,
    leaks: Leaks,
    leaves_marks: bool,
    wrong_directions: [bool; 8],
}

impl<'p> Case<'p> {
    pub fn new(play: &'p Play, has_search: bool) -> Self {
        let leaves_marks = cell_not_emptied::tally(play).is_some();
        Self {
            play,
            has_search,
            leaks: Leaks::find(play),
            leaves_marks,
            wrong_directions: wrong_directions(play),
        }
    }

    /// Returns the turns in which a wrong move would be the fault of the fish's own code, and of no other
    /// stage.
    fn own_turns(&self) -> impl Iterator<Item = (&'p Game<'p>, &'p PlayedNode, &'p Turn)> {
        self.play.turns().filter(|&(game, node, turn)| {
            let is_judged = turn.expected.is_some()
                && turn.outcome != Outcome::Misled
                && turn.before.positions.without(node.eaten()).is_whole();
            let faces_a_mark = self.leaves_marks && cell_not_emptied::faces_an_old_mark(game, node, turn);
            is_judged && !faces_a_mark && !self.leaks.may_explain(game, node, turn)
        })
    }

    /// Counts the turns with this outcome against the legal ones.
    fn tally(&self, outcome: Outcome) -> Option<Tally<'p>> {
        let turns =
            self.own_turns().filter(|(_, _, turn)| turn.outcome == outcome || turn.outcome == Outcome::Legal);
        Tally::of(turns.map(|each| Step::of_turn(each, each.2.outcome == outcome)))
    }

    /// Returns whether it is known which way the shark should go at the node's fork. If the fish go wrong in
    /// that direction too, the table of directions that they share may be at fault, and so it is not known.
    fn knows_sharks_way(&self, node: &PlayedNode) -> bool {
        node.is_finished
            && node.shark_direction.is_some_and(|direction| !self.wrong_directions[direction.index()])
    }
}

/// By direction: whether nearly all the fish go wrong that are free to go that way.
fn wrong_directions(play: &Play) -> [bool; 8] {
    let (mut straight, mut astray) = ([0; 8], [0; 8]);
    for (_, _, turn) in play.turns().filter(|(_, _, turn)| turn.outcome != Outcome::Misled) {
        if let Some(expected) = turn.expected.filter(|expected| expected.faced == expected.direction) {
            straight[expected.direction.index()] += 1;
            astray[expected.direction.index()] +=
                usize::from(matches!(turn.outcome, Outcome::WrongCell | Outcome::Stayed));
        }
    }
    std::array::from_fn(|index| 4 * astray[index] > 3 * straight[index])
}

type Rule = for<'p> fn(&Case<'p>) -> Option<Fault<'p>>;

const RULES: [Rule; 16] = [
    misread::find,
    first_meal::find,
    wrong_cell::find,
    skipped::find,
    turn_not_kept::find,
    moved_twice::find,
    wrong_order::find,
    bad_swap::find,
    stale_table::find,
    eaten_fish_moves::find,
    extra_round::find,
    round_lost::find,
    illegal_meal::find,
    cell_not_emptied::find,
    bad_meal::find,
    branch_not_restored::find,
];

/// How often a rule was broken, whether by a fault of its own or as a result of another.
pub struct Breach {
    pub rule: &'static str,
    pub variant: &'static str,
    pub shared: Option<Trait>,
    pub count: usize,
    pub chances: usize,
}

impl From<&Fault<'_>> for Breach {
    fn from(&Fault { rule, variant, shared, count, chances, .. }: &Fault) -> Self {
        Self { rule, variant, shared, count, chances }
    }
}

/// What the rules say of a program.
pub struct Judgement<'p> {
    /// Stage by stage, and within a stage in the order in which they first show.
    pub faults: Vec<Fault<'p>>,
    /// The stages whose rules were broken, though most likely only as a result of another stage's fault.
    pub doubtful: Vec<Stage>,
    pub breaches: Vec<Breach>,
}

pub fn judge<'p>(case: &Case<'p>) -> Judgement<'p> {
    let broken: Vec<_> =
        RULES.iter().filter_map(|find| find(case)).chain(option_missed::find(case)).collect();
    let frequent = broken.iter().filter(|fault| fault.is_frequent(2, 10));
    let mut doubtful: Vec<Stage> = frequent.map(|fault| fault.stage).collect();
    if broken.iter().any(|fault| fault.damages_the_board) && option_missed::are_many_missed(case) {
        doubtful.push(Stage::SharkMove);
    }
    let mut breaches: Vec<_> = broken.iter().map(Breach::from).collect();
    let mut faults = consequences::without_consequences(broken, case.play.games.len());
    let independent = faults.len();
    // These two depend on what else is wrong.
    faults.extend(wrong_total::find(case, &faults));
    faults.extend(stopped::find(case, &faults));
    breaches.extend(faults[independent..].iter().map(Breach::from));
    faults.sort_by_key(|fault| (fault.stage, fault.game.index, fault.first_in(fault.game.index)));
    Judgement { faults, doubtful, breaches }
}

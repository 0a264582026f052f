//! Lines to boards. A board may take any number of lines, but ends where a line does.

use super::titles::{Skipped, is_title};
use super::words::{self, Word, is_letter};
use super::{ParseError, Problem, TextPosition, error_values};
use crate::board::Board;
use crate::search::solve;

#[derive(Default)]
pub struct Assembler {
    pub boards: Vec<Board>,
    lines: u64,
    found: u64,
    /// The number that stood alone before the first board.
    count: Option<(TextPosition, i128)>,
    /// The board being read.
    numbers: Vec<(TextPosition, i128)>,
    gap: Gap,
}

/// What has come since the last board.
#[derive(Default)]
struct Gap {
    /// That board, until its answer has been passed.
    unanswered: Option<Board>,
    has_title: bool,
    /// A number alone after a title, which the next line shows to be the answer or a board's first.
    answer: Option<(TextPosition, i128)>,
    skipped: Skipped,
}

impl Assembler {
    /// The fast path: a valid board in the puzzle's own format. Returns its length.
    /// Anything else is left to [`Self::take_line`], which reads this form too.
    pub fn take_clean_board(&mut self, bytes: &[u8]) -> Option<usize> {
        // Room for 32 numbers of two digits, their separators, and a look ahead.
        let window: &[u8; 128] = bytes.first_chunk().filter(|_| self.numbers.is_empty())?;
        let byte = |at: usize| window[at % window.len()];
        let (mut raw, mut at, mut clean) = ([0; 32], 0, true);
        for (index, pair) in raw.as_chunks_mut::<2>().0.iter_mut().enumerate() {
            // No branch on the number's width: it would be a coin toss. `from_raw` checks the ranges.
            let wide = byte(at + 1) != b' ';
            clean &= !wide | (byte(at) == b'1');
            at += usize::from(wide);
            let units = byte(at).wrapping_sub(b'0');
            *pair = [units.wrapping_add(10 * u8::from(wide)), byte(at + 2).wrapping_sub(b'0')];
            clean &= (units < 10) & (byte(at + 1) == b' ');
            at += 3;
            let ends_row = index % 4 == 3;
            at += usize::from(ends_row && byte(at) == b'\r');
            clean &= byte(at) == if ends_row { b'\n' } else { b' ' };
            at += 1;
        }
        self.accept(Board::from_raw(raw).filter(|_| clean)?);
        self.lines += 4;
        Some(at)
    }

    pub fn take_line(&mut self, text: &str) -> Result<(), ParseError> {
        self.lines += 1;
        let line = self.lines;
        self.gap.skipped.any_line(text, line)?;
        let (words, comment) = words::split(text);
        let place = |word: &Word<'_>| TextPosition { line, column: word.column };
        if let Some(cell) = error_values::find(text) {
            return Err(ParseError { place: place(&cell), problem: Problem::ErrorValue(cell.beginning()) });
        }
        // A comment can be the title of an answer too, as `## 예제 출력` is.
        if words.iter().any(|word| word.number.is_none()) || words.is_empty() && text.contains(is_letter) {
            (self.gap.has_title, self.gap.answer) = (true, None);
        }
        if let Some(word) = words.iter().find(|word| word.number.is_none()) {
            return match is_title(&words) {
                true if self.numbers.is_empty() => self.gap.skipped.title(&words, comment, line),
                true if words.len() > 1 && self.numbers.len().is_multiple_of(8) => Err(self.wrong_size()),
                _ => Err(ParseError { place: place(word), problem: Problem::NotANumber(word.beginning()) }),
            };
        }
        let mut numbers = words.iter().filter_map(|word| Some((place(word), word.number?)));
        if self.found == 0 && self.numbers.is_empty() && words.len() == 1 && self.count.is_none() {
            self.count = numbers.next();
            return Ok(());
        }
        if self.found == 0 && self.numbers.is_empty() && words.len() == 1 {
            // One number to a line, so the first was no count.
            self.numbers.extend(self.count.take());
        }

        if let [Word { number: Some(number), .. }] = words[..]
            && self.gap.has_title
            && self.numbers.is_empty()
            && self.gap.unanswered.take().is_some_and(|board| is_answer(number, &board))
        {
            self.gap.answer = numbers.next();
            return Ok(());
        }
        if !words.is_empty() {
            // Before whole pairs, a number alone cannot be the first of a board.
            let is_first = |&(_, number): &_| number <= 16 && words.len() % 2 == 1;
            self.numbers.extend(self.gap.answer.take().filter(is_first));
        }

        let before = self.numbers.len();
        self.numbers.extend(numbers);
        let total = self.numbers.len();
        if total == 32 || before == 0 && total.is_multiple_of(32) {
            return self.close_boards();
        }
        if total > 32 {
            // If the board was nearer to complete without this line, the line begins the next one.
            if before > 0 && 32 - before <= total - 32 {
                self.numbers.truncate(before);
            }
            return Err(self.wrong_size());
        }
        Ok(())
    }

    fn close_boards(&mut self) -> Result<(), ParseError> {
        for numbers in std::mem::take(&mut self.numbers).as_chunks::<32>().0 {
            self.accept(Board::new(&numbers.map(|(_, number)| number)).map_err(|flaw| ParseError {
                place: numbers[flaw.position()].0,
                problem: Problem::Board(self.found + 1, flaw),
            })?);
        }
        Ok(())
    }

    fn accept(&mut self, board: Board) {
        self.boards.push(board);
        self.found += 1;
        self.gap = Gap { unanswered: Some(board), ..Gap::default() };
    }

    fn wrong_size(&self) -> ParseError {
        let mut rows = self.numbers.chunk_by(|one, next| one.0.line == next.0.line);
        let in_rows = rows.clone().any(|row| row.len() == 8);
        let odd_line = rows.find(|row| in_rows && row.len() != 8).map(|row| (row[0].0.line, row.len()));
        ParseError {
            place: self.numbers[0].0,
            problem: Problem::Size { numbers: self.numbers.len(), odd_line },
        }
    }

    pub fn refuse_next_line(&self, problem: Problem) -> ParseError {
        ParseError { place: TextPosition { line: self.lines + 1, column: 1 }, problem }
    }

    pub fn finish(&self) -> Result<(), ParseError> {
        match self.count {
            _ if !self.numbers.is_empty() => Err(self.wrong_size()),
            Some((place, announced)) if announced != i128::from(self.found) => {
                Err(ParseError { place, problem: Problem::Count { announced, found: self.found } })
            }
            None if self.found == 0 => {
                Err(ParseError { place: TextPosition::default(), problem: Problem::NoBoard })
            }
            _ => Ok(()),
        }
    }
}

/// A number that a board could begin with passes for an answer only if it is the right one.
fn is_answer(number: i128, board: &Board) -> bool {
    (17..=136).contains(&number) || number == i128::from(solve(board))
}

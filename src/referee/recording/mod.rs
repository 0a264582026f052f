//! What a recorded program did: each statement that it ran, and what its variables held.
//!
//! The format of a transcript is described in `python/teen_shark/_languages/transcript.py`.

mod history;
mod shapes;
mod symbols;

use std::collections::{HashMap, HashSet};

use serde_json::Value;

pub use history::{History, Moment, Span};
pub use shapes::{Column, Indexing};
pub use symbols::{Numbering, Site, SiteId, SymbolTable, VariableId};

/// A loop is stuck if this many last lines of a transcript all occurred among twice as many before them.
/// The transcript's tail, in which every value is written, has 600 lines.
const LAST_PASS: usize = 200;

/// Why a transcript cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub struct Unreadable;

/// The moment just before a statement runs.
#[derive(Clone, Copy)]
pub struct TraceEvent {
    /// An index into [`Recording::frames`].
    pub frame: usize,
    /// The statement that has just run in this frame. It is `None` at the start of a call.
    pub ran: Option<SiteId>,
    pub site: SiteId,
}

/// One call of a function.
pub struct Frame {
    /// The frame and the statement that made the call.
    pub caller: Option<(usize, SiteId)>,
    pub depth: usize,
    pub first_site: SiteId,
}

/// A part of a variable that is shaped like a board. `boards[2][r][c].dir` has the path `[2]` and the field
/// `grid0.dir`.
pub struct Channel {
    pub variable: VariableId,
    pub path: String,
    pub field: String,
    pub indexing: Indexing,
    pub columns: History<Column>,
}

impl Channel {
    /// Returns whether it holds numbers and directions by turns, as the input does.
    pub fn is_like_input(&self) -> bool {
        self.field.ends_with("even") || self.field.ends_with("odd")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited,
    Crashed,
    /// The budget was spent while the program was still at work.
    Cut,
    /// The same statements kept running with the same values, or no board changed for a long time.
    Stuck,
    /// The calls went far deeper than any search does.
    Runaway,
}

pub struct Recording<'a> {
    pub symbols: &'a SymbolTable,
    pub events: Vec<TraceEvent>,
    pub frames: Vec<Frame>,
    pub channels: Vec<Channel>,
    /// By variable: its value whenever that is an integer.
    pub numbers: Vec<History<Option<i64>>>,
    pub ending: Ending,
}

impl<'a> Recording<'a> {
    /// Reads a transcript whose symbol table has been merged into `symbols`.
    pub fn read(
        transcript: &[u8],
        symbols: &'a SymbolTable,
        numbering: &Numbering,
        has_crashed: bool,
    ) -> Result<Self, Unreadable> {
        let lines: Vec<&[u8]> = transcript.trim_ascii_end().split(|&byte| byte == b'\n').collect();
        let (last_line, lines) = lines.split_last().ok_or(Unreadable)?;
        let end: Value = serde_json::from_slice(last_line).map_err(|_| Unreadable)?;
        let mut reader = Reader::new(symbols, numbering);
        for line in lines {
            reader.read_line(line).ok_or(Unreadable)?;
        }
        let mut recording = reader.recording;
        recording.ending = match end["end"].as_str().ok_or(Unreadable)? {
            "signal" => Ending::Crashed,
            "exit" if has_crashed => {
                recording.drop_unwinding();
                Ending::Crashed
            }
            "exit" => Ending::Exited,
            "depth" => Ending::Runaway,
            "idle" => Ending::Stuck,
            _ if repeats_itself(lines) => Ending::Stuck,
            _ => Ending::Cut,
        };
        Ok(recording)
    }

    /// Removes the events that were recorded while an exception left one call after another.
    fn drop_unwinding(&mut self) {
        while self.events.len() > 1 && self.depth(self.last()) < self.depth(self.last() - 1) {
            self.events.pop();
        }
        let last = self.last();
        self.channels.iter_mut().for_each(|channel| channel.columns.end_at(last));
        self.numbers.iter_mut().for_each(|history| history.end_at(last));
    }

    pub fn last(&self) -> Moment {
        self.events.len().saturating_sub(1)
    }

    pub fn depth(&self, moment: Moment) -> usize {
        self.frames[self.events[moment].frame].depth
    }

    pub fn site(&self, moment: Moment) -> &'a Site {
        &self.symbols.sites[self.events[moment].site]
    }

    /// Returns a key by which the head of a loop sorts before everything that runs inside the loop.
    pub fn outermost_first(&self, moment: Moment) -> (usize, u32) {
        (self.depth(moment), self.site(moment).line)
    }

    pub fn function_of(&self, frame: usize) -> &'a str {
        &self.symbols.sites[self.frames[frame].first_site].function
    }

    /// Returns the frame itself, then its caller, and so on.
    pub fn stack(&self, frame: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(frame), |&frame| self.frames[frame].caller.map(|(caller, _)| caller))
    }

    /// Returns the statement that made the changes seen at `moment`. For a helper such as `swap`, it is the
    /// call.
    pub fn author(&self, moment: Moment) -> Option<SiteId> {
        let event = self.events.get(moment)?;
        let calls = self.stack(event.frame).filter_map(|frame| Some(self.frames[frame].caller?.1));
        event.ran.into_iter().chain(calls).find(|&site| !self.symbols.sites[site].in_helper)
    }

    /// Returns the innermost call on the stack that leads back into its own function.
    pub fn recursive_call(&self, frame: usize) -> Option<SiteId> {
        let mut inner = HashSet::new();
        self.stack(frame).find_map(|frame| {
            inner.insert(self.function_of(frame));
            let (caller, site) = self.frames[frame].caller?;
            inner.contains(self.function_of(caller)).then_some(site)
        })
    }

    pub fn is_visible(&self, channel: usize, function: &str) -> bool {
        self.symbols.variables[self.channels[channel].variable].is_visible_in(function)
    }

    /// Returns the channel's name, as the program would spell it.
    pub fn name(&self, channel: usize) -> String {
        let channel = &self.channels[channel];
        format!("{}{}", self.symbols.variables[channel.variable].name, channel.path)
    }
}

fn repeats_itself(lines: &[&[u8]]) -> bool {
    let earlier: HashSet<_> = lines.iter().rev().skip(LAST_PASS).take(2 * LAST_PASS).collect();
    lines.len() > LAST_PASS && lines.iter().rev().take(LAST_PASS).all(|line| earlier.contains(line))
}

struct Reader<'a, 'n> {
    recording: Recording<'a>,
    numbering: &'n Numbering,
    /// The open calls: each one's frame, and its latest statement.
    stack: Vec<(usize, SiteId)>,
    /// By variable: its latest value.
    values: Vec<Value>,
    channel_indexes: HashMap<(VariableId, String, String), usize>,
}

impl<'a, 'n> Reader<'a, 'n> {
    fn new(symbols: &'a SymbolTable, numbering: &'n Numbering) -> Self {
        let recording = Recording {
            symbols,
            events: Vec::new(),
            frames: Vec::new(),
            channels: Vec::new(),
            numbers: vec![History::default(); symbols.variables.len()],
            ending: Ending::Cut,
        };
        let values = vec![Value::Null; symbols.variables.len()];
        Self { recording, numbering, stack: Vec::new(), values, channel_indexes: HashMap::new() }
    }

    fn read_line(&mut self, line: &[u8]) -> Option<()> {
        let mut items = serde_json::from_slice::<Vec<Value>>(line).ok()?.into_iter();
        let depth = usize::try_from(items.next()?.as_u64()?).ok()?;
        let ran = self.numbering.site(&items.next()?);
        let site = self.numbering.site(&items.next()?)?;
        self.add_event(depth, ran, site);
        while let Some(variable) = items.next() {
            self.add_value(self.numbering.variable(&variable)?, items.next()?);
        }
        Some(())
    }

    fn add_event(&mut self, depth: usize, ran: Option<SiteId>, site: SiteId) {
        let frames = &mut self.recording.frames;
        self.stack.truncate(depth.max(1) - usize::from(ran.is_none()));
        if ran.is_none() || self.stack.is_empty() {
            let caller = self.stack.last().copied();
            frames.push(Frame { caller, depth: self.stack.len(), first_site: site });
            self.stack.push((frames.len() - 1, site));
        }
        let innermost = self.stack.len() - 1;
        self.stack[innermost].1 = site;
        self.recording.events.push(TraceEvent { frame: self.stack[innermost].0, ran, site });
    }

    fn add_value(&mut self, variable: VariableId, value: Value) {
        let moment = self.recording.last();
        self.recording.numbers[variable].record(moment, value.as_i64());
        let channels = &mut self.recording.channels;
        for shape in shapes::changed_shapes(&value, &self.values[variable]) {
            let key = (variable, shape.path, shape.field);
            let index = *self.channel_indexes.entry(key).or_insert_with_key(|(_, path, field)| {
                let (path, field, columns) = (path.clone(), field.clone(), History::default());
                channels.push(Channel { variable, path, field, indexing: shape.indexing, columns });
                channels.len() - 1
            });
            channels[index].columns.record(moment, shape.column);
        }
        self.values[variable] = value;
    }
}

//! A value over time.

/// An index into a recording's events.
pub type Moment = usize;

/// A stretch of a recording. It holds the changes that were seen after `start`, up to and including `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: Moment,
    pub end: Moment,
}

#[derive(Clone)]
pub struct History<T> {
    /// Each new value, with the moment at which it was first seen.
    pub changes: Vec<(Moment, T)>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { changes: Vec::new() }
    }
}

impl<T: PartialEq> History<T> {
    /// Adds the value, unless it is the latest one again.
    pub fn record(&mut self, moment: Moment, value: T) {
        if self.changes.last().is_none_or(|(_, latest)| *latest != value) {
            self.changes.push((moment, value));
        }
    }

    /// Forgets the values that were first seen after `moment`.
    pub fn end_at(&mut self, moment: Moment) {
        self.changes.truncate(self.up_to(moment).len());
    }

    pub fn at(&self, moment: Moment) -> Option<&T> {
        self.up_to(moment).last().map(|(_, value)| value)
    }

    pub fn up_to(&self, moment: Moment) -> &[(Moment, T)] {
        &self.changes[..self.changes.partition_point(|&(seen, _)| seen <= moment)]
    }

    pub fn within(&self, span: Span) -> &[(Moment, T)] {
        self.up_to(span.end).get(self.up_to(span.start).len()..).unwrap_or_default()
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.changes.iter().map(|(_, value)| value)
    }
}

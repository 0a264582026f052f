//! The statements and variables of a program, numbered alike in all of its recordings.

use std::collections::HashMap;

use serde_json::Value;

use super::Unreadable;

pub type SiteId = usize;
pub type VariableId = usize;

/// The statements of one function on one line.
pub struct Site {
    pub file: String,
    /// It is empty outside any function, and `outer.inner` for one inside another.
    pub function: String,
    pub line: u32,
    /// Whether the function has no branch, as `swap` has none.
    pub in_helper: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RecordedVariable {
    /// It is empty for a global.
    pub function: String,
    pub name: String,
}

impl RecordedVariable {
    pub fn is_visible_in(&self, function: &str) -> bool {
        let rest = function.strip_prefix(&self.function);
        self.function.is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }
}

#[derive(Default)]
pub struct SymbolTable {
    pub sites: Vec<Site>,
    pub variables: Vec<RecordedVariable>,
    /// By the file's name, the function and the line. Each run may have its copy in another folder.
    site_ids: HashMap<(String, String, u32), SiteId>,
    variable_ids: HashMap<RecordedVariable, VariableId>,
}

/// What the indexes in one transcript stand for.
pub struct Numbering {
    sites: Vec<SiteId>,
    variables: Vec<VariableId>,
}

impl Numbering {
    pub fn site(&self, index: &Value) -> Option<SiteId> {
        self.sites.get(usize::try_from(index.as_u64()?).ok()?).copied()
    }

    pub fn variable(&self, index: &Value) -> Option<VariableId> {
        self.variables.get(usize::try_from(index.as_u64()?).ok()?).copied()
    }
}

impl SymbolTable {
    /// Adds the symbol table that is on the transcript's last line.
    pub fn merge(&mut self, transcript: &[u8]) -> Result<Numbering, Unreadable> {
        type Lists = (Vec<(String, String, u32, bool)>, Vec<(String, String)>);

        let last_line = transcript.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().ok_or(Unreadable)?;
        let end: Value = serde_json::from_slice(last_line).map_err(|_| Unreadable)?;
        let (sites, variables): Lists =
            serde_json::from_value(end["symbols"].clone()).map_err(|_| Unreadable)?;
        let sites = sites
            .into_iter()
            .map(|(file, function, line, in_helper)| self.add_site(Site { file, function, line, in_helper }))
            .collect();
        let variables = variables
            .into_iter()
            .map(|(function, name)| self.add_variable(RecordedVariable { function, name }))
            .collect();
        Ok(Numbering { sites, variables })
    }

    fn add_site(&mut self, site: Site) -> SiteId {
        let name = site.file.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        *self.site_ids.entry((name, site.function.clone(), site.line)).or_insert_with(|| {
            self.sites.push(site);
            self.sites.len() - 1
        })
    }

    fn add_variable(&mut self, variable: RecordedVariable) -> VariableId {
        *self.variable_ids.entry(variable.clone()).or_insert_with(|| {
            self.variables.push(variable);
            self.variables.len() - 1
        })
    }
}

//! Reads any value that is shaped like a board, without knowing what its numbers mean.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

/// How deep a board may lie in a variable, as in `game.saved[depth].board`.
const NESTING: usize = 3;
/// A cell or a fish has no more fields than this.
const MOST_FIELDS: usize = 8;
/// A list from which eaten fish are removed is read as long as it has this many.
const SHORTEST_FISH_LIST: usize = 5;

/// One number for each of the 16 cells, or for each key from 0 to 16.
pub type Column = [Option<i16>; 17];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Indexing {
    Cell,
    Key,
}

pub struct Shape {
    pub path: String,
    pub field: String,
    pub indexing: Indexing,
    pub column: Column,
}

/// One way of taking a container as a list of cells or of fish.
struct Layout<'v> {
    name: String,
    indexing: Indexing,
    items: Vec<&'v Value>,
}

impl<'v> Layout<'v> {
    fn cells(name: impl Into<String>, item: impl Fn(usize) -> Option<&'v Value>) -> Self {
        let items = (0..16).map(|cell| item(cell).unwrap_or(&Value::Null)).collect();
        Self { name: name.into(), indexing: Indexing::Cell, items }
    }

    fn keys(name: impl Into<String>, item: impl Fn(usize) -> Option<&'v Value>) -> Self {
        let items = (0..17).map(|key| item(key).unwrap_or(&Value::Null)).collect();
        Self { name: name.into(), indexing: Indexing::Key, items }
    }
}

/// Returns the columns in those parts of `value` that differ from `earlier`.
pub fn changed_shapes(value: &Value, earlier: &Value) -> Vec<Shape> {
    let mut shapes = Vec::new();
    collect(value, earlier, "", NESTING, &mut shapes);
    shapes
}

fn collect(value: &Value, earlier: &Value, path: &str, nesting: usize, shapes: &mut Vec<Shape>) {
    let layouts = match value {
        Value::Array(items) => list_layouts(items),
        Value::Object(_) => value["="].as_array().map(|pairs| map_layouts(pairs)).unwrap_or_default(),
        _ => return,
    };
    for layout in layouts {
        let mut columns: Vec<(String, Column)> = Vec::new();
        for (index, item) in layout.items.iter().enumerate() {
            visit_fields(item, &mut String::new(), 2, &mut |field, number| {
                let known = columns.iter().position(|(name, _)| name == field).unwrap_or_else(|| {
                    columns.push((field.to_owned(), [None; 17]));
                    columns.len() - 1
                });
                columns[known].1[index] = Some(number);
            });
        }
        shapes.extend(columns.into_iter().map(|(field, column)| Shape {
            path: path.into(),
            field: layout.name.clone() + &field,
            indexing: layout.indexing,
            column,
        }));
    }
    if nesting > 0 {
        let earlier_parts: HashMap<_, _> = large_parts(earlier).into_iter().collect();
        for (name, part) in large_parts(value) {
            let earlier_part = earlier_parts.get(&name).copied().unwrap_or(&Value::Null);
            if part != earlier_part {
                collect(part, earlier_part, &format!("{path}{name}"), nesting - 1, shapes);
            }
        }
    }
}

/// Returns the parts of a container that are large enough to hold a board, each with its index or name.
fn large_parts(value: &Value) -> Vec<(String, &Value)> {
    let is_large = |part: &Value| count_leaves(part) > MOST_FIELDS;
    match value {
        Value::Array(items) => {
            let large = items.iter().enumerate().filter(|(_, item)| is_large(item));
            large.map(|(index, item)| (format!("[{index}]"), item)).collect()
        }
        Value::Object(fields) => match value["="].as_array() {
            Some(pairs) => {
                let large = pairs.iter().filter(|pair| is_large(&pair[1]));
                large.map(|pair| (format!("[{}]", pair[0]), &pair[1])).collect()
            }
            None => {
                let large = fields.iter().filter(|(_, item)| is_large(item));
                large.map(|(name, item)| (format!(".{name}"), item)).collect()
            }
        },
        _ => Vec::new(),
    }
}

fn count_leaves(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(count_leaves).sum(),
        Value::Object(fields) => fields.values().map(count_leaves).sum(),
        _ => 1,
    }
}

/// Calls `visit` with the name and the value of each number in one cell or one fish.
fn visit_fields(item: &Value, name: &mut String, nesting: usize, visit: &mut impl FnMut(&str, i16)) {
    const INDEXES: [&str; MOST_FIELDS] = ["0", "1", "2", "3", "4", "5", "6", "7"];

    let parts: Vec<(&str, &Value)> = match item {
        Value::Number(_) => {
            if let Some(number) = item.as_i64().and_then(|number| i16::try_from(number).ok()) {
                visit(name, number);
            }
            return;
        }
        Value::Array(parts) if parts.len() <= MOST_FIELDS => INDEXES.into_iter().zip(parts).collect(),
        Value::Object(parts) if parts.len() <= MOST_FIELDS => {
            parts.iter().map(|(field, part)| (field.as_str(), part)).collect()
        }
        _ => return,
    };
    for (field, part) in parts {
        let is_a_row = part.as_array().is_some_and(|items| items.len() >= 4);
        if nesting > 0 && !is_a_row {
            let length = name.len();
            name.extend([".", field]);
            visit_fields(part, name, nesting - 1, visit);
            name.truncate(length);
        }
    }
}

fn fields(item: &Value) -> Vec<(String, i16)> {
    let mut found = Vec::new();
    visit_fields(item, &mut String::new(), 2, &mut |name, number| found.push((name.to_owned(), number)));
    found
}

fn list_layouts(items: &[Value]) -> Vec<Layout<'_>> {
    let mut layouts = grid_layouts(items);
    if items.len() == 32 {
        layouts.push(Layout::cells("even", |cell| items.get(2 * cell)));
        layouts.push(Layout::cells("odd", |cell| items.get(2 * cell + 1)));
    }
    if items.len() >= 16 {
        layouts.push(Layout::cells("flat", |cell| items.get(cell)));
        layouts.push(Layout::keys("table", |key| items.get(key)));
    }
    if (SHORTEST_FISH_LIST..=17).contains(&items.len()) {
        layouts.extend(numbered_layouts(items));
    }
    layouts
}

fn grid_layouts(rows: &[Value]) -> Vec<Layout<'_>> {
    let width = |row: usize| rows.get(row).and_then(Value::as_array).map_or(0, Vec::len);
    // A grid counts from 0 or from 1, or lies inside a border that is as wide as the shark's reach.
    let widest_border = (rows.len().saturating_sub(4) / 2).min(3);
    let mut layouts = Vec::new();
    for start in (0..4).filter(|&start| start <= 1 || start == widest_border) {
        if (start..start + 4).all(|row| width(row) >= start + 4) {
            let item = |cell: usize| rows[start + cell / 4].get(start + cell % 4);
            layouts.push(Layout::cells(format!("grid{start}"), item));
        }
    }
    if (0..4).all(|row| width(row) == 8) {
        layouts.push(Layout::cells("grid even", |cell| rows[cell / 4].get(cell % 4 * 2)));
        layouts.push(Layout::cells("grid odd", |cell| rows[cell / 4].get(cell % 4 * 2 + 1)));
    }
    layouts
}

/// Reads a list of fish in any order, each of which holds its own number.
fn numbered_layouts(items: &[Value]) -> Vec<Layout<'_>> {
    let records: Vec<_> =
        items.iter().map(|item| (fields(item), item)).filter(|(fields, _)| fields.len() >= 3).collect();
    let mut layouts = Vec::new();
    for (name, _) in records.last().map_or(&[][..], |(fields, _)| fields) {
        let key_of = |fields: &[(String, i16)]| Some(fields.iter().find(|field| field.0 == *name)?.1);
        let by_key: HashMap<i16, &Value> =
            records.iter().filter_map(|(fields, item)| Some((key_of(fields)?, *item))).collect();
        let is_no_direction = by_key.keys().any(|&key| key > 8);
        if is_no_direction && by_key.len() + 1 >= records.len() {
            layouts.push(Layout::keys(format!("by{name}"), |key| by_key.get(&(key as i16)).copied()));
        }
    }
    layouts
}

fn map_layouts(pairs: &[Value]) -> Vec<Layout<'_>> {
    let numbers = |key: &Value| fields(key).into_iter().map(|(_, number)| number).collect::<Vec<_>>();
    let mut items: HashMap<Vec<i16>, &Value> = HashMap::new();
    for pair in pairs {
        match pair[1]["="].as_array() {
            // A map of rows, each of which is a map of cells, is read as one map by row and column.
            Some(row) => {
                items.extend(
                    row.iter().map(|cell| ([numbers(&pair[0]), numbers(&cell[0])].concat(), &cell[1])),
                );
            }
            None => _ = items.insert(numbers(&pair[0]), &pair[1]),
        }
    }
    let item = |key: &[usize]| items.get(&key.iter().map(|&part| part as i16).collect::<Vec<_>>()).copied();
    let key_sizes: HashSet<usize> = items.keys().map(Vec::len).collect();
    match Vec::from_iter(key_sizes)[..] {
        [1] => vec![Layout::cells("flat", |cell| item(&[cell])), Layout::keys("table", |key| item(&[key]))],
        [2] => Vec::from([0, 1].map(|start| {
            Layout::cells(format!("grid{start}"), |cell| item(&[start + cell / 4, start + cell % 4]))
        })),
        _ => Vec::new(),
    }
}

//! What one line of text holds.

/// A run of characters between separators.
pub struct Word<'a> {
    pub column: usize,
    pub text: &'a str,
    pub number: Option<i128>,
}

fn is_separator(character: char) -> bool {
    let invisible = matches!(character, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}');
    character.is_whitespace() || invisible || ",;|/()[]{}\"'`".contains(character)
}

/// The words of a line, without its comment and without the `board =` of a pasted assignment.
pub fn words(line: &str) -> Vec<Word<'_>> {
    let line = line.split('#').next().and_then(|code| code.split("//").next()).unwrap_or_default();
    let is_name = |name: &str| {
        let name = name.trim_matches(|character: char| character.is_whitespace() || character == '\u{FEFF}');
        name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    let start = line.split_once('=').filter(|(name, _)| is_name(name)).map_or(0, |(name, _)| name.len() + 1);

    let mut column = 1 + line[..start].chars().count();
    let mut words = Vec::new();
    for text in line[start..].split(is_separator) {
        if !text.is_empty() {
            words.push(Word { column, text, number: text.parse().ok() });
        }
        column += text.chars().count() + 1;
    }
    words
}

/// Whether words that are not all numbers are a heading (`예제 입력 3`) or a rule (`-----`).
/// A row with a slip of the finger in it has too many numbers to pass for one.
pub fn is_title(words: &[Word<'_>]) -> bool {
    let has_letters = words.iter().any(|word| word.text.contains(char::is_alphabetic));
    let numeric = words.iter().filter(|word| word.text.contains(char::is_numeric)).count();
    numeric == 0 || has_letters && numeric <= 3
}

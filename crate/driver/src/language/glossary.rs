//! The sentences for the words that no table of the compiler describes.
//!
//! A glossary has sections, each under a `[heading]`, with rows of `word word… | sentence`. A word
//! may hold wildcards, and what those match fills the sentence's `{}` in order:
//!
//! | Wildcard | Matches | Reads as |
//! | --- | --- | --- |
//! | `#`, unless it is first | `8` | 8 |
//! | `@` | `Real8` | `real(8)` |
//! | `^` | `Recl` | RECL |
//! | `~` | `rz` | towards zero |
//! | `*` | anything | itself |

use std::sync::LazyLock;

const WILDCARDS: [char; 5] = ['#', '@', '^', '~', '*'];
const CATEGORIES: [&str; 5] = ["Integer", "Unsigned", "Real", "Complex", "Logical"];
const ROUNDINGS: [(&str, &str); 4] =
    [("rn", "to the nearest"), ("rz", "towards zero"), ("ru", "up"), ("rd", "down")];
/// No word with a wildcard is longer, which bounds the cost of matching.
const LONGEST: usize = 64;

type Lazy = LazyLock<Glossary>;

pub static TYPES: Lazy = Lazy::new(|| Glossary::read(include_str!("glossary/types.txt")));
/// The heading is the kind of word.
pub static ATTRIBUTES: Lazy = Lazy::new(|| Glossary::read(include_str!("glossary/attributes.txt")));
/// The heading lists the enumerations, keywords and ops within which the words have this meaning.
pub static CASES: Lazy = Lazy::new(|| Glossary::read(include_str!("glossary/cases.txt")));
/// The heading is what the symbols start with.
pub static RUNTIME: Lazy = Lazy::new(|| Glossary::read(include_str!("glossary/runtime.txt")));
/// The functions of the C library, by their names for `double`.
pub static MATHS: Lazy = Lazy::new(|| Glossary::read(include_str!("glossary/maths.txt")));

pub struct Glossary(pub Vec<Row>);

pub struct Row {
    pub heading: &'static str,
    pub word: &'static str,
    pub sentence: &'static str,
}

impl Glossary {
    fn read(text: &'static str) -> Self {
        let (mut rows, mut heading) = (Vec::new(), "");
        for line in text.lines().filter(|line| !line.is_empty()) {
            match line.split_once(" | ") {
                Some((words, sentence)) => {
                    rows.extend(words.split(' ').map(|word| Row { heading, word, sentence }));
                }
                None => heading = line.trim_matches(['[', ']']),
            }
        }
        Self(rows)
    }

    /// The heading and sentence of the first row for a word.
    pub fn find(&self, word: &str) -> Option<(&'static str, String)> {
        self.0.iter().find_map(|row| Some((row.heading, row.about(word)?)))
    }

    /// The rows whose heading lists `context`.
    pub fn within<'a>(&'a self, context: &'a str) -> impl Iterator<Item = &'a Row> {
        self.0.iter().filter(move |row| row.heading.split(' ').any(|it| it == context))
    }
}

impl Row {
    /// Its sentence, if it is for this word.
    pub fn about(&self, word: &str) -> Option<String> {
        let fills = match self.word.strip_prefix('#') {
            Some(pattern) => matched(pattern, word.strip_prefix('#')?)?,
            None => matched(self.word, word)?,
        };
        Some(fills.iter().fold(self.sentence.into(), |text, fill| text.replacen("{}", fill, 1)))
    }

    /// The words that it stands for, as far as they are the usual ones.
    pub fn examples(&self) -> Vec<String> {
        let (first, rest) = self.word.split_at(1);
        let numbers = match self.sentence.contains("{} bits") {
            true => ["8", "16", "32", "64"],
            false => ["4", "8", "4", "8"],
        };
        let types = ["Real4", "Real8", "Integer4", "Integer8"];
        let spell = |at: usize| rest.replace('#', numbers[at]).replace('@', types[at]);
        let mut words = Vec::from_iter((0..4).map(|at| first.to_owned() + &spell(at)));
        words.retain(|word| !word.contains(['^', '~', '*']));
        words.sort_unstable();
        words.dedup();
        words
    }
}

/// What the wildcards of a pattern read as, if it matches.
fn matched(pattern: &str, word: &str) -> Option<Vec<String>> {
    let Some(at) = pattern.find(WILDCARDS) else { return (pattern == word).then(Vec::new) };
    let word =
        word.strip_prefix(&pattern[..at]).filter(|it| it.len() <= LONGEST && it.is_ascii())?;
    (0..=word.len()).find_map(|end| {
        let fill = reading(pattern.as_bytes()[at], &word[..end])?;
        Some([vec![fill], matched(&pattern[at + 1..], &word[end..])?].concat())
    })
}

fn reading(wildcard: u8, text: &str) -> Option<String> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    match wildcard {
        b'#' => is_number(text).then(|| text.into()),
        b'@' => CATEGORIES.iter().find_map(|category| {
            let kind = text.strip_prefix(category).filter(|kind| is_number(kind))?;
            Some(format!("`{}({kind})`", category.to_lowercase()))
        }),
        b'^' => text.starts_with(char::is_uppercase).then(|| text.to_uppercase()),
        b'~' => ROUNDINGS.iter().find(|(mode, _)| *mode == text).map(|&(_, way)| way.into()),
        _ => Some(text.into()),
    }
}

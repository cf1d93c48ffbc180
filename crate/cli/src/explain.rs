//! `firlab explain`: what the page's editor says about a word, a line or a place in a file.

use firlab_api::language::{Complete, Cursor, Explain, Explanation, FindUses, Span, Uses};
use firlab_driver::language;
use serde::Serialize;

use crate::Failure;
use crate::files::{self, Output};

#[derive(clap::Args)]
pub struct Arguments {
    /// An op, type, attribute, pass, runtime entry or mangled name, or a whole line of IR
    #[arg(value_name = "WORD", required_unless_present = "at", conflicts_with = "at")]
    words: Vec<String>,
    /// Explains what stands at this place instead. Lines and columns count from 1
    #[arg(long, value_name = "FILE:LINE:COLUMN", value_parser = place)]
    at: Option<(String, usize, usize)>,
    /// Lists the definition and the uses of the name at that place
    #[arg(long, requires = "at", conflicts_with = "words")]
    uses: bool,
    /// Lists what the word that ends before that place may become
    #[arg(long, requires = "at", conflicts_with_all = ["words", "uses"])]
    complete: bool,
    /// Gives the answer as JSON, in which lines and columns count from 0
    #[arg(long)]
    json: bool,
}

fn place(text: &str) -> Result<(String, usize, usize), &'static str> {
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
    let read = || {
        let (rest, column) = text.rsplit_once(':')?;
        let (file, line) = rest.rsplit_once(':')?;
        Some((file.into(), index(line)?, index(column)?))
    };
    read().ok_or("expected a file, a line and a column, such as prog.mlir:12:7")
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let Some((file, line, column)) = &arguments.at else {
        let answers = Vec::from_iter(arguments.words.iter().map(|word| meanings(word)));
        let found = Vec::from_iter(answers.iter().flatten().flatten().cloned());
        arguments.print(&found, paragraphs(&found))?;
        let errors = Vec::from_iter(answers.into_iter().filter_map(Result::err));
        errors.iter().for_each(|message| eprintln!("firlab: error: {message}"));
        return if errors.is_empty() { Ok(()) } else { Err(Failure::Reported) };
    };
    let text = files::read(file)?.text;
    let lines = Vec::from_iter(text.split('\n'));
    let lacks = |what| Failure::Input(format!("{file}:{}:{}: {what}", line + 1, column + 1));
    if *line >= lines.len() {
        return Err(lacks("the file has no such line"));
    }
    let cursor = Cursor { text: text.clone(), line: *line, column: *column, ..Cursor::default() };
    if arguments.uses {
        let found = language::find_uses(&FindUses(cursor), "");
        let found = found.ok_or_else(|| lacks("no value, block, symbol or alias stands here"))?;
        arguments.print(&found, places(file, &lines, &found))
    } else if arguments.complete {
        let found = language::complete(&Complete(cursor), "");
        let rows = found.options.iter().map(|it| format!("{}  {}\n", it.word, it.summary));
        arguments.print(&found, rows.collect())
    } else {
        let found = language::explain(&Explain { cursor, whole_line: false }, "");
        if found.is_empty() {
            return Err(lacks("no known word stands here"));
        }
        arguments.print(&found, paragraphs(&found))
    }
}

impl Arguments {
    fn print(&self, answer: &impl Serialize, text: String) -> Result<(), Failure> {
        let mut output = Output::new("-");
        output.write(&if self.json { format!("{}\n", serde_json::json!(answer)) } else { text });
        output.finish()
    }
}

fn meanings(word: &str) -> Result<Vec<Explanation>, String> {
    language::look_up(word.trim()).or_else(|unknown| {
        let cursor = Cursor { text: word.into(), ..Cursor::default() };
        let found = language::explain(&Explain { cursor, whole_line: true }, "");
        if found.is_empty() { Err(unknown) } else { Ok(found) }
    })
}

fn paragraphs(found: &[Explanation]) -> String {
    let paragraph = |Explanation { title, kind, summary, facts, .. }: &Explanation| {
        let facts = facts.iter().map(|fact| format!("{}: {}", fact.label, fact.text));
        let lines = [summary.clone()].into_iter().filter(|it| !it.is_empty()).chain(facts);
        format!("{title} ({kind})\n{}", String::from_iter(lines.map(|line| format!("  {line}\n"))))
    };
    Vec::from_iter(found.iter().map(paragraph)).join("\n")
}

fn places(file: &str, lines: &[&str], found: &Uses) -> String {
    let row = |role, span: &Span| {
        let text = String::from_iter(lines[span.line as usize].trim().chars().take(120));
        format!("{file}:{}:{}: {role}: {text}\n", span.line + 1, span.from + 1)
    };
    let definition = found.definition.iter().map(|span| row("definition", span));
    let more = found.total as usize - found.uses.len();
    let uses = found.uses.iter().map(|span| row("use", span));
    definition.chain(uses).chain((more > 0).then(|| format!("and {more} more\n"))).collect()
}

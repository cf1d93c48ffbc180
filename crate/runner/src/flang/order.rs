//! The order in which files are compiled, so that a module comes before its users.
//!
//! It only reads the first words of statements. Files whose relation it misses keep their order.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Step {
    pub path: PathBuf,
    /// Its index among the given files. Any other is only compiled for its modules.
    pub given: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Modules {
    /// A submodule is `ancestor:name`.
    defined: Vec<String>,
    used: Vec<String>,
}

impl Modules {
    fn of(text: &str) -> Self {
        let (text, mut modules) = (text.to_ascii_lowercase(), Self::default());
        let code = text.lines().flat_map(|line| line.split('!').next()).collect::<Vec<_>>();
        let code = code.join("\n").replace("&\n", " ");
        for statement in code.split(['\n', ';']) {
            let words = statement.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
            match Vec::from_iter(words.filter(|word| !word.is_empty()).take(5))[..] {
                _ if statement.trim_start().starts_with("use") && is_assignment(statement) => {}
                ["module", name] => modules.defined.push(name.into()),
                ["submodule", ancestor, ref parent @ .., name] => {
                    modules.defined.push(format!("{ancestor}:{name}"));
                    modules.used.push(ancestor.into());
                    modules.used.extend(parent.iter().map(|it| format!("{ancestor}:{it}")));
                }
                ["use", "intrinsic", ..] => {}
                ["use", "non_intrinsic", name, ..] | ["use", name, ..] => {
                    modules.used.push(name.into())
                }
                _ => {}
            }
        }
        let is_flangs = |name: &str| name.starts_with("iso_") || name.starts_with("ieee_");
        modules.used.retain(|name| !modules.defined.contains(name) && !is_flangs(name));
        modules
    }

    fn read(path: &Path) -> Result<Self, String> {
        let unread = |why: &str| format!("cannot read {}: {why}", path.display());
        match &fs::read(path).map_err(|error| unread(&error.to_string()))?[..] {
            // Flang would stumble over these without naming the cause, or see one long comment.
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                Err(unread("it is UTF-16, and Flang reads UTF-8"))
            }
            bytes if bytes.contains(&b'\r') && !bytes.contains(&b'\n') => {
                Err(unread("its lines end with CR alone, and Flang needs LF"))
            }
            bytes => Ok(Self::of(&String::from_utf8_lossy(bytes))),
        }
    }
}

fn is_assignment(statement: &str) -> bool {
    statement.contains('=') && !statement.contains("=>")
}

/// The sources in the folders of these files.
fn beside(paths: &[&str]) -> Vec<(PathBuf, Modules)> {
    let mut folders = Vec::from_iter(paths.iter().filter_map(|path| Path::new(path).parent()));
    folders.sort();
    folders.dedup();
    let sources = folders.into_iter().flat_map(|folder| {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        entries.map(|entry| folder.join(entry.file_name()))
    });
    let read = |path: PathBuf| Modules::read(&path).ok().map(|modules| (path, modules));
    sources.filter(|path| super::is_source(path) && path.is_file()).filter_map(read).collect()
}

/// A module that no given file defines is taken from the one source beside them that does.
pub fn plan(paths: &[&str], tell: &mut dyn FnMut(&str)) -> Result<Vec<Step>, String> {
    let mut files = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        files.push((Step { path: path.into(), given: Some(index) }, Modules::read(path.as_ref())?));
    }
    let (neighbours, mut next) = (OnceCell::new(), 0);
    while let Some(used) = files.get(next).map(|(_, modules)| modules.used.clone()) {
        for name in &used {
            if files.iter().any(|(_, modules)| modules.defined.contains(name)) {
                continue;
            }
            let found = neighbours.get_or_init(|| beside(paths)).iter();
            if let [(path, modules)] =
                Vec::from_iter(found.filter(|it| it.1.defined.contains(name)))[..]
            {
                tell(&format!("firlab: note: module {name} is taken from {}\n", path.display()));
                files.push((Step { path: path.clone(), given: None }, modules.clone()));
            }
        }
        next += 1;
    }
    let mut steps = Vec::new();
    while !files.is_empty() {
        let is_due = |name| files.iter().any(|(_, other)| other.defined.contains(name));
        let ready = files.iter().position(|(_, modules)| !modules.used.iter().any(is_due));
        // In a cycle no file is ready, and Flang says which module it lacks.
        steps.push(files.remove(ready.unwrap_or(0)).0);
    }
    Ok(steps)
}

#[cfg(test)]
mod tests {
    use super::Modules;

    #[test]
    fn finds_what_a_file_defines_and_uses() {
        let Modules { defined, used } = Modules::of(
            "MODULE Shapes ! use comment\r\n use Kinds, only: w => dp; use :: more\n use &\r\n  & late\n\
             use, intrinsic :: omp_lib\n use iso_c_binding\n use, non_intrinsic :: own\n use = other\n\
             module procedure area\n end module shapes\n submodule (top:middle) leaf\n use shapes\n",
        );
        assert_eq!(defined, ["shapes", "top:leaf"]);
        assert_eq!(used, ["kinds", "more", "late", "own", "top", "top:middle"]);
    }
}

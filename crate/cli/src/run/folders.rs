//! Copies between the host's folders and a run's files, which is only done when asked for.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use firlab_driver::run::Files;
use walkdir::WalkDir;

use crate::Failure;

fn cannot(verb: &str, path: &Path, reason: impl Display) -> Failure {
    Failure::Input(format!("cannot {verb} {}: {reason}", path.display()))
}

/// Gives the program a file by its last name, or all files in a folder by their paths in it.
/// Links inside the folder are not followed.
pub fn preload(files: &mut Files, root: &Path) -> Result<(), Failure> {
    for entry in WalkDir::new(root).sort_by_file_name() {
        let entry = entry.map_err(|error| match error.io_error() {
            Some(reason) => cannot("read", error.path().unwrap_or(root), reason),
            None => cannot("read", root, &error),
        })?;
        let (path, depth) = (entry.path(), entry.depth());
        if !(entry.file_type().is_file() || depth == 0 && !path.is_dir()) {
            continue;
        }
        let mut parts: Vec<_> =
            path.iter().rev().take(depth.max(1)).map(|part| part.as_encoded_bytes()).collect();
        parts.reverse();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(Files::LIMIT as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| cannot("read", path, error))?;
        files.preload(&parts.join(&b'/'), bytes).map_err(|_| {
            cannot(
                "read",
                path,
                format_args!("a program's files may hold {} MiB", Files::LIMIT >> 20),
            )
        })?;
    }
    Ok(())
}

/// Where a program's file goes in the folder, unless its name or a link would lead out of that.
fn place_in(folder: &Path, name: &[u8]) -> Option<PathBuf> {
    let mut parts = Path::new(str::from_utf8(name).ok()?).components();
    parts.try_fold(folder.to_owned(), |path, part| match part {
        Component::Normal(part) => Some(path.join(part)).filter(|path| !path.is_symlink()),
        _ => None,
    })
}

/// Writes the files that the program has made or changed.
pub fn save(files: &Files, folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| cannot("write", folder, error))?;
    for (name, bytes) in files.written() {
        let Some(path) = place_in(folder, name) else {
            let (name, folder) = (name.escape_ascii(), folder.display());
            eprintln!(
                "firlab: warning: '{name}' is not saved, since it is no plain path in {folder}"
            );
            continue;
        };
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|error| cannot("write", &path, error))?;
    }
    Ok(())
}

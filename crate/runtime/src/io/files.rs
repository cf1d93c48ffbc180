//! The files of a run. They live in memory, and a name leads nowhere else.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::{Result, Stop};

/// The bytes of all files together, which also bounds any one record.
pub const FILE_BYTES: usize = if cfg!(target_family = "wasm") { 64 << 20 } else { 1 << 30 };

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct FileId(usize);

#[derive(Clone, Default)]
struct File {
    bytes: Arc<Vec<u8>>,
    /// The names and units that lead to it. Without any, its place is free.
    links: u32,
    is_written: bool,
}

#[derive(Clone, Default)]
pub struct Files {
    files: Vec<File>,
    free: Vec<FileId>,
    names: Arc<BTreeMap<Vec<u8>, FileId>>,
    size: usize,
}

pub(super) fn too_large() -> Box<Stop> {
    Stop::exhausted(format_args!("the program's files are over {} MiB", FILE_BYTES >> 20))
}

/// One spelling for each path: `./a//b/../c` is `a/c`.
fn normal(name: &[u8]) -> Vec<u8> {
    let mut parts: Vec<&[u8]> = Vec::new();
    for part in name.split(|&byte| byte == b'/') {
        match part {
            b"" | b"." => {}
            b".." if parts.last().is_some_and(|last| last != b"..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    [&name[..usize::from(name.starts_with(b"/"))], &parts.join(&b'/')].concat()
}

impl Files {
    /// The most bytes that all files may hold together.
    pub const LIMIT: usize = FILE_BYTES;

    /// Adds a file that is there when the program starts.
    pub fn preload(&mut self, name: &[u8], bytes: Vec<u8>) -> Result {
        let id = self.create(name);
        self.grow(bytes.len())?;
        self.files[id.0] = File { bytes: Arc::new(bytes), links: 1, is_written: false };
        Ok(())
    }

    /// The names and contents of the files that the program has made or changed.
    pub fn written(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        let changed = self.names.iter().filter(|(_, id)| self.files[id.0].is_written);
        changed.map(|(name, &id)| (&name[..], self.bytes(id)))
    }

    pub(super) fn find(&self, name: &[u8]) -> Option<FileId> {
        self.names.get(&normal(name)).copied()
    }

    pub(super) fn exists(&self, name: &[u8]) -> bool {
        self.find(name).is_some() || self.is_folder(name) || name == b"/dev/null"
    }

    /// Whether it is one of the folders that are always there, or one that some file is in.
    pub(super) fn is_folder(&self, name: &[u8]) -> bool {
        let mut folder = normal(name);
        if matches!(&folder[..], b"" | b".." | b"/" | b"/tmp") {
            return !name.is_empty();
        }
        folder.push(b'/');
        self.names.range(folder.clone()..).next().is_some_and(|(name, _)| name.starts_with(&folder))
    }

    /// An empty file with one link, which the caller holds.
    pub(super) fn unnamed(&mut self) -> FileId {
        let id = self.free.pop().unwrap_or_else(|| {
            self.files.push(File::default());
            FileId(self.files.len() - 1)
        });
        self.files[id.0] = File { links: 1, is_written: true, ..File::default() };
        id
    }

    /// An empty file, in place of any that has this name.
    pub(super) fn create(&mut self, name: &[u8]) -> FileId {
        let id = self.unnamed();
        self.name(name, id);
        id
    }

    fn name(&mut self, name: &[u8], id: FileId) {
        if let Some(old) = Arc::make_mut(&mut self.names).insert(normal(name), id) {
            self.release(old);
        }
    }

    /// Whether there was such a file.
    pub(super) fn remove(&mut self, name: &[u8]) -> bool {
        Arc::make_mut(&mut self.names).remove(&normal(name)).map(|id| self.release(id)).is_some()
    }

    /// Whether there was such a file.
    pub(super) fn rename(&mut self, old: &[u8], new: &[u8]) -> bool {
        let Some(id) = Arc::make_mut(&mut self.names).remove(&normal(old)) else { return false };
        self.files[id.0].is_written = true;
        self.name(new, id);
        true
    }

    pub(super) fn hold(&mut self, id: FileId) -> FileId {
        self.files[id.0].links += 1;
        id
    }

    pub(super) fn release(&mut self, id: FileId) {
        self.files[id.0].links -= 1;
        if self.files[id.0].links == 0 {
            self.size -= std::mem::take(&mut self.files[id.0]).bytes.len();
            self.free.push(id);
        }
    }

    pub(super) fn bytes(&self, id: FileId) -> &[u8] {
        &self.files[id.0].bytes
    }

    /// What a file holds from an offset on.
    pub(super) fn rest(&self, id: FileId, offset: u64) -> &[u8] {
        usize::try_from(offset).ok().and_then(|at| self.bytes(id).get(at..)).unwrap_or_default()
    }

    fn grow(&mut self, more: usize) -> Result {
        self.size =
            self.size.checked_add(more).filter(|&n| n <= FILE_BYTES).ok_or_else(too_large)?;
        Ok(())
    }

    fn change(&mut self, id: FileId) -> &mut Vec<u8> {
        self.files[id.0].is_written = true;
        Arc::make_mut(&mut self.files[id.0].bytes)
    }

    /// A gap before the offset is filled with zeros.
    pub(super) fn write(&mut self, id: FileId, offset: u64, new: &[u8]) -> Result {
        if new.is_empty() {
            return Ok(());
        }
        let offset = offset.min(FILE_BYTES as u64) as usize;
        self.grow(offset.saturating_add(new.len()).saturating_sub(self.bytes(id).len()))?;
        overwrite(self.change(id), offset, new, 0);
        Ok(())
    }

    pub(super) fn truncate(&mut self, id: FileId, len: u64) {
        let excess = self.rest(id, len).len();
        if excess > 0 {
            self.size -= excess;
            self.change(id).truncate(len as usize);
        }
    }
}

/// Puts bytes at an offset, which may be past the end.
#[inline]
pub(super) fn overwrite(bytes: &mut Vec<u8>, offset: usize, new: &[u8], filler: u8) {
    if offset == bytes.len() {
        return bytes.extend_from_slice(new);
    }
    bytes.resize(bytes.len().max(offset + new.len()), filler);
    bytes[offset..][..new.len()].copy_from_slice(new);
}

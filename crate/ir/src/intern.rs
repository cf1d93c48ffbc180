//! Process-wide, append-only tables that give equal values one address.
//!
//! Nothing interned is ever freed, so types and attributes are plain `Copy` references that need no
//! context to read. Addresses differ from run to run: compare and hash them, never order by them.

use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, PoisonError};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

pub(crate) struct Interner<T: ?Sized + 'static>(Mutex<HashTable<(u64, &'static T)>>);

impl<T: ?Sized> Interner<T> {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(HashTable::new()))
    }

    /// The entry whose `key_of` equals `key`. `make` runs under the lock, so it must not intern.
    pub(crate) fn get_or_insert<K: Hash + Eq + ?Sized>(
        &self,
        key: &K,
        key_of: impl Fn(&T) -> &K,
        make: impl FnOnce() -> Box<T>,
    ) -> &'static T {
        let hash = FxBuildHasher.hash_one(key);
        let mut table = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = table.entry(hash, |&(_, entry)| key_of(entry) == key, |&(hash, _)| hash);
        entry.or_insert_with(|| (hash, Box::leak(make()))).get().1
    }
}

/// A value whose lists can be kept for the life of the process.
pub trait Listed: Copy + Hash + Eq + 'static {
    #[doc(hidden)]
    fn intern(items: &[Self]) -> &'static [Self];
}

macro_rules! listed {
    ($($item:ty),*) => {$(
        impl $crate::intern::Listed for $item {
            fn intern(items: &[Self]) -> &'static [Self] {
                static LISTS: $crate::intern::Interner<[$item]> = $crate::intern::Interner::new();
                LISTS.get_or_insert(items, |list| list, || items.into())
            }
        }
    )*};
}
pub(crate) use listed;

listed!(u8, i64, Option<i64>, &'static str);

/// The lasting copy of a list.
pub fn intern_list<T: Listed>(items: &[T]) -> &'static [T] {
    if items.is_empty() { &[] } else { T::intern(items) }
}

/// The lasting copy of a name.
pub fn intern_str(text: &str) -> &'static str {
    static NAMES: Interner<str> = Interner::new();
    NAMES.get_or_insert(text, |name| name, || text.into())
}

/// Makes a reference type compare and hash by address.
macro_rules! by_address {
    ($name:ty, |$this:ident| $address:expr) => {
        impl PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq((|$this: &Self| $address)(self), (|$this: &Self| $address)(other))
            }
        }
        impl Eq for $name {}
        impl std::hash::Hash for $name {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                let $this = self;
                std::ptr::hash($address, state);
            }
        }
    };
}
pub(crate) use by_address;

/// What is known of a type or attribute without walking it. Records count as leaves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Summary {
    /// It, or something inside it, is printed through an alias.
    pub aliased: bool,
    /// It mentions a record, so its text depends on the records around it.
    pub has_record: bool,
    pub depth: u16,
    /// Roughly the length of its text with every alias expanded.
    pub weight: u32,
}

impl Summary {
    pub(crate) const LEAF: Self = Self { aliased: false, has_record: false, depth: 1, weight: 8 };

    /// The weight of something that holds this many bytes of text beside its children.
    pub(crate) fn weight_of(bytes: usize) -> u32 {
        u32::try_from(bytes).unwrap_or(u32::MAX).saturating_add(Self::LEAF.weight)
    }

    pub(crate) fn include(&mut self, child: Self) {
        self.aliased |= child.aliased;
        self.has_record |= child.has_record;
        self.depth = self.depth.max(child.depth.saturating_add(1));
        self.weight = self.weight.saturating_add(child.weight);
    }
}

//! What each KIND means on the target: a module's `fir.kindmap` and `fir.defaultkind`.

use firlab_ir::FloatKind;

use crate::Category;

/// The kind and kind map name of each float format, in the order of `FloatKind::ALL`.
const FLOATS: [(u32, &str); 6] =
    [(2, "Half"), (3, "BFloat"), (4, "Float"), (8, "Double"), (10, "X86_FP80"), (16, "FP128")];

/// The letters of `fir.defaultkind`: character, complex, double precision, integer, logical, real.
const DEFAULT_KEYS: &str = "acdilr";

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct KindMap {
    bits: Vec<((char, u32), u32)>,
    floats: Vec<((char, u32), FloatKind)>,
    defaults: [u32; 6],
}

impl Default for KindMap {
    fn default() -> Self {
        Self { bits: Vec::new(), floats: Vec::new(), defaults: [1, 4, 8, 4, 4, 4] }
    }
}

impl KindMap {
    /// Reads a map such as `i10:80,r54:Double` and defaults such as `a1c4d8i4l4r4`. Either may be
    /// empty.
    pub fn parse(map: &str, defaults: &str) -> Result<Self, String> {
        let mut kinds = Self::default();
        for entry in map.split(',').filter(|entry| !entry.is_empty()) {
            kinds.add(entry).ok_or_else(|| {
                format!("`{entry}` in fir.kindmap should look like `i4:32` or `r8:Double`")
            })?;
        }
        kinds.set_defaults(defaults).ok_or_else(|| {
            format!("fir.defaultkind is `{defaults}`, but should look like `a1c4d8i4l4r4`")
        })?;
        Ok(kinds)
    }

    fn add(&mut self, entry: &str) -> Option<()> {
        let (key, value) = entry.split_once(':')?;
        let letter = key.chars().next()?;
        let key = (letter, key.get(1..)?.parse().ok()?);
        match letter {
            'a' | 'i' | 'l' => self.bits.push((key, value.parse().ok()?)),
            'c' | 'r' => {
                let format = FLOATS.iter().position(|&(_, name)| name == value)?;
                self.floats.push((key, FloatKind::ALL[format]));
            }
            _ => return None,
        }
        Some(())
    }

    fn set_defaults(&mut self, mut text: &str) -> Option<()> {
        while let Some(letter) = text.chars().next() {
            let slot = DEFAULT_KEYS.find(letter)?;
            let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_digit());
            self.defaults[slot] = text[1..text.len() - rest.len()].parse().ok()?;
            text = rest;
        }
        Some(())
    }

    fn bits(&self, letter: char, kind: u32) -> u32 {
        last(&self.bits, (letter, kind)).unwrap_or(kind.saturating_mul(8))
    }

    pub fn character_bits(&self, kind: u32) -> u32 {
        self.bits('a', kind)
    }

    pub fn integer_bits(&self, kind: u32) -> u32 {
        self.bits('i', kind)
    }

    pub fn logical_bits(&self, kind: u32) -> u32 {
        self.bits('l', kind)
    }

    fn float(&self, letter: char, kind: u32) -> Option<FloatKind> {
        let usual = || FloatKind::ALL.into_iter().find(|&float| Self::kind_of(float) == kind);
        last(&self.floats, (letter, kind)).or_else(usual)
    }

    pub fn real(&self, kind: u32) -> Option<FloatKind> {
        self.float('r', kind)
    }

    pub fn complex_part(&self, kind: u32) -> Option<FloatKind> {
        self.float('c', kind)
    }

    /// The kind by which type codes and the runtime know a format, whatever the map says.
    pub fn kind_of(float: FloatKind) -> u32 {
        FLOATS[float as usize].0
    }

    pub fn default_kind(&self, category: Category) -> u32 {
        let [character, complex, _, integer, logical, real] = self.defaults;
        match category {
            Category::Character => character,
            Category::Complex => complex,
            Category::Integer | Category::Unsigned => integer,
            Category::Logical => logical,
            Category::Real => real,
            Category::Derived => 0,
        }
    }

    pub fn double_precision_kind(&self) -> u32 {
        self.defaults[2]
    }
}

fn last<T: Copy>(entries: &[((char, u32), T)], key: (char, u32)) -> Option<T> {
    entries.iter().rev().find(|entry| entry.0 == key).map(|entry| entry.1)
}

//! What is wrong, or worth knowing, in a descriptor that came from memory.

use crate::descriptor::{ALLOCATORS, Field, HEADER_SIZE, MAX_RANK, OLD_VERSION, VERSION};
use crate::{Attribute, Category, Descriptor, TypeCode};

/// `CFI_VERSION` in gfortran's header.
const GFORTRAN_VERSION: i32 = 1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Severity {
    /// Flang never makes this, and cannot use it.
    Error,
    /// It may work, but probably not as meant.
    Warning,
    Note,
}

use Severity::{Error, Note, Warning};

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Finding {
    pub severity: Severity,
    pub field: Option<Field>,
    pub message: String,
}

#[derive(Default)]
struct Findings(Vec<Finding>);

impl Findings {
    fn add(
        &mut self,
        severity: Severity,
        field: impl Into<Option<Field>>,
        text: impl Into<String>,
    ) {
        self.0.push(Finding { severity, field: field.into(), message: text.into() });
    }
}

impl Descriptor {
    /// What is wrong in the descriptor that starts these bytes, the gravest first.
    pub fn check_bytes(bytes: &[u8]) -> Vec<Finding> {
        let mut found = Findings::default();
        let given = bytes.len() as u64;
        let Some(mut descriptor) = Self::decode(bytes) else {
            let text =
                format!("A descriptor has at least {HEADER_SIZE} bytes, but here are {given}.");
            found.add(Error, None, text);
            return found.0;
        };
        if descriptor.version == GFORTRAN_VERSION {
            let text = "Version 1 is gfortran's, whose layout and type codes differ from Flang's. \
                Compile the C code with Flang's ISO_Fortran_binding.h: gcc finds its own unless \
                given -I with Flang's include folder.";
            found.add(Error, Field::Version, text);
            return found.0;
        }
        descriptor.check_header(bytes, &mut found);
        descriptor.check_type(&mut found);
        let needed = descriptor.format().size();
        if descriptor.dims.len() <= MAX_RANK && given != needed {
            let what = if descriptor.addendum.is_some() { " with an addendum" } else { "" };
            let rank = descriptor.dims.len();
            let (severity, rest) = if given < needed {
                (Error, format!("only {given} are given. In gdb: x/{needed}xb ADDRESS"))
            } else {
                (Note, format!("the {} after them are ignored.", given - needed))
            };
            found.add(severity, None, format!("Rank {rank}{what} takes {needed} bytes; {rest}"));
        }
        if descriptor.dims.len() > MAX_RANK
            || given < Field::DerivedType.offset(descriptor.dims.len())
        {
            descriptor.dims.clear();
        }
        descriptor.check_address_and_dims(&mut found);
        if descriptor.type_code == TypeCode::STRUCT && descriptor.addendum.is_none() {
            let text = "There is no addendum, as when C made the descriptor. The runtime cannot \
                initialise, finalise or deep-copy these elements.";
            found.add(Note, Field::Extra, text);
        }
        found.0.sort_by_key(|finding| finding.severity);
        found.0
    }

    fn check_header(&self, bytes: &[u8], found: &mut Findings) {
        match self.version {
            VERSION => {}
            OLD_VERSION => {
                let text = format!(
                    "Version {OLD_VERSION} is that of Flang 19 and earlier. The layout is the same, \
                     but `extra` is only the addendum flag. Flang 22 writes {VERSION}."
                );
                found.add(Note, Field::Version, text);
            }
            other => {
                let marks = [VERSION, OLD_VERSION].map(i32::to_le_bytes);
                let mark = bytes.windows(4).position(|word| marks.iter().any(|mark| mark == word));
                let hint = match mark.map(|at| at as i64 - Field::Version.offset(0) as i64) {
                    Some(start @ 0..) => format!("A descriptor seems to start at byte {start}."),
                    Some(start) => {
                        format!("The descriptor seems to start {} bytes earlier.", -start)
                    }
                    None if other.swap_bytes() == VERSION => "Its bytes are reversed.".into(),
                    None => "This may be uninitialised memory, or no descriptor at all.".into(),
                };
                found.add(
                    Error,
                    Field::Version,
                    format!("The version is {other}, not {VERSION}. {hint}"),
                );
            }
        }
        if self.dims.len() > MAX_RANK {
            let text = format!("The rank is {}, but {MAX_RANK} is the greatest.", self.dims.len());
            found.add(Error, Field::Rank, text);
        }
        if self.attribute > Attribute::Allocatable as u8 {
            let text = format!(
                "The attribute is {}, but must be 0 (other), 1 (pointer) or 2 (allocatable).",
                self.attribute
            );
            found.add(Error, Field::Attribute, text);
        }
        let allocators = if self.version == OLD_VERSION { 1 } else { ALLOCATORS.len() };
        if usize::from(self.allocator) >= allocators {
            let text = format!("`extra` names allocator {}, which does not exist.", self.allocator);
            found.add(Error, Field::Extra, text);
        }
    }

    fn check_type(&self, found: &mut Findings) {
        let (code, len) = (self.type_code, self.elem_len);
        let Some(name) = code.fortran() else {
            let text = format!("{} is no type code. They are 1 to 49, and -1.", code.0);
            return found.add(Error, Field::Type, text);
        };
        if let Some(trap) = code.trap() {
            found.add(if code.is_sent_by_flang() { Note } else { Warning }, Field::Type, trap);
        }
        let size = code.min_elem_len();
        let (severity, text) = match code.category_and_kind() {
            _ if i64::try_from(len).is_err() => {
                (Error, format!("An element cannot have {} bytes.", len as i64))
            }
            None | Some((Category::Derived, _)) => return,
            Some((Category::Character, _)) if len % size == 0 => return,
            Some((Category::Character, _)) => {
                (Error, format!("{len} bytes are no whole number of characters of {size} bytes."))
            }
            _ if len == size => return,
            Some((_, 10)) if len == size / 16 * 10 => (
                Warning,
                format!(
                    "Early Flang releases gave {name} {len} bytes, without its padding. It now \
                     has {size}."
                ),
            ),
            _ => (Error, format!("An element of {name} has {size} bytes, but elem_len is {len}.")),
        };
        found.add(severity, Field::ElemLen, text);
    }

    fn check_address_and_dims(&self, found: &mut Findings) {
        let plain = self.attribute == Attribute::Other as u8;
        let empty = self.dims.iter().any(|dim| dim.extent == 0);
        if self.base_addr == 0 {
            let (severity, text) = match self.attribute {
                1 => (Note, "The pointer is disassociated, so its bounds mean nothing."),
                2 => (Note, "The allocatable is not allocated, so its bounds mean nothing."),
                _ if empty => return,
                _ => (Warning, "The address is null, but this is no pointer or allocatable."),
            };
            return found.add(severity, Field::BaseAddr, text);
        }
        for (at, dim) in self.dims.iter().enumerate() {
            if dim.extent == -1 && at + 1 == self.dims.len() && plain {
                found.add(Note, Field::Extent(at), "An extent of -1 marks an assumed-size array.");
            } else if dim.extent < 0 {
                let text =
                    format!("The extent is {}. An empty dimension has extent 0.", dim.extent);
                found.add(Error, Field::Extent(at), text);
            } else if dim.lower_bound.checked_add(dim.extent - 1).is_none() {
                found.add(Error, Field::LowerBound(at), "The upper bound does not fit in 64 bits.");
            } else if !empty && dim.extent > 1 && dim.stride.unsigned_abs() < self.elem_len {
                let text = format!(
                    "Elements of {} bytes overlap when {} apart. A stride counts bytes, not elements.",
                    self.elem_len, dim.stride
                );
                found.add(Error, Field::Stride(at), text);
            }
        }
        let span = self.dims.iter().try_fold(0i64, |span, dim| {
            span.checked_add(dim.stride.checked_abs()?.checked_mul(dim.extent.max(1) - 1)?)
        });
        if span.is_none() && !empty {
            found.add(Error, None, "These extents and strides span more than all of memory.");
        }
        if self.attribute == Attribute::Allocatable as u8 && !self.is_contiguous() {
            let text = "An allocatable is always contiguous, but these strides are not.";
            found.add(Error, Field::Attribute, text);
        }
        if plain && !self.dims.is_empty() && self.dims.iter().all(|dim| dim.lower_bound == 0) {
            let text = "A bind(c) dummy that is neither pointer nor allocatable arrives with \
                lower bounds of 0, whatever they are in Fortran.";
            found.add(Note, Field::LowerBound(0), text);
        }
    }
}

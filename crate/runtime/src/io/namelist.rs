//! Namelist groups: their items by name, with subscripts, substrings and components on input.

use firlab_abi::{Category, Dim};

use super::condition::{Code, Failure, Outcome, fail};
use super::read::List;
use super::statement::{Active, Cookie};
use crate::derived::DerivedType;
use crate::{Array, Machine, Ptr, Result, entries};

entries! { ENTRIES:
    "_FortranAioOutputNamelist" => |m: &mut dyn Machine, cookie, group| transfer(m, cookie, group, |io, group| io.write_group(group)),
    "_FortranAioInputNamelist" => |m: &mut dyn Machine, cookie, group| transfer(m, cookie, group, |io, group| io.read_group(group)),
}

/// Names are in lower case.
struct Group {
    name: String,
    /// The name and the descriptor of each.
    items: Vec<(String, Ptr)>,
    /// The procedures for defined I/O.
    table: Ptr,
}

fn transfer(
    m: &mut dyn Machine,
    cookie: Cookie,
    at: Ptr,
    work: fn(&mut Active, &Group) -> Outcome,
) -> Result<bool> {
    let name = |at| -> Result<String> {
        Ok(String::from_utf8_lossy(&m.read_c_string(m.read_ptr(at)?)?).into())
    };
    let first = m.read_ptr(at + 16)?;
    let item = |index| Ok((name(first + 16 * index)?, m.read_ptr(first + 16 * index + 8)?));
    let items = (0..m.read_ptr(at + 8)?.0).map(item).collect::<Result<_>>()?;
    let group = Group { name: name(at)?, items, table: m.read_ptr(at + 24)? };
    Active::step(m, cookie, |io| {
        io.statement.in_namelist = true;
        work(io, &group)
    })
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '@')
}

impl Active<'_> {
    fn write_group(&mut self, group: &Group) -> Outcome {
        self.write_word(b" &")?;
        self.write_word(group.name.to_uppercase().as_bytes())?;
        for (index, (name, descriptor)) in group.items.iter().enumerate() {
            self.write_word(&[if index == 0 { b' ' } else { self.statement.modes.separator() }])?;
            self.write_word((name.to_uppercase() + "=").as_bytes())?;
            self.statement.follows_text = false;
            self.transfer_array(&Array::read(self.m, *descriptor)?, group.table)?;
        }
        self.write_word(b"/")
    }

    fn write_word(&mut self, word: &[u8]) -> Outcome {
        if self.lacks_room(word.len()) {
            self.advance()?;
            self.emit(b" ")?;
        }
        self.emit(word)
    }

    /// Empty if none is next.
    fn read_name(&mut self) -> Outcome<String> {
        let mut name = String::new();
        if !self.skip_blanks()?.is_ascii_digit() {
            while let Some(character) = self.take_if(is_in_name)? {
                name.push(character.to_ascii_lowercase());
            }
        }
        Ok(name)
    }

    /// Whether what starts with this character is the next item, or the end, and not a value.
    pub fn is_at_name(&mut self, first: char) -> Outcome<bool> {
        if first.is_ascii_digit() || !is_in_name(first) {
            return Ok(matches!(first, '&' | '$'));
        }
        let mark = self.mark();
        self.read_name()?;
        let is_name = matches!(self.skip_blanks(), Ok('=' | '(' | '%'));
        self.go_back(&mark).map(|()| is_name)
    }

    fn eat_next(&mut self, wanted: char) -> Outcome<bool> {
        self.skip_blanks()?;
        self.eat(wanted)
    }

    fn find_group(&mut self, wanted: &str) -> Outcome {
        loop {
            while !self.eat_next('&')? && !self.eat('$')? {
                self.advance()?;
            }
            match self.read_name()? {
                name if name == wanted => return Ok(()),
                name if name.is_empty() => fail!(Generic, "NAMELIST input group has no name"),
                _ => self.skip_group()?,
            }
        }
    }

    fn skip_group(&mut self) -> Outcome {
        loop {
            self.skip_blanks()?;
            match self.take_if(|_| true)? {
                Some('/' | '&' | '$') => return Ok(()),
                Some(quote @ ('\'' | '"')) => {
                    while !self.eat(quote)? {
                        if self.take_if(|_| true)?.is_none() {
                            self.advance()?;
                            self.load_record()?;
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn read_group(&mut self, Group { name: group, items, table }: &Group) -> Outcome {
        self.find_group(group)?;
        let unended = |failure| match failure {
            Failure::Condition(_) => {
                Code::Generic.saying(format_args!("No '/' found after NAMELIST group '{group}'"))
            }
            stop => stop,
        };
        loop {
            let next = self.skip_blanks().map_err(unended)?;
            if matches!(next, '/' | '&' | '$') {
                self.eat(next)?;
                while next != '/' && self.take_if(is_in_name)?.is_some() {}
                return Ok(());
            }
            let name = self.read_name()?;
            if name.is_empty() {
                fail!(Generic, "NAMELIST input group '{group}' was not terminated at '{next}'");
            }
            let Some((_, descriptor)) = items.iter().find(|item| item.0 == name) else {
                fail!(Generic, "'{name}' is not an item in NAMELIST group '{group}'");
            };
            let target = self.read_designator(Array::read(self.m, *descriptor)?, &name)?;
            if !self.eat_next('=')? {
                fail!(Generic, "No '=' found after item '{name}' in NAMELIST group '{group}'");
            }
            self.statement.list = List::default();
            self.transfer_array(&target, *table)?;
            if self.statement.condition.is_some() {
                return Ok(());
            }
            self.eat_next(self.statement.modes.separator().into()).map_err(unended)?;
        }
    }

    fn read_designator(&mut self, mut array: Array, name: &str) -> Outcome<Array> {
        // An element that ends the designator stands for the rest of its array too.
        let (mut is_subscripted, mut sequence) = (false, None);
        while let Some(next) = self.take_if(|next| matches!(next, '(' | '%'))? {
            sequence = None;
            if next == '%' {
                (array, is_subscripted) = (self.read_component(&array, name)?, false);
            } else if array.rank() > 0 && !is_subscripted {
                let whole = array.clone();
                (array, is_subscripted) = (self.read_section(array, name)?, true);
                if array.rank() == 0 && (whole.rank() == 1 || whole.is_contiguous()) {
                    let stride = whole.dims[0].stride;
                    let before =
                        (array.base_addr.wrapping_sub(whole.base_addr) as i64).checked_div(stride);
                    sequence = before.map(|before| Dim {
                        lower_bound: 1,
                        extent: whole.count() as i64 - before,
                        stride,
                    });
                }
            } else if array.category() == Category::Character {
                self.read_substring(&mut array, name)?;
            } else {
                fail!(Generic, "Substring reference to non-character item '{name}'");
            }
        }
        array.dims.extend(sequence);
        Ok(array)
    }

    fn read_subscript(&mut self) -> Outcome<Option<i64>> {
        let sign = if self.eat_next('+')? || !self.eat('-')? { 1 } else { -1 };
        let mut value = None;
        while let Some(digit) = self.take_if(|character| character.is_ascii_digit())? {
            let longer = value
                .unwrap_or(0i64)
                .checked_mul(10)
                .and_then(|it| it.checked_add(digit as i64 - '0' as i64));
            if longer.is_none() {
                fail!(Generic, "NAMELIST input subscript value overflow");
            }
            value = longer;
        }
        Ok(value.map(|value| sign * value))
    }

    fn read_section(&mut self, mut array: Array, name: &str) -> Outcome<Array> {
        let dims = std::mem::take(&mut array.dims);
        for (dim, number) in dims.iter().zip(1..) {
            if number > 1 && !self.eat_next(self.statement.modes.separator().into())? {
                fail!(Generic, "Bad subscripts for NAMELIST input group item '{name}'");
            }
            let (lower, upper) =
                (dim.lower_bound, dim.lower_bound.saturating_add(dim.extent.saturating_sub(1)));
            let (first, item) = (
                self.read_subscript()?.unwrap_or(lower),
                format!("NAMELIST group item '{name}' dimension {number}"),
            );
            if !(lower..=upper).contains(&first) {
                fail!(Generic, "Subscript {first} out of range {lower}..{upper} in {item}");
            }
            array.base_addr = array.base().offset((first - lower).wrapping_mul(dim.stride)).0;
            if self.eat_next(':')? {
                let last = self.read_subscript()?.unwrap_or(upper);
                let step =
                    if self.eat_next(':')? { self.read_subscript()? } else { None }.unwrap_or(1);
                if last > upper {
                    fail!(
                        Generic,
                        "Subscript triplet upper bound {last} out of range (>{upper}) in {item}"
                    );
                } else if step == 0 {
                    fail!(Generic, "Bad subscripts for NAMELIST input group item '{name}'");
                }
                let last = if step < 0 { last.max(lower) } else { last };
                let extent = last.saturating_sub(first).saturating_add(step) / step;
                array.dims.push(Dim {
                    lower_bound: 1,
                    extent: extent.max(0),
                    stride: dim.stride.wrapping_mul(step),
                });
            }
        }
        if self.eat_next(self.statement.modes.separator().into())? {
            fail!(
                Generic,
                "Too many subscripts for rank-{} NAMELIST group item '{name}'",
                dims.len()
            );
        } else if !self.eat(')')? {
            fail!(Generic, "Bad subscripts (missing ')') for NAMELIST input group item '{name}'");
        }
        Ok(array)
    }

    fn read_substring(&mut self, array: &mut Array, name: &str) -> Outcome {
        let kind = i64::from(array.kind());
        let (first, len) = (self.read_subscript()?.unwrap_or(1), array.elem_len as i64 / kind);
        let last =
            if self.eat_next(':')? { Some(self.read_subscript()?.unwrap_or(len)) } else { None };
        match last {
            _ if !self.eat_next(')')? => {
                fail!(Generic, "Bad substring (missing ')') for NAMELIST input group item '{name}'")
            }
            Some(last) if last < first => array.elem_len = 0,
            Some(last) if first >= 1 && last <= len => {
                array.base_addr = array.base().offset((first - 1) * kind).0;
                array.elem_len = ((last - first + 1) * kind) as u64;
            }
            _ => fail!(Generic, "Bad substring bounds for NAMELIST input group item '{name}'"),
        }
        Ok(())
    }

    fn read_component(&mut self, array: &Array, item: &str) -> Outcome<Array> {
        let name = self.read_name()?;
        if name.is_empty() {
            fail!(
                Generic,
                "NAMELIST component reference of input group item {item} has no name after '%'"
            );
        }
        let reference =
            format!("NAMELIST component reference '%{name}' of input group item {item}");
        let Some(ty) = DerivedType::of(self.m, array)? else {
            fail!(Generic, "{reference} for non-derived type")
        };
        let Some(component) =
            ty.ancestry().flat_map(|ty| &ty.components).find(|it| it.name == name)
        else {
            fail!(Generic, "{reference} is not a component of its derived type");
        };
        let mut part = component.of(self.m, array.base())?;
        if array.rank() > 0 {
            if part.rank() > 0 && self.eat('(')? {
                part = self.read_section(part, item)?;
            }
            if part.rank() > 0 {
                fail!(Generic, "{reference} cannot be an array when its base is not scalar");
            }
            part.dims = array.dims.clone();
        }
        Ok(part)
    }
}

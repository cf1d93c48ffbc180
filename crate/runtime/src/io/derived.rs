//! Items of derived types: by a procedure for defined I/O, or else component by component.

use firlab_abi::Category;

use super::condition::{Code, Condition, Failure, Outcome, fail};
use super::statement::{Active, Job, Style, assign_text};
use super::unit::Parent;
use crate::derived::{DerivedType, Genre, Special, Which};
use crate::{Array, Machine, Ptr, Result, Stop};

/// The length of the `iomsg` that a procedure is given.
const MESSAGE: u64 = 100;
/// Pointer components may lead in a circle.
const MAX_DEPTH: u32 = 200;

impl Active<'_> {
    /// `table` lists the procedures that are visible by generic interfaces; it may be null.
    pub fn transfer_derived(&mut self, array: &Array, table: Ptr) -> Outcome {
        let Some(ty) = DerivedType::of(self.m, array)? else { return Ok(()) };
        let special = self.defined_procedure(&ty, table)?;
        for at in array.addresses() {
            if self.statement.condition.is_some() || self.statement.list.is_over {
                break;
            }
            match special {
                Some(special)
                    if self.statement.style != Style::Format || self.peek_edit()?.is_defined() =>
                {
                    self.transfer_defined(&ty, special, at)?;
                }
                _ => self.transfer_components(&ty, at, table)?,
            }
        }
        Ok(())
    }

    fn transfer_components(&mut self, ty: &DerivedType, at: Ptr, table: Ptr) -> Outcome {
        if self.statement.depth == MAX_DEPTH {
            Err(Stop::exhausted(format_args!(
                "an item of I/O has components over {MAX_DEPTH} deep"
            )))?;
        }
        self.statement.depth += 1;
        for component in &ty.components {
            let part = component.of(self.m, at)?;
            if component.genre == Genre::Data || part.is_allocated() {
                self.transfer_array(&part, table)?;
            }
        }
        self.statement.depth -= 1;
        Ok(())
    }

    fn defined_procedure(&self, ty: &DerivedType, table: Ptr) -> Result<Option<Special>> {
        const ENTRY: u64 = 24;
        let kind = 2 * usize::from(self.is_output())
            + usize::from(self.statement.style == Style::Unformatted);
        let which = [
            Which::ReadFormatted,
            Which::ReadUnformatted,
            Which::WriteFormatted,
            Which::WriteUnformatted,
        ][kind];
        let own = ty.special(which);
        if table.is_null() {
            return Ok(own);
        }
        for index in 0..self.m.read_ptr(table)?.0 {
            let entry = self.m.read_ptr(table + 8)? + index * ENTRY;
            let (of, procedure) = (self.m.read_ptr(entry)?, self.m.read_ptr(entry + 8)?);
            let [flags] = self.m.read_array(entry + 20)?;
            let (descriptors, is_special_case) = (flags & 1, flags & 2 != 0);
            let mut types = ty.ancestry().take(if descriptors != 0 { usize::MAX } else { 1 });
            if self.m.read_int(entry + 16, 4)? == kind as i128 && types.any(|ty| ty.at == of) {
                let special =
                    Special { which, procedure, descriptors, is_special_case, is_bound: false };
                return Ok((!procedure.is_null()).then_some(special));
            }
        }
        let [hides_interfaces] = self.m.read_array(table + 16)?;
        Ok(own.filter(|own| own.is_bound || hides_interfaces & 1 == 0))
    }

    fn transfer_defined(&mut self, ty: &DerivedType, special: Special, at: Ptr) -> Outcome {
        let style = self.statement.style;
        let (io_type, values) = match style {
            _ if matches!(self.statement.job, Job::Measure) => fail!(UnformattedWithoutUnit),
            Style::Unformatted => Default::default(),
            Style::Format => {
                self.next_edit()?;
                let format = &self.statement.format;
                ([b"DT", &format.io_type[..]].concat(), format.values.clone())
            }
            _ if !self.is_output() && !self.find_own_value()? => return Ok(()),
            _ if self.statement.in_namelist => (b"NAMELIST".into(), Vec::new()),
            _ => (b"LISTDIRECTED".into(), Vec::new()),
        };
        if !self.is_output() {
            self.load_record()?;
        }
        let kind = if special.is_special_case { 8 } else { 4 };
        let mut list = Array::of(Category::Integer, kind as i32)?.shaped(&[values.len() as i64]);
        let mut object = ty.scalar(at);
        let sizes = [
            object.format().size(),
            list.format().size(),
            list.size(),
            io_type.len() as u64,
            kind,
            kind,
            MESSAGE,
        ];
        let blocks = sizes
            .map(|size| self.m.allocate_or_stop(size))
            .into_iter()
            .collect::<Result<Vec<_>>>()?;
        let [boxed, listed, numbers, text, unit, status, message] = blocks[..] else {
            unreachable!()
        };
        (object.at, list.at, list.base_addr) = (boxed, listed, numbers.0);
        object.store(self.m)?;
        list.store(self.m)?;
        list.addresses()
            .zip(values)
            .try_for_each(|(at, value)| self.m.write_int(at, kind, value))?;
        self.m.write_bytes(text, &io_type)?;
        self.m.write_int(status, kind, 0)?;
        assign_text(self.m, message, MESSAGE, b"")?;

        let item = if special.takes_descriptor(0) { boxed } else { at };
        let arguments: &[u64] = match style {
            Style::Unformatted => &[item.0, unit.0, status.0, message.0, MESSAGE],
            _ => &[
                item.0,
                unit.0,
                text.0,
                listed.0,
                status.0,
                message.0,
                io_type.len() as u64,
                MESSAGE,
            ],
        };
        self.as_parent(|m, number| {
            m.write_int(unit, kind, number)?;
            m.call(special.procedure, arguments).map(drop)
        })?;
        // Both are `intent(out)` or `inout`, and many procedures leave them alone.
        let code = self.m.peek(status, 4)?.try_into().map_or(0, i32::from_le_bytes);
        let said = String::from_utf8_lossy(self.m.peek(message, MESSAGE)?)
            .trim_end_matches([' ', '\0'])
            .to_owned();
        blocks.into_iter().try_for_each(|block| self.m.free(block))?;
        match code {
            0 => Ok(()),
            -1 => fail!(EndOfFile),
            -2 => Err(Code::EndOfRecord.into()),
            _ => Err(Failure::Condition(Box::new(Condition { code, message: said }))),
        }
    }

    /// Lends the unit to the program, whose statements on it go on in the current record.
    fn as_parent(&mut self, call: impl FnOnce(&mut dyn Machine, i32) -> Result) -> Result {
        let is_numbered = self.statement.keeps_unit;
        if !is_numbered {
            self.unit.number = self.tables.new_number();
        }
        let parent = Parent {
            is_output: self.is_output(),
            is_formatted: self.statement.style != Style::Unformatted,
            in_namelist: self.statement.in_namelist,
            stays: self.statement.stays && self.unit.parent.is_none_or(|parent| parent.stays),
            follows_value: false,
            modes: self.statement.modes,
        };
        let unit = &mut *self.unit;
        let (number, records_before, at) = (unit.number, unit.records_before, unit.record.at);
        // In an internal unit, Flang counts a child's columns from the start of the record.
        let left = if unit.is_internal() { 0 } else { at };
        let (outer, left_limit) =
            (unit.parent.replace(parent), unit.record.left_limit.replace(left));
        self.tables.units.insert(number, std::mem::take(&mut self.unit));
        self.swap_tables();
        let called = call(self.m, number);
        self.swap_tables();
        self.unit = self.tables.units.remove(&number).unwrap_or_default();
        self.unit.parent = outer;
        let is_same_record = self.unit.records_before == records_before;
        self.unit.record.left_limit = left_limit.filter(|_| is_same_record);
        if is_same_record && !self.is_output() {
            self.statement.size += self.unit.record.at.saturating_sub(at) as u64;
        }
        self.tables.free_numbers.extend((!is_numbered).then_some(number));
        called
    }

    /// Hands the tables back to the machine's state, or takes them from there again.
    fn swap_tables(&mut self) {
        std::mem::swap(self.m.state().io.tables(), &mut self.tables);
    }
}

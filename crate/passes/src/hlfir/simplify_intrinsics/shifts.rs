//! CSHIFT and EOSHIFT.
//!
//! A variable of numbers or logicals that is shifted along its first dimension is copied in runs, which
//! LLVM can turn into `memcpy`. Anything else becomes an elemental. Positions are reckoned in `i64`.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::{arith, fir, hlfir};
use firlab_ir::{Attr, Type, TypeKind, Value};

use super::{Call, inserted, removed};
use crate::build::{Builder, Chars, Entity};

/// What the two shifts have in common. A line is the elements that differ only along `dim`.
struct Shift {
    array: Value,
    ty: Type,
    dim: usize,
    extents: Vec<Value>,
    shape: Value,
    lengths: Vec<Value>,
    /// The extent along `dim`.
    count: Value,
    /// One amount for each line, or the one for all, as it is after `adjust`.
    amounts: Value,
    adjust: fn(&mut Builder, Value, Value) -> Value,
}

/// Where the elements of one line are read.
struct Line<'a> {
    array: Value,
    /// The indices in its further dimensions.
    others: &'a [Value],
}

impl Shift {
    fn new(b: &mut Builder, call: Call, adjust: fn(&mut Builder, Value, Value) -> Value) -> Self {
        let (array, ty, dim) = (call.subject(b), call.result_type(b), call.dim(b).unwrap_or(0));
        let (shape, amounts) = (b.shape(array), call.0.operand(b, 1));
        let (extents, lengths) = (b.shape_extents(shape), b.lengths(array));
        let count = b.convert(extents[dim], Type::I64);
        let mut shift = Self { array, ty, dim, extents, shape, lengths, count, amounts, adjust };
        if !amounts.is_array(b) {
            shift.amounts = shift.read_amount(b, &[]);
        }
        shift
    }

    fn read_amount(&self, b: &mut Builder, line: &[Value]) -> Value {
        let amount = b.load_element(self.amounts, line);
        let amount = b.convert(amount, Type::I64);
        (self.adjust)(b, amount, self.count)
    }

    fn amount(&self, b: &mut Builder, line: &[Value]) -> Value {
        if self.amounts.is_array(b) { self.read_amount(b, line) } else { self.amounts }
    }

    fn is_copied_in_runs(&self, b: &Builder) -> bool {
        self.dim == 0 && self.array.ty(b).is_variable() && self.ty.element().is_trivial()
    }

    /// `element` gets the indices of a line, and the position in it.
    fn as_elemental(
        &self,
        b: &mut Builder,
        element: impl FnOnce(&mut Builder, &[Value], Value) -> Value,
    ) -> Value {
        b.elemental(self.ty, self.shape, (Some(self.array), &self.lengths), |b, indices| {
            element(b, &removed(indices, self.dim), indices[self.dim])
        })
    }

    fn source(&self, b: &mut Builder, line: &[Value], position: Value) -> Value {
        let position = b.to_index(position);
        b.load_element(self.array, &inserted(line, self.dim, position))
    }

    /// `fill` gets the result, and the indices of each line in turn.
    fn by_lines(&self, b: &mut Builder, fill: impl FnOnce(&mut Builder, Value, &[Value])) -> Value {
        b.evaluated_in_memory(self.ty, self.shape, |b, result| {
            b.for_each_index(&self.extents[1..], true, |b, line| fill(b, result, line));
        })
    }

    /// Builds `copy` for a line of the array. If only its descriptor tells whether the line is
    /// contiguous, there is a second version for when it is.
    fn read_line(&self, b: &mut Builder, line: &[Value], copy: impl Fn(&mut Builder, &Line)) {
        let strided = Line { array: self.array, others: line };
        if self.array.is_simply_contiguous(b) {
            return copy(b, &strided);
        }
        let size = fir::BoxEleSize::draft(Type::INDEX, self.array).value(b);
        let stride = b.box_dims(self.array, 0).byte_stride(b);
        let is_contiguous = b.compare("eq", size, stride);
        let branch = b.if_then(is_contiguous, |b| {
            let array = self.contiguous_line(b, line);
            copy(b, &Line { array, others: &[] });
        });
        let otherwise = b.else_branch(branch);
        b.at(otherwise, |b| copy(b, &strided));
    }

    /// A descriptor for a line that is known to be contiguous, from which later passes can tell so.
    ///
    /// Flang 22 takes the section as if every lower bound were 1, and so reads the wrong elements of
    /// any other array. This follows the array's own bounds.
    fn contiguous_line(&self, b: &mut Builder, line: &[Value]) -> Value {
        let (one, extent, ty) = (b.index(1), b.to_index(self.extents[0]), self.array.ty(b));
        let shape = b.shape_from(&[extent]);
        let (mut first, mut last) = (vec![one], extent);
        first.extend(line);
        if self.array.may_have_lower_bounds(b) {
            b.without_wrapping(&[], |b| {
                first = b.subscripts(self.array, &first);
                let past = b.add(first[0], extent);
                last = b.decrement(past);
            });
        }
        let subscripts = [&[first[0], last, one], &first[1..]].concat();
        let is_triplet = Vec::from_iter((0..ty.rank()).map(|dim| i64::from(dim == 0)));
        let boxed = Type::boxed(Type::array(&ty.extents()[..1], ty.element()));

        let section =
            hlfir::Designate::draft(boxed, self.array, None, &subscripts, &[], Some(shape), &[])
                .attr("is_triplet", Attr::dense_array(Type::I1, &is_triplet))
                .value(b);
        let address = b.box_address(section);
        b.embox_contiguous(address, shape)
    }
}

/// A position, moved on by an offset if there is one.
fn offset(b: &mut Builder, position: Value, by: Option<Value>) -> Value {
    by.map_or(position, |by| b.add(position, by))
}

/// Assigns `count` elements of a line of the result, skipping `skipped`. `value` gets 1, 2 and so on.
fn write_run(
    b: &mut Builder,
    (result, line): (Value, &[Value]),
    count: Value,
    skipped: Option<Value>,
    value: impl FnOnce(&mut Builder, Value) -> Value,
) {
    b.for_each_index(&[count], true, |b, index| {
        let position = b.convert(index[0], Type::I64);
        let (value, position) = (value(b, position), offset(b, position, skipped));
        b.set_element(result, &inserted(line, 0, position), value);
    });
}

impl Line<'_> {
    fn read(&self, b: &mut Builder, position: Value, skipped: Option<Value>) -> Value {
        let position = offset(b, position, skipped);
        b.load_element(self.array, &inserted(self.others, 0, position))
    }
}

/// `modulo(amount, count)`, where an empty line counts as one of a single element.
fn wrapped(b: &mut Builder, amount: Value, count: Value) -> Value {
    let [zero, one] = [0, 1].map(|value| b.int(value, Type::I64));
    let is_empty = b.compare("eq", count, zero);
    let count = b.select(is_empty, one, count);
    let remainder = b.binary::<arith::RemSI>(amount, count);
    let signs = b.binary::<arith::XOrI>(amount, count);
    let (signs_differ, remains) = (b.compare("slt", signs, zero), b.compare("ne", remainder, zero));
    let (is_negative, raised) = (b.and(remains, signs_differ), b.add(remainder, count));
    b.select(is_negative, raised, remainder)
}

pub(super) fn circular(b: &mut Builder, call: Call) -> Value {
    let shift = Shift::new(b, call, wrapped);
    if shift.is_copied_in_runs(b) {
        return shift.by_lines(b, |b, result, line| {
            let amount = shift.amount(b, line);
            shift.read_line(b, line, |b, from| {
                let rest = b.subtract(shift.count, amount);
                write_run(b, (result, line), amount, Some(rest), |b, at| from.read(b, at, None));
                let rest = b.subtract(shift.count, amount);
                write_run(b, (result, line), rest, None, |b, at| from.read(b, at, Some(amount)));
            });
        });
    }
    shift.as_elemental(b, |b, line, position| {
        let amount = shift.amount(b, line);
        let (rest, back) = (b.subtract(shift.count, amount), b.subtract(amount, shift.count));
        let position = b.convert(position, Type::I64);
        let stays = b.compare("sle", position, rest);
        let distance = b.select(stays, amount, back);
        let position = b.add(position, distance);
        shift.source(b, line, position)
    })
}

/// What EOSHIFT fills in. Strings are handled as `!fir.boxchar`, so that all have one type.
#[derive(Clone, Copy)]
enum Boundary {
    Scalar(Value),
    Array(Value),
    Optional { array: Value, absent: Value, default: Value },
}

/// The type through which a `fir.if` gives an element.
fn chosen_type(element: Type) -> Type {
    match element.as_char() {
        Some((kind, _)) => Type::new(TypeKind::BoxChar(kind)),
        None if element == Type::NONE => Type::class(element),
        None => element,
    }
}

/// A scalar as the [`chosen_type`] of `element`.
fn as_chosen(b: &mut Builder, scalar: Value, element: Type) -> Value {
    let ty = scalar.ty(b);
    if ty.is_boxchar() || element == Type::NONE {
        scalar
    } else if element.is_char() {
        let (address, length) = (b.address(scalar), b.lengths(scalar)[0]);
        let address = b.convert(address, Type::reference(ty.element()));
        b.boxchar(Chars { address, length })
    } else {
        let scalar = if ty.is_box() { b.box_address(scalar) } else { scalar };
        let value = b.load_trivial(scalar);
        b.convert(value, element)
    }
}

impl Boundary {
    /// Zero, false, or an empty string, which assignment pads with blanks.
    fn default(b: &mut Builder, element: Type) -> Value {
        let Some((kind, _)) = element.as_char() else { return b.number(0, element) };
        let length = b.index(0);
        let empty = b.string_temporary(kind, length);
        b.boxchar(empty)
    }

    fn prepare(b: &mut Builder, given: Option<Value>, element: Type) -> Self {
        let Some(given) = given else { return Self::Scalar(Self::default(b, element)) };
        // Only intrinsic types have a default, so any other boundary is present.
        match (given.is_array(b), element != Type::NONE && given.may_be_absent(b)) {
            (false, false) => Self::Scalar(as_chosen(b, given, element)),
            (true, false) => Self::Array(given),
            (false, true) => {
                let present = b.is_present(given);
                let read = |b: &mut Builder| as_chosen(b, given, element);
                Self::Scalar(
                    b.choose(present, chosen_type(element), read, |b| Self::default(b, element)),
                )
            }
            (true, true) => {
                let (default, present) = (Self::default(b, element), b.is_present(given));
                let [no, yes] = [false, true].map(|truth| b.bool(truth));
                Self::Optional { array: given, absent: b.select(present, no, yes), default }
            }
        }
    }

    fn of_line(self, b: &mut Builder, line: &[Value], element: Type) -> Value {
        match self {
            Self::Scalar(value) => value,
            Self::Array(array) => {
                let value = b.load_element(array, line);
                as_chosen(b, value, element)
            }
            Self::Optional { array, absent, default } => {
                let read = |b: &mut Builder| Self::Array(array).of_line(b, line, element);
                b.choose(absent, chosen_type(element), |_| default, read)
            }
        }
    }
}

pub(super) fn end_off(b: &mut Builder, call: Call) -> Value {
    let shift = Shift::new(b, call, |_, amount, _| amount);
    let (element, given) = (shift.ty.element(), call.optional(b, "boundary"));
    let boundary = Boundary::prepare(b, given, element);
    if shift.is_copied_in_runs(b) {
        return shift.by_lines(b, |b, result, line| {
            let (amount, filler) = (shift.amount(b, line), boundary.of_line(b, line, element));
            shift.read_line(b, line, |b, from| {
                copy_and_fill(b, from, (result, line), [shift.count, amount], filler);
            });
        });
    }
    shift.as_elemental(b, |b, line, position| {
        let (amount, filler) = (shift.amount(b, line), boundary.of_line(b, line, element));
        let (position, one) = (b.convert(position, Type::I64), b.int(1, Type::I64));
        let position = b.add(position, amount);
        let ends =
            [("sge", one), ("sle", shift.count)].map(|(side, end)| b.compare(side, position, end));
        let within = b.and(ends[0], ends[1]);
        let read = |b: &mut Builder| {
            let value = shift.source(b, line, position);
            as_chosen(b, value, element)
        };
        b.choose(within, chosen_type(element), read, |_| filler)
    })
}

/// One line of EOSHIFT: a run of the elements that stay, and a run of the boundary value.
fn copy_and_fill(
    b: &mut Builder,
    from: &Line,
    to: (Value, &[Value]),
    [count, amount]: [Value; 2],
    filler: Value,
) {
    let zero = b.int(0, Type::I64);
    let (rightwards, negated) = (b.compare("slt", amount, zero), b.subtract(zero, amount));
    let (to_skips, from_skips) =
        (b.select(rightwards, negated, zero), b.select(rightwards, zero, amount));
    let (least, staying) = (b.subtract(zero, count), b.add(count, amount));
    let all_leave = b.compare("sgt", least, amount);
    let if_rightwards = b.select(all_leave, zero, staying);
    let (staying, all_leave) = (b.subtract(count, amount), b.compare("slt", count, amount));
    let if_leftwards = b.select(all_leave, zero, staying);
    let staying = b.select(rightwards, if_rightwards, if_leftwards);
    write_run(b, to, staying, Some(to_skips), |b, at| from.read(b, at, Some(from_skips)));
    let (filled, skipped) = (b.subtract(count, staying), b.select(rightwards, zero, staying));
    write_run(b, to, filled, Some(skipped), |_, _| filler);
}

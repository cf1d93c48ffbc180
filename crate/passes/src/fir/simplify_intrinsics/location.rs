//! MINLOC and MAXLOC without BACK, of a whole array or along the only dimension of a vector.

use firlab_abi::FirType;
use firlab_dialects::{arith, fir};
use firlab_ir::{Attr, Float, Type, TypeKind, Value};

use super::{Array, Call, described, flags_text, is_absent, is_integer_or_real, unconverted};
use crate::build::{Builder, Extreme};

struct Location {
    extreme: Extreme,
    /// The type of the elements, and the rank.
    array: (Type, usize),
    mask: Option<(Type, usize)>,
    coordinate: Type,
    /// With DIM, the result is a scalar.
    has_dim: bool,
}

pub(super) fn specialize(b: &mut Builder, call: &Call, extreme: Extreme) -> Option<()> {
    let &[result, array, _, .., mask, back] = &call.arguments[..] else { return None };
    let ((element, rank), has_dim) = (described(b, array)?, call.callee.ends_with("Dim"));
    let coordinate = unconverted(b, result)?.ty(b).element();
    let forwards = unconverted(b, back).unwrap_or(back).constant_int(b) == Some(0);
    let types_fit = is_integer_or_real(element) && coordinate.is_signless_int();
    if !(forwards && types_fit && (rank == 1 || rank > 1 && !has_dim)) {
        return None;
    }
    let mut location =
        Location { extreme, array: (element, rank), mask: None, coordinate, has_dim };
    let mut suffix = format!("x{rank}_");
    if !is_absent(b, mask) {
        let (logical, mask_rank) =
            described(b, mask).filter(|&(_, its)| its == 0 || its == rank)?;
        let &TypeKind::Logical(kind) = logical.kind() else { return None };
        suffix += &format!("Logical{kind}x{mask_rank}_");
        location.mask = Some((logical, mask_rank));
    }
    suffix += &format!("{coordinate}_");
    suffix.extend(has_dim.then(|| format!("{element}_")));
    suffix += &flags_text(b);
    call.redirect(b, &suffix, &[result, array, mask], |b, parameters| {
        location.build(b, parameters[0], parameters[1], parameters[2]);
        None
    });
    Some(())
}

impl Location {
    fn build(&self, b: &mut Builder, result: Value, array: Value, mask: Value) {
        let (element, rank) = self.array;
        let (found, zero) = (b.alloca(self.coordinate, "", &[], &[]), b.int(0, self.coordinate));
        let ty = Type::array(&[Some(rank as i64)], self.coordinate);
        let memory = fir::AllocMem::draft(Type::heap(ty), &[], &[])
            .attr("in_type", Attr::of_type(ty))
            .value(b);
        let extent = b.index(rank as u64);
        let shape = b.shape_from(&[extent]);
        let coordinates = Array(allocated(b, memory, Some(shape)));
        let each = self.mask.filter(|&(_, rank)| rank > 0).map(|its| Array::new(b, mask, its));
        for dim in 0..rank {
            let address = coordinate_address(b, coordinates, dim);
            b.store(zero, address);
        }
        let search = |b: &mut Builder| {
            let array = Array::new(b, array, self.array);
            b.store(zero, found);
            let initial = self.initial(b);
            array.fold(b, initial, |b, at, best| {
                let visit = |b: &mut Builder| self.visit(b, array, at, best, (found, coordinates));
                let Some(each) = each else { return visit(b) };
                let selected = each.read(b, at);
                let selected = b.to_bool(selected);
                b.choose(selected, element, visit, |_| best)
            })
        };
        if let Some((logical, 0)) = self.mask {
            let address = fir::BoxAddr::draft(Type::reference(logical), mask).value(b);
            let selected = b.load(address);
            let selected = b.to_bool(selected);
            b.choose(selected, element, search, |b| b.number(0, element));
        } else {
            search(b);
        }
        let heap = Type::heap(if self.has_dim { self.coordinate } else { ty });
        let (holder, memory) =
            (b.convert(result, Type::reference(Type::boxed(heap))), b.convert(memory, heap));
        let answer = if self.has_dim { allocated(b, memory, None) } else { coordinates.0 };
        b.store(answer, holder);
    }

    fn initial(&self, b: &mut Builder) -> Value {
        let far = if self.extreme == Extreme::Least { f64::INFINITY } else { f64::NEG_INFINITY };
        match self.array.0.as_float() {
            Some(kind) => b.real(Float::from_f64(far, kind)),
            None => b.opposite_limit(self.extreme, self.array.0),
        }
    }

    /// Notes where an element is if it is the first or the best. Gives the best value then.
    fn visit(
        &self,
        b: &mut Builder,
        array: Array,
        at: &[Value],
        best: Value,
        (found, coordinates): (Value, Array),
    ) -> Value {
        let (seen_any, element) = (b.load(found), array.read(b, at));
        let (beats, seen_any, yes) =
            (b.beats(self.extreme, element, best), b.to_bool(seen_any), b.bool(true));
        let is_first = b.binary::<arith::XOrI>(seen_any, yes);
        let wins = b.or(beats, is_first);
        let note = |b: &mut Builder| {
            let one = b.int(1, self.coordinate);
            b.store(one, found);
            for (dim, &offset) in at.iter().enumerate() {
                let (address, offset) =
                    (coordinate_address(b, coordinates, dim), b.convert(offset, self.coordinate));
                let position = b.add(offset, one);
                b.store(position, address);
            }
            element
        };
        b.choose(wins, self.array.0, note, |_| best)
    }
}

/// The descriptor of an allocatable that has this memory.
fn allocated(b: &mut Builder, memory: Value, shape: Option<Value>) -> Value {
    fir::Embox::draft(Type::boxed(memory.ty(b)), memory, shape, None, &[], None).value(b)
}

fn coordinate_address(b: &mut Builder, coordinates: Array, dim: usize) -> Value {
    let offset = b.index(dim as u64);
    coordinates.address(b, &[offset])
}

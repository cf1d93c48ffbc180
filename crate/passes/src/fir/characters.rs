//! `character-conversion`: a change of character kind becomes a loop.

use firlab_abi::FirType;
use firlab_dialects::{arith, fir};
use firlab_ir::{Handle, Result, Type};

use crate::build::Builder;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "character-conversion",
    title: "CharacterConversion",
    doc: "Turns each conversion between character kinds into a loop that widens or cuts each code.",
    options: &[],
    run,
};

fn run(cx: &mut Context) -> Result {
    cx.build_units(
        |def| def == fir::CharConvert::DEF,
        |b| {
            b.top_region().find(b).into_iter().for_each(|op| convert(b, op));
            Ok(())
        },
    )
}

fn convert(b: &mut Builder, op: fir::CharConvert) {
    b.begin(op, "to-loop");
    let (first, count) = (b.index(0), fir::Convert::draft(Type::INDEX, op.count(b)).value(b));
    let last = b.decrement(count);
    b.count(first, last, |b, offset| {
        let [(from, narrow), (to, wide)] = [op.from(b), op.to(b)].map(|string| {
            let kind = string.ty(b).element().as_char().map_or(1, |(kind, _)| kind);
            let code = Type::int(b.target.kinds.character_bits(kind));
            (b.convert(string, Type::reference(Type::array(&[None], code))), code)
        });
        let [from, to] = [(from, narrow), (to, wide)]
            .map(|(codes, ty)| b.coordinate(Type::reference(ty), codes, &[offset]));
        let code = b.load(from);
        let code = if narrow.int_width() < wide.int_width() {
            arith::ExtUI::draft(wide, code).value(b)
        } else {
            b.convert(code, wide)
        };
        b.store(code, to);
    });
    b.erase(op);
}

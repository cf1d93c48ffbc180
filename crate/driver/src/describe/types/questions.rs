//! Puts to a type the questions that `firlab-abi` answers.

use firlab_abi::{Attribute, FirType, Target, type_string};
use firlab_api::types::{Answer, Questions};
use firlab_ir::Type;

type Test = (&'static str, fn(Type) -> bool);

const SORT: &[Test] = &[
    ("reference", Type::is_ref),
    ("box", Type::is_box),
    ("address of a box", Type::is_box_address),
    ("aggregate", Type::is_aggregate),
    ("trivial", Type::is_trivial),
    ("C pointer", Type::is_c_ptr),
    ("passed by reference as it is", Type::is_pass_by_ref),
    ("volatile", Type::is_volatile),
];

const FORTRAN: &[Test] = &[
    ("pointer", Type::is_pointer),
    ("allocatable", Type::is_allocatable),
    ("polymorphic", Type::is_polymorphic),
    ("unlimited polymorphic", Type::is_unlimited_polymorphic),
    ("assumed type", Type::is_assumed_type),
    ("assumed shape", Type::is_assumed_shape),
    ("assumed rank", Type::is_assumed_rank),
];

const CONTENT: &[Test] = &[
    ("dynamic size", Type::has_dynamic_size),
    ("allocatable members", Type::has_allocatable_member),
    ("descriptor members", Type::has_descriptor_member),
    ("length parameters", Type::has_len_params),
    ("addendum", Type::has_addendum),
];

type Row = (&'static str, Option<Answer>);

fn memory(target: &Target, ty: Type) -> Vec<Row> {
    let text = |value: Option<String>| value.map(Answer::Text);
    let layout = target.layout(ty).ok();
    let code = target.type_code(ty.element());
    let code = code.map(|it| format!("{} ({})", it.0, it.c_name().unwrap_or_default()));
    let rank = if ty.is_assumed_rank() { "assumed".into() } else { ty.rank().to_string() };
    let element_size = target.size(ty.element()).ok().filter(|_| ty.element() != ty);
    vec![
        ("rank", text(Some(rank))),
        ("size", text(layout.map(|it| it.size.to_string()))),
        ("alignment", text(layout.map(|it| it.align.to_string()))),
        ("size of an element", text(element_size.map(|size| size.to_string()))),
        ("type code", text(code)),
        ("mangled", text(type_string(ty, &target.kinds, ""))),
    ]
}

/// Those of the types that differ from `ty`, each once.
fn others(ty: Type, related: &[(&'static str, Type)]) -> Vec<Row> {
    let row = |(at, &(name, other)): (usize, &(&'static str, Type))| {
        let is_new = other != ty && related[..at].iter().all(|earlier| earlier.1 != other);
        (name, is_new.then(|| Answer::Type(format!("{other:#}"))))
    };
    related.iter().enumerate().map(row).collect()
}

fn unwrapped(ty: Type) -> Vec<Row> {
    others(
        ty,
        &[
            ("element", ty.element()),
            ("without the reference", ty.unwrap_ref()),
            ("without references and boxes", ty.unwrap_refs_and_boxes()),
            ("without references and arrays", ty.unwrap_refs_and_arrays()),
            ("array or scalar", ty.element_or_array()),
            ("base address", ty.base_address().unwrap_or(ty)),
        ],
    )
}

fn same_box(ty: Type) -> Vec<Row> {
    if !ty.is_box() {
        return Vec::new();
    }
    others(
        ty,
        &[
            ("as a pointer", ty.with_attribute(Attribute::Pointer)),
            ("as an allocatable", ty.with_attribute(Attribute::Allocatable)),
            ("as neither", ty.with_attribute(Attribute::Other)),
            ("of a scalar", ty.with_rank(0)),
            ("of any extents", if ty.is_assumed_rank() { ty } else { ty.with_rank(ty.rank()) }),
            ("of assumed rank", ty.with_shape_of(Type::array(&[], Type::NONE))),
            ("of any element", ty.with_element(Type::NONE)),
        ],
    )
}

pub fn answers(target: &Target, ty: Type) -> Vec<Questions> {
    let tests = |tests: &[Test]| -> Vec<Row> {
        tests.iter().map(|&(name, test)| (name, Some(Answer::Holds(test(ty))))).collect()
    };
    let subjects = [
        ("In FIR", tests(SORT)),
        ("In Fortran", tests(FORTRAN)),
        ("It has", tests(CONTENT)),
        ("In memory", memory(target, ty)),
        ("Unwrapped", unwrapped(ty)),
        ("The same box", same_box(ty)),
    ];
    let questions = subjects.map(|(subject, rows)| Questions {
        subject: subject.into(),
        answers: rows.into_iter().filter_map(|(name, it)| Some((name.into(), it?))).collect(),
    });
    questions.into_iter().filter(|it| !it.answers.is_empty()).collect()
}

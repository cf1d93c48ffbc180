//! Printing and then parsing gives back what was printed, in custom and in generic form.

use std::fmt::Write;
use std::sync::Arc;

use firlab_dialects::{parse_type, registry};
use firlab_ir::{Attr, Float, FloatKind, Location, Module, NamedAttr, PrintOptions, Signedness};
use firlab_ir::{Source, Type, TypeKind, intern_list, intern_str, parse_attr};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn integer_type() -> impl Strategy<Value = Type> {
    let signs = vec![Signedness::Signless, Signedness::Signed, Signedness::Unsigned];
    (2..=128_u32, select(signs)).prop_map(|(width, sign)| Type::new(TypeKind::Int { width, sign }))
}

fn scalar_type() -> impl Strategy<Value = Type> {
    let float = || select(&FloatKind::ALL).prop_map(Type::float);
    prop_oneof![
        integer_type(),
        float(),
        float().prop_map(Type::complex),
        select(vec![1, 2, 4, 8]).prop_map(Type::logical),
        (select(vec![1, 2, 4]), proptest::option::of(0..99_i64))
            .prop_map(|(kind, len)| Type::character(kind, len)),
    ]
}

fn any_type() -> impl Strategy<Value = Type> {
    let extents = || vec(proptest::option::of(0..1000_i64), 0..4);
    let data = || {
        (scalar_type(), extents(), any::<bool>()).prop_map(|(element, shape, is_array)| {
            if is_array { Type::array(&shape, element) } else { element }
        })
    };
    let leaf = prop_oneof![
        data(),
        data().prop_map(Type::reference),
        data().prop_map(|ty| Type::boxed(Type::heap(ty))),
        data().prop_map(|ty| Type::new(TypeKind::Box {
            of: Type::pointer(ty),
            polymorphic: false,
            volatile: true
        })),
        (extents(), scalar_type(), any::<bool>())
            .prop_map(|(shape, ty, open)| Type::expr(&shape, ty, open)),
        (1..16_u32).prop_map(|rank| Type::new(TypeKind::ShapeShift(rank))),
        select(vec![Type::INDEX, Type::NONE, Type::FIELD, Type::LLVM_PTR, Type::class(Type::NONE)]),
    ];
    leaf.prop_recursive(3, 40, 4, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..20).prop_map(|members| Type::tuple(&members)),
            (vec(inner.clone(), 0..3), vec(inner, 0..3))
                .prop_map(|(from, to)| Type::function(&from, &to)),
        ]
    })
}

fn name() -> impl Strategy<Value = &'static str> {
    "[a-c_.$0 \"\\\\é\n]{1,5}".prop_map(|name| intern_str(&name))
}

fn any_attr() -> impl Strategy<Value = Attr> {
    // As in MLIR, a decimal literal is read as an `f64`, so wider values do not all read back.
    let float = (select(&FloatKind::ALL[..4]), any::<u128>())
        .prop_map(|(kind, bits)| Attr::float(Float { kind, bits: bits >> (128 - kind.bits()) }));
    let leaf = prop_oneof![
        any::<bool>().prop_map(Attr::bool),
        (any::<i128>(), integer_type()).prop_map(|(value, ty)| Attr::int(value, ty)),
        float,
        vec(any::<u8>(), 0..9).prop_map(Attr::string),
        name().prop_map(Attr::symbol),
        any_type().prop_map(Attr::of_type),
        vec(any::<i64>(), 0..4).prop_map(|items| Attr::dense_array(Type::I64, &items)),
        vec(any::<u32>(), 1..120).prop_map(|items| {
            Attr::dense(Type::vector(items.len(), Type::I32), items.into_iter().map(u128::from))
        }),
        (name(), any::<(u16, u16)>()).prop_map(|(name, (line, column))| {
            let (name, start) = (intern_list(name.as_bytes()), (line.into(), column.into()));
            Attr::location(Location::File { name, start, end: start })
        }),
    ];
    leaf.prop_recursive(3, 20, 4, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..4).prop_map(|items| Attr::array(&items)),
            btree_map(name(), inner, 0..4).prop_map(|entries| {
                Attr::dict(&mut Vec::from_iter(
                    entries.into_iter().map(|(name, value)| NamedAttr { name, value }),
                ))
            }),
        ]
    })
}

#[derive(Clone, Debug)]
enum Statement {
    Constant(i32),
    Add(Index, Index),
    Call(Index, Type, Attr),
    Record(Type),
    If(Vec<Statement>, Vec<Statement>),
    Loop(Index, Vec<Statement>),
}

fn statements() -> impl Strategy<Value = Vec<Statement>> {
    let simple = prop_oneof![
        any::<i32>().prop_map(Statement::Constant),
        any::<(Index, Index)>().prop_map(|(left, right)| Statement::Add(left, right)),
        (any::<Index>(), any_type(), any_attr())
            .prop_map(|(value, ty, attr)| Statement::Call(value, ty, attr)),
        scalar_type().prop_map(Statement::Record),
    ];
    let nested = simple.prop_recursive(3, 20, 3, |inner| {
        let body = || vec(inner.clone(), 0..3);
        prop_oneof![
            (body(), body()).prop_map(|(then, otherwise)| Statement::If(then, otherwise)),
            (any::<Index>(), body()).prop_map(|(start, body)| Statement::Loop(start, body)),
        ]
    });
    vec(nested, 0..5)
}

/// Writes statements that may use the `i32` values in `visible`, and gives the last such value.
fn write(text: &mut String, statements: &[Statement], mut visible: Vec<String>) -> String {
    for statement in statements {
        let (new, pick) =
            (format!("%v{}", text.len()), |index: &Index| index.get(&visible).clone());
        _ = match statement {
            Statement::Constant(value) => writeln!(text, "{new} = arith.constant {value} : i32"),
            Statement::Add(left, right) => {
                writeln!(text, "{new} = arith.addi {}, {} : i32", pick(left), pick(right))
            }
            Statement::Call(value, ty, attr) => {
                writeln!(
                    text,
                    "{new}, {new}.b = fir.call @g({}) {{x = {attr}}} : (i32) -> (i32, {ty})",
                    pick(value)
                )
            }
            Statement::Record(ty) => {
                let name = format!("!fir.type<t{}", text.len());
                let record = format!("{name}{{a:{ty},next:!fir.ptr<{name}>>}}>");
                writeln!(text, "{new}, {new}.b = fir.call @g() : () -> (i32, {record})")
            }
            Statement::If(then, otherwise) => {
                _ = writeln!(text, "{new} = fir.if %go -> (i32) {{");
                let last = write(text, then, visible.clone());
                _ = writeln!(text, "fir.result {last} : i32\n}} else {{");
                let last = write(text, otherwise, visible.clone());
                writeln!(text, "fir.result {last} : i32\n}}")
            }
            Statement::Loop(start, body) => {
                let carried = format!("iter_args({new}.x = {}) -> (i32)", pick(start));
                _ = writeln!(text, "{new} = fir.do_loop {new}.i = %n to %n step %n {carried} {{");
                let last = write(text, body, [&visible[..], &[format!("{new}.x")]].concat());
                writeln!(text, "fir.result {last} : i32\n}}")
            }
        };
        visible.push(new);
    }
    visible.pop().unwrap()
}

fn module_text() -> impl Strategy<Value = String> {
    vec((statements(), statements()), 1..3).prop_map(|functions| {
        let mut text = String::new();
        for (index, (entry, exit)) in functions.iter().enumerate() {
            _ = writeln!(text, "func.func @f{index}(%x: i32, %n: index, %go: i1) -> i32 {{");
            let last = write(&mut text, entry, vec!["%x".into()]);
            _ = writeln!(
                text,
                "cf.cond_br %go, ^exit({last} : i32), ^exit(%x : i32)\n^exit(%y: i32):"
            );
            let last = write(&mut text, exit, vec![last, "%y".into()]);
            _ = writeln!(text, "return {last} : i32\n}}");
        }
        text
    })
}

fn read(text: &str) -> Module {
    let module = firlab_dialects::parse(Arc::new(Source::new("input", text)), &Default::default());
    module.and_then(|module| module.verify(&Default::default()).map(|()| module)).expect(text)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_type_reads_back(ty in any_type()) {
        prop_assert_eq!(parse_type(&ty.to_string()), Ok(ty));
    }

    #[test]
    fn an_attribute_reads_back(attr in any_attr()) {
        prop_assert_eq!(parse_attr(&attr.to_string(), registry()), Ok(attr));
    }

    #[test]
    fn a_module_reads_back(text in module_text(), (generic, local_scope) in any::<(bool, bool)>()) {
        // A loop's custom form has no place for the locations of its arguments.
        let full = PrintOptions { generic: true, locations: generic, ..PrintOptions::default() };
        let module = read(&text);
        let printed = firlab_ir::print(&module, &PrintOptions { generic, local_scope, ..full });
        prop_assert_eq!(firlab_ir::print(&read(&printed), &full), firlab_ir::print(&module, &full));
    }
}

//! Expected values are what Flang 22.1.8 and its runtime give on x86-64 Linux.

use firlab_abi::descriptor::{Addendum, Field, Format, OLD_VERSION};
use firlab_abi::names::{self, Name};
use firlab_abi::*;
use firlab_ir::{FloatKind, Record, RecordBody, Type, TypeKind};

fn record(name: &str, members: impl FnOnce(Type) -> Vec<Type>) -> Type {
    let record = Record::declare(name);
    let ty = Type::new(TypeKind::Record(record));
    let fields = members(ty).into_iter().map(|ty| firlab_ir::Field { name: "x", ty }).collect();
    record.define(RecordBody { fields, ..RecordBody::default() });
    ty
}

fn allocatable(element: Type) -> Type {
    Type::boxed(Type::heap(Type::array(&[None], element)))
}

#[test]
fn types_unwrap_and_rewrap() {
    let variable = Type::reference(allocatable(Type::F32));
    assert_eq!((variable.rank(), variable.element()), (1, Type::F32));
    assert!(variable.is_allocatable() && !variable.is_pointer() && variable.is_variable());
    assert!(!variable.is_array_object() && variable.unwrap_ref().is_numerical_array_object());
    assert_eq!(variable.with_element(Type::I8), Type::reference(allocatable(Type::I8)));
    assert_eq!(variable.with_rank(0), Type::reference(Type::boxed(Type::heap(Type::F32))));
    assert!(variable.unwrap_ref().with_attribute(Attribute::Other).is_assumed_shape());
    let any = variable.with_element(Type::NONE).with_polymorphism(true);
    assert!(any.is_class_star() && any.has_addendum() && !any.is_assumed_type());
    assert!(variable.with_shape_of(Type::array(&[], Type::I8)).is_assumed_rank());
    assert!(variable.with_volatility(true).with_rank(2).is_volatile());
}

#[test]
fn members_are_searched_in_place_only() {
    let inner = record("inner", |_| vec![allocatable(Type::F32)]);
    let outer = record("outer", |_| vec![Type::array(&[Some(2)], inner)]);
    let list = record("list", |list| vec![Type::boxed(Type::pointer(list)), Type::pointer(outer)]);
    assert!(outer.has_allocatable_member() && !outer.has_dynamic_size());
    assert!(list.has_descriptor_member() && !list.has_allocatable_member());
    let path = [PathStep::Field("x"), PathStep::Dynamic, PathStep::Constant(0)];
    assert_eq!(outer.follow(path), Some(allocatable(Type::F32)));
    assert_eq!(outer.follow([PathStep::Constant(1)]), None);
}

#[test]
fn every_kind_has_a_code_that_leads_back_to_it() {
    let target = Target::default();
    for category in Category::ALL.into_iter().filter(|&category| category != Category::Derived) {
        for kind in category.kinds() {
            let ty = target.intrinsic_type(category, kind).unwrap();
            let code = target.type_code(ty).unwrap();
            assert_eq!(code.category_and_kind(), Some((category, kind)));
            assert_eq!(target.size(ty), Ok(code.min_elem_len()));
        }
    }
    let lengths: Vec<_> = TypeCode::all().map(TypeCode::min_elem_len).collect();
    let established = [
        0, 1, 2, 4, 8, 8, 8, 1, 2, 4, 8, 16, 1, 2, 4, 8, 16, 1, 8, 8, 8, 16, 8, 8, 8, 2, 2, 4, 8,
        16, 16, 16, 4, 4, 8, 16, 32, 32, 32, 1, 1, 8, 0, 2, 4, 1, 2, 4, 8, 16,
    ];
    assert_eq!(lengths, established);
}

#[test]
fn records_are_padded() {
    let target = Target::default();
    let ty = record("t", |t| vec![Type::I8, Type::float(FloatKind::F80), allocatable(t), Type::I8]);
    let found = target.record_layout(ty).unwrap();
    assert_eq!(found.offsets, [0, 16, 32, 96]);
    assert_eq!(found.layout, Layout { size: 112, align: 16 });
}

#[test]
fn impossible_sizes_are_errors() {
    let size = |ty| Target::default().size(ty);
    let huge = Some(1 << 40);
    assert_eq!(size(Type::array(&[huge, huge], Type::I8)), Err(LayoutError::Overflow));
    assert_eq!(size(Type::array(&[huge, huge, Some(0)], Type::I8)), Ok(0));
    assert_eq!(size(Type::character(1, None)), Err(LayoutError::Dynamic));
    let endless = record("t", |t| vec![t, t]);
    assert_eq!(size(endless), Err(LayoutError::Recursive));
    assert!(!endless.has_dynamic_size());
}

#[test]
fn the_kind_map_and_data_layout_apply() {
    let target = Target::parse("l3:64,r5:Double", "i8", "e-i64:32").unwrap();
    assert_eq!(target.layout(Type::logical(3)), Ok(Layout { size: 8, align: 4 }));
    assert_eq!(target.type_code(Type::logical(3)), Some(TypeCode(15)));
    assert_eq!(target.kinds.real(5), Some(FloatKind::F64));
    assert_eq!(target.kinds.default_kind(Category::Integer), 8);
    for (map, defaults, layout) in
        [("é:1", "", ""), ("", "z4", ""), ("", "", "E"), ("", "", "i8:0")]
    {
        assert!(Target::parse(map, defaults, layout).is_err());
    }
}

#[test]
fn type_strings() {
    let text = |ty| type_string(ty, &KindMap::default(), "p").unwrap();
    assert_eq!(text(allocatable(Type::complex(Type::F64))), "p_box_heap_Uxz64");
    assert_eq!(text(Type::character(4, Some(5))), "p_c32x5");
    assert_eq!(text(Type::new(TypeKind::BoxChar(1))), "p_boxchar_c8xU");
    assert_eq!(text(Type::class(record("_QMmTt", |_| vec![]))), "p_class_rec__QMmTt");
}

#[test]
fn names_round_trip() {
    for (symbol, plain) in [
        ("_QMmodPproc", "mod::proc"),
        ("_QFFiEy", "i::y"),
        ("_QMmFsB1ECpp", "m::s::pp"),
        ("_QMmSsmFqPin", "m::sm::q::in"),
        ("_QMmTtKN4K8", "m::t(-4,8)"),
        ("_QMmEXdtXt", "m::XdtXt"),
        ("_QCblk", "/blk/"),
        ("_QQclX6E6C00", "clX6E6C00"),
    ] {
        assert_eq!(names::demangle(symbol), plain);
        assert_eq!(Name::parse(symbol).unwrap().mangle(), symbol);
    }
    for other in ["malloc", "_Q", "_QMm", "_QBxEy", "_QTtK", "_QPaZ"] {
        assert_eq!(names::demangle(other), other);
    }
    assert_eq!(names::type_descriptor("_QMmTtKN4UnboxProc").unwrap(), "_QMmE.dt.t.-4");
}

fn matrix() -> Descriptor {
    let dim = |extent, stride| Dim { lower_bound: 1, extent, stride };
    Descriptor {
        base_addr: 0x1000,
        dims: [dim(3, 72), dim(4, -240)].into_iter().collect(),
        ..Descriptor::new(TypeCode(28), 8, Attribute::Pointer)
    }
}

#[test]
fn descriptors_round_trip() {
    let addendum = Some(Addendum { derived_type: 0x2000, len_params: [7].into() });
    let descriptor = Descriptor { addendum, allocator: 2, type_code: TypeCode::OTHER, ..matrix() };
    let bytes = descriptor.encode();
    assert_eq!(bytes[16..24], [0x4f, 0xd9, 0x34, 0x01, 2, 0xff, 1, 5]);
    assert_eq!(bytes.len() as u64, Format { rank: 2, addendum: Some(0) }.size());
    assert_eq!(Descriptor::decode(&bytes), Some(descriptor));
    assert_eq!(Descriptor::check_bytes(&bytes), []);
}

#[test]
fn faults_are_found_in_their_field() {
    let check = |change: fn(&mut Descriptor), field, severity, text: &str| {
        let mut descriptor = matrix();
        change(&mut descriptor);
        let found = Descriptor::check_bytes(&descriptor.encode()).remove(0);
        assert_eq!((found.field, found.severity), (Some(field), severity));
        assert!(found.message.contains(text), "{}", found.message);
    };
    check(|d| d.version = 1, Field::Version, Severity::Error, "gfortran");
    check(|d| d.version = OLD_VERSION, Field::Version, Severity::Note, "Flang 19");
    check(|d| d.elem_len = 4, Field::ElemLen, Severity::Error, "has 8 bytes");
    check(|d| d.type_code = TypeCode(77), Field::Type, Severity::Error, "no type code");
    check(|d| d.dims[0].stride = 1, Field::Stride(0), Severity::Error, "counts bytes");
    check(|d| d.dims[1].extent = -3, Field::Extent(1), Severity::Error, "is -3");
    check(|d| d.attribute = 2, Field::Attribute, Severity::Error, "contiguous");
    check(|d| d.dims.resize(16, Dim::default()), Field::Rank, Severity::Error, "greatest");
    let unpadded = |d: &mut Descriptor| (d.type_code, d.elem_len) = (TypeCode(29), 10);
    check(unpadded, Field::ElemLen, Severity::Warning, "Early Flang");
}

#[test]
fn bytes_cut_anywhere_are_reported() {
    let bytes = matrix().encode();
    for cut in 1..bytes.len() {
        assert_eq!(Descriptor::check_bytes(&bytes[..cut])[0].severity, Severity::Error);
        assert_eq!(Descriptor::check_bytes(&bytes[cut..])[0].severity, Severity::Error);
    }
}

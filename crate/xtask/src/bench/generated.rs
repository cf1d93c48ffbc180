//! Modules of any size, each of which grows in one direction. No pass can remove their work.

/// A text in pieces. It is never held whole, since a child's peak memory starts at its parent's.
type Text = Box<dyn Iterator<Item = String>>;

pub struct Shape {
    pub name: &'static str,
    /// How many the smaller module has.
    pub count: usize,
    pub make: fn(usize) -> Text,
}

pub const SHAPES: &[Shape] = &[
    Shape { name: "ops", count: 20_000, make: ops },
    Shape { name: "blocks", count: 1_000, make: blocks },
    Shape { name: "memory accesses", count: 4_000, make: accesses },
    Shape { name: "array statements", count: 500, make: statements },
    Shape { name: "functions", count: 500, make: functions },
];

const ARRAY: &str = "!fir.ref<!fir.array<100xi32>>";
const VALUE: &str = "!hlfir.expr<100xi32>";

fn repeat(count: usize, each: impl Fn(usize, usize) -> String + 'static) -> Text {
    Box::new((0..count).map(move |index| each(index, index + 1)))
}

/// A subroutine with the arrays `%a` and `%b`, the scalar `%x`, and its value `%v0`.
fn subroutine(name: &str, body: impl IntoIterator<Item = String> + 'static) -> Text {
    let array = |array| {
        format!(
            "%{array}:2 = hlfir.declare %{array}_(%shape) dummy_scope %scope {{uniq_name = \"_QF{name}E{array}\"}} \
             : ({ARRAY}, !fir.shape<1>, !fir.dscope) -> ({ARRAY}, {ARRAY})\n"
        )
    };
    let head = format!(
        "func.func @_QP{name}(%a_: {ARRAY}, %b_: {ARRAY}, %x: !fir.ref<i32>) {{
         %scope = fir.dummy_scope : !fir.dscope
         %size = arith.constant 100 : index
         %shape = fir.shape %size : (index) -> !fir.shape<1>
         {}{}%v0 = fir.load %x : !fir.ref<i32>\n",
        array("a"),
        array("b")
    );
    Box::new([head].into_iter().chain(body).chain(["return\n}\n".into()]))
}

/// A chain of arithmetic, with constants to gather and subexpressions to share.
fn ops(count: usize) -> Text {
    let link = |i, next| {
        format!(
            "%c{i} = arith.constant {} : i32
             %p{i} = arith.muli %v{i}, %c{i} : i32
             %q{i} = arith.muli %v{i}, %c{i} : i32
             %v{next} = arith.addi %p{i}, %q{i} : i32\n",
            i / 2 + 2
        )
    };
    let links = count / 4;
    let store = format!("fir.store %v{links} to %x : !fir.ref<i32>\n");
    subroutine("ops", repeat(links, link).chain([store]))
}

/// Branches that skip a store or go back half the way, as GO TO does, between `fir.if`s.
fn blocks(count: usize) -> Text {
    let four_blocks = |i: usize, next| {
        format!(
            "%v{next} = fir.load %x : !fir.ref<i32>
             %t{i} = arith.cmpi slt, %v{i}, %v{next} : i32
             cf.cond_br %t{i}, ^store{i}, ^join{i}
             ^store{i}:
             fir.store %v{i} to %x : !fir.ref<i32>
             %u{i} = arith.cmpi eq, %v0, %v{next} : i32
             cf.cond_br %u{i}, ^join{}, ^join{i}
             ^join{i}:
             fir.if %t{i} {{
             fir.store %v{next} to %x : !fir.ref<i32>
             }}\n",
            i / 2
        )
    };
    subroutine("blocks", repeat(count / 4, four_blocks))
}

/// Loads and stores of elements, all in one block.
fn accesses(count: usize) -> Text {
    let load_and_store = |i: usize, next| {
        let (from, to) = if i.is_multiple_of(2) { ("a", "b") } else { ("b", "a") };
        format!(
            "%i{i} = fir.convert %v{i} : (i32) -> i64
             %from{i} = hlfir.designate %{from}#0 (%i{i}) : ({ARRAY}, i64) -> !fir.ref<i32>
             %v{next} = fir.load %from{i} : !fir.ref<i32>
             %to{i} = hlfir.designate %{to}#0 (%i{i}) : ({ARRAY}, i64) -> !fir.ref<i32>
             hlfir.assign %v{next} to %to{i} : i32, !fir.ref<i32>\n"
        )
    };
    subroutine("accesses", repeat(count / 2, load_and_store))
}

/// `a = b * x`
fn statement(i: usize) -> String {
    format!(
        "%e{i} = hlfir.elemental %shape unordered : (!fir.shape<1>) -> {VALUE} {{
         ^bb0(%i: index):
         %from = hlfir.designate %b#0 (%i) : ({ARRAY}, index) -> !fir.ref<i32>
         %element = fir.load %from : !fir.ref<i32>
         %product = arith.muli %element, %v0 : i32
         hlfir.yield_element %product : i32
         }}
         hlfir.assign %e{i} to %a#0 : {VALUE}, {ARRAY}
         hlfir.destroy %e{i} : {VALUE}\n"
    )
}

fn statements(count: usize) -> Text {
    subroutine("statements", repeat(count, |i, _| statement(i)))
}

/// Each calls the next, and the last the first.
fn functions(count: usize) -> Text {
    repeat(count, move |i, next| {
        let call = format!(
            "fir.call @_QPf{}(%b#0, %a#0, %x) : ({ARRAY}, {ARRAY}, !fir.ref<i32>) -> ()\n",
            next % count
        );
        subroutine(&format!("f{i}"), [statement(0), call]).collect()
    })
}

//! Functions and globals, and the library functions that lowered ops call.

use firlab_abi::FirType;
use firlab_dialects::llvm::{self, FunctionType, tbaa};
use firlab_dialects::{cuf, fir, func, gpu};
use firlab_ir::{Attr, Block, Draft, NamedAttr, Op, Piece, Result, Type, Value};

use super::device::SHARED_SPACE;
use super::{Lowering, rules};
use crate::comdats;

rules! {
    func::Func => |l, op| function(l, *op),
    fir::Global => global,
    fir::HasValue => |l, op| {
        llvm::Return::draft(Some(l.operand(op, 0))).insert(l);
        Ok(())
    },
    fir::TypeInfo => |_, _| Ok(()),
    fir::Local => |_, _| Ok(()),
    fir::DeclareReduction => |_, _| Ok(()),
    fir::UseStmt => |_, _| Ok(()),
}

const TOUCHES_NOTHING: &str = "<other = none, argMem = none, inaccessibleMem = none, \
                               errnoMem = none, targetMem0 = none, targetMem1 = none>";

/// The function being lowered.
pub struct Function {
    pub entry: Block,
    /// The alias tags for any access, for data and for descriptors, if tags are wanted.
    tags: Option<[Attr; 3]>,
}

impl Lowering<'_, '_> {
    pub fn descriptor_tag(&self) -> Option<Attr> {
        Some(self.function.as_ref()?.tags?[2])
    }

    /// The tag for reading or writing a value of this type.
    pub fn data_tag(&self, ty: Type) -> Option<Attr> {
        Some(self.function.as_ref()?.tags?[usize::from(!ty.has_descriptor_member())])
    }

    /// The head of a function that the module gets from the lowering.
    pub fn function_draft(
        &mut self,
        name: &str,
        ty: FunctionType,
        linkage: Attr,
    ) -> Draft<llvm::Func> {
        let draft =
            llvm::Func::draft().attr("sym_name", Attr::string(name)).attr("linkage", linkage);
        let draft = draft.attr("unnamed_addr", Attr::int(0, Type::I64));
        draft.attr("function_type", Attr::of_type(ty.ty()))
    }

    /// A call of the C library, which is declared unless the program has done so.
    pub fn call_library(
        &mut self,
        name: &str,
        ty: FunctionType,
        arguments: &[Value],
    ) -> Draft<llvm::Call> {
        let is_maths = ty.result.is_some_and(Type::is_real);
        let own = self
            .symbols
            .get(name)
            .map(|(ir, op)| op.cast::<func::Func>(ir).map(|op| op.signature(ir)));
        let fits = match own {
            Some(Some((inputs, results))) => {
                self.function_type(inputs, results).is_ok_and(|own| own == ty)
            }
            Some(None) => true,
            None => {
                let mut draft = self.function_draft(name, ty, llvm::LINKAGES.named("external"));
                if is_maths {
                    let effects =
                        Attr::opaque("#llvm.memory_effects", &[Piece::Text(TOUCHES_NOTHING)]);
                    draft = draft
                        .attr("memory_effects", effects)
                        .attr("sym_visibility", Attr::string("private"));
                }
                self.define(name, |b| _ = draft.insert(b));
                true
            }
        };
        if fits {
            return llvm::Call::draft(ty.result, arguments, &[]).attr("callee", Attr::symbol(name));
        }
        let target = self.address_of(Attr::symbol(name));
        llvm::Call::draft(ty.result, &[&[target], arguments].concat(), &[])
    }

    /// The address of a new constant with these bytes.
    pub fn message(&mut self, text: &[u8]) -> Value {
        let (name, len) = (format!("assert_msg_{}", self.shared.messages), text.len() as u64);
        self.shared.messages += 1;
        let ty = Type::new(firlab_ir::TypeKind::LlvmArray { len, element: Type::I8 });
        let draft = llvm::Global::draft()
            .attr("sym_name", Attr::string(&name))
            .attr("global_type", Attr::of_type(ty))
            .attr("linkage", llvm::LINKAGES.named("private"))
            .attr("constant", Attr::UNIT)
            .attr("value", Attr::string(text));
        self.define(&name, |b| _ = draft.insert(b));
        self.address_of(Attr::symbol(&name))
    }

    /// The attributes of arguments or results, with LLVM's types in those that name one.
    pub fn parameter_attrs(&mut self, list: Option<Attr>) -> Result<Option<Attr>> {
        let Some(list) = list.and_then(Attr::as_array) else { return Ok(None) };
        let mut converted = Vec::with_capacity(list.len());
        for &attrs in list {
            let mut entries = attrs.as_dict().unwrap_or_default().to_vec();
            let mut changed = false;
            for NamedAttr { name, value } in &mut entries {
                if let Some(ty) = value.as_type().filter(|_| name.starts_with("llvm.")) {
                    (*value, changed) = (Attr::of_type(self.stored_type(ty)?), true);
                }
            }
            converted.push(if changed { Attr::dict(&mut entries) } else { attrs });
        }
        Ok(Some(Attr::array(&converted)))
    }
}

/// A `func.func` or a `gpu.func`.
pub fn function(l: &mut Lowering, op: Op) -> Result {
    let signature = op.attr(l, "function_type").and_then(|ty| ty.as_type()?.as_function());
    let (name, (inputs, results)) =
        (op.symbol_name(l).unwrap_or_default(), signature.unwrap_or_default());
    let mut ty = l.function_type(inputs, results)?;
    ty.variadic = op.attr(l, "func.varargs").and_then(Attr::as_bool) == Some(true);
    let linkage = op.attr(l, "llvm.linkage").unwrap_or(llvm::LINKAGES.named("external"));
    let mut draft = l.function_draft(name, ty, linkage);
    for NamedAttr { name, value } in op.attrs(l).to_vec() {
        draft = match name {
            "function_type" | "llvm.linkage" | "func.varargs" | "workgroup_attributions" => draft,
            gpu::KERNEL => draft.attr(name, value).attr("nvvm.kernel", value),
            "res_attrs" if results.len() > 1 => draft,
            "arg_attrs" | "res_attrs" => draft.attr(name, l.parameter_attrs(Some(value))?),
            _ => draft.attr(name, value),
        };
    }
    let body = draft.insert(l).body(l);
    let old = op.regions(l)[0];
    l.move_blocks(old, body, None);
    let tags = l.shared.tags_accesses.then(|| {
        let own_name = op.attr(l, "fir.internal_name").and_then(Attr::as_str).unwrap_or(name);
        let any = tbaa::any_access(own_name, 0);
        [any, tbaa::child(any, tbaa::ANY_DATA), tbaa::child(any, "descriptor member")]
            .map(tbaa::tags)
    });
    l.function = body.entry(l).map(|entry| Function { entry, tags });
    l.lower_region(body)?;
    l.function = None;
    Ok(())
}

fn global(l: &mut Lowering, op: fir::Global) -> Result {
    let (name, ty) =
        (op.symbol_name(l).unwrap_or_default(), op.ty(l).as_type().unwrap_or(Type::NONE));
    l.fixed_size(ty)?;
    let linkage = op.linkage(l).and_then(Attr::as_str).and_then(|name| llvm::LINKAGES.value(name));
    let linkage = llvm::LINKAGES.attr(linkage.unwrap_or(0));
    let comdat = comdats::selector(name, linkage).filter(|_| l.device.is_none());
    l.shared.comdats.extend(comdat.map(|_| name));
    let place = op.data_attr(l.b);
    let space = cuf::DATA.holds(place, "shared").then(|| Attr::int(SHARED_SPACE, Type::I32));
    let mut draft = llvm::Global::draft()
        .attr("global_type", Attr::of_type(l.stored_type(ty)?))
        .attr("linkage", linkage)
        .attr("comdat", comdat)
        .attr("addr_space", space)
        .attr(cuf::DATA_ATTR_NAME, place)
        .attr("value", op.initial(l));
    for &NamedAttr { name, value } in op.attrs(l) {
        if !matches!(name, "symref" | "type" | "initVal" | "target" | "linkName" | "data_attr") {
            draft = draft.attr(name, value);
        }
    }
    let (body, old) = (draft.insert(l).initializer(l), op.region(l));
    l.move_blocks(old, body, None);
    l.lower_region(body)
}

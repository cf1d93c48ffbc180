//! One instruction for each op, except for calls.

use firlab_dialects::llvm::{self, GepIndex};
use firlab_ir::{Attr, EnumDef, Op, Result, Type, TypeKind, Value};

use super::constants::Constant;
use super::functions::Body;
use super::spelling::Spell;
use super::untranslatable;

/// In LLVM's order.
const FASTMATH: [(u32, &str); 7] = [
    (64, " reassoc"),
    (1, " nnan"),
    (2, " ninf"),
    (4, " nsz"),
    (8, " arcp"),
    (16, " contract"),
    (32, " afn"),
];

/// Whether an instruction that gives this type may have fast-math flags.
pub fn is_floating(ty: Type) -> bool {
    match *ty.kind() {
        TypeKind::LlvmArray { element, .. } => is_floating(element),
        TypeKind::LlvmStruct { fields: [first, rest @ ..], .. } => {
            first.lane().as_float().is_some() && rest.iter().all(|other| other == first)
        }
        _ => ty.lane().as_float().is_some(),
    }
}

impl Body<'_> {
    pub fn instruction(&mut self, op: Op) -> Result {
        let ir = self.ir;
        let name = op.def(ir).name.strip_prefix("llvm.").ok_or_else(|| untranslatable(ir, op))?;
        let (operands, result) = (op.operands(ir), || op.result(ir).ty(ir));
        match name {
            "add" | "sub" | "mul" | "shl" | "sdiv" | "udiv" | "ashr" | "lshr" | "srem" | "urem"
            | "and" | "or" | "xor" | "fadd" | "fsub" | "fmul" | "fdiv" | "frem" => {
                self.put(name).flags(op).put(" ").pair(operands)
            }
            "trunc" | "zext" | "sext" | "fpext" | "fptrunc" | "sitofp" | "uitofp" | "fptosi"
            | "fptoui" | "ptrtoint" | "inttoptr" | "bitcast" | "addrspacecast" => {
                self.put(name).flags(op).put(" ").typed(operands[0]).put(" to ").ty(result())
            }
            "icmp" => self
                .put("icmp")
                .case(op, "predicate", &llvm::INT_PREDICATES)
                .put(" ")
                .pair(operands),
            "fcmp" => {
                self.put("fcmp").flags(op).case(op, "predicate", &llvm::FLOAT_PREDICATES);
                self.put(" ").pair(operands)
            }
            "select" if !is_floating(result()) => self.put("select ").typed_list(operands),
            "select" | "fneg" | "freeze" | "extractelement" | "insertelement" => {
                self.put(name).flags(op).put(" ").typed_list(operands)
            }
            "extractvalue" | "insertvalue" => {
                let path = op.attr(ir, "position").and_then(Attr::as_dense_array);
                self.put(name).put(" ").typed_list(operands);
                path.unwrap_or_default().iter().fold(self, |body, &at| body.put(", ").number(at))
            }
            "getelementptr" => self.address(op),
            "alloca" => self.alloca(op),
            "load" | "store" | "atomicrmw" | "cmpxchg" | "fence" => return self.access(op, name),
            "br" | "cond_br" | "switch" => return self.branch(op),
            "return" if operands.is_empty() => self.put("ret void"),
            "return" => self.put("ret ").typed(operands[0]),
            "unreachable" => self.put(name),
            "mlir.constant" => return Err(op.error(ir, "has a value that does not fit its type")),
            _ => return self.call(op, name),
        };
        Ok(())
    }

    fn pair(&mut self, operands: &[Value]) -> &mut Self {
        self.typed(operands[0]).put(", ").value(operands[1])
    }

    /// A case of an enumeration. MLIR puts `_` before those that C++ reserves.
    fn case(&mut self, op: Op, key: &str, def: &EnumDef) -> &mut Self {
        let name = op.attr(self.ir, key).map_or("", |attr| llvm::case_name(def, attr));
        self.put(" ").put(name.trim_start_matches('_'))
    }

    pub fn flags(&mut self, op: Op) -> &mut Self {
        for attr in op.attrs(self.ir) {
            let bits = || attr.value.as_int().unwrap_or(0);
            match attr.name {
                "overflowFlags" => {
                    self.put_if(bits() & 2 != 0, " nuw").put_if(bits() & 1 != 0, " nsw")
                }
                "fastmathFlags" => match llvm::FASTMATH_FLAGS.read(attr.value).unwrap_or(0) {
                    127 => self.put(" fast"),
                    set => FASTMATH
                        .iter()
                        .fold(&mut *self, |b, (bit, word)| b.put_if(set & bit != 0, word)),
                },
                "isExact" => self.put(" exact"),
                "isDisjoint" => self.put(" disjoint"),
                "nonNeg" => self.put(" nneg"),
                _ => continue,
            };
        }
        self
    }

    fn address(&mut self, op: Op) -> &mut Self {
        let (ir, gep) = (self.ir, op.cast::<llvm::Gep>(self.ir).expect("its name says so"));
        let flags = gep.no_wrap(ir).as_int().unwrap_or(0);
        self.put("getelementptr").put(["", " inbounds", " nusw", " inbounds"][flags as usize & 3]);
        self.put_if(flags & 4 != 0, " nuw")
            .put(" ")
            .ty(gep.element(ir))
            .put(", ")
            .typed(gep.base(ir));
        gep.indices(ir).fold(self, |body, index| match index {
            GepIndex::Constant(index) => body.put(", i32 ").number(index),
            GepIndex::Value(value) => body.put(", ").typed(value),
        })
    }

    /// The alignment that the op gives, or else that of the type, but no less than `least`.
    fn alignment(&mut self, op: Op, ty: Type, least: u64) -> &mut Self {
        let given = op.attr(self.ir, "alignment").and_then(Attr::as_int).map(|bytes| bytes as u64);
        match given.or_else(|| Some(self.w.target.layout(ty).ok()?.align.max(least))) {
            Some(bytes) => self.put(", align ").number(bytes),
            None => self,
        }
    }

    fn alloca(&mut self, op: Op) -> &mut Self {
        let (ir, alloca) = (self.ir, op.cast::<llvm::Alloca>(self.ir).expect("its name says so"));
        let ty = alloca.elem_type(ir).as_type().unwrap_or(Type::I8);
        self.put("alloca ").put_if(alloca.inalloca(ir), "inalloca ").ty(ty);
        let count = alloca.count(ir);
        if count.ty(ir) != Type::I32 || count.constant_int(ir) != Some(1) {
            self.put(", ").typed(count);
        }
        // On the stack, LLVM prefers eight bytes for any struct.
        let mut innermost = ty;
        while let TypeKind::LlvmArray { element, .. } = *innermost.kind() {
            innermost = element;
        }
        self.alignment(op, ty, if llvm::is_struct(innermost) { 8 } else { 1 });
        match llvm::address_space(alloca.address(ir).ty(ir)) {
            Some(space @ 1..) => self.put(", addrspace(").number(space).put(")"),
            _ => self,
        }
    }

    fn access(&mut self, op: Op, name: &str) -> Result {
        let (ir, operands) = (self.ir, op.operands(self.ir));
        let has = |key| op.attr(ir, key).is_some();
        let is_ordered = op.attr(ir, "ordering").and_then(Attr::as_int).is_some_and(|how| how != 0);
        self.put(name).put_if(is_ordered && matches!(name, "load" | "store"), " atomic");
        self.put_if(has("weak"), " weak").put_if(has("volatile_"), " volatile");
        let accessed = match name {
            "fence" => None,
            "load" => Some(op.result(ir).ty(ir)),
            "store" => Some(operands[0].ty(ir)),
            _ => Some(operands[1].ty(ir)),
        };
        match (name, accessed) {
            ("load", Some(ty)) => self.put(" ").ty(ty).put(","),
            ("atomicrmw", _) => self.case(op, "bin_op", &llvm::ATOMIC_OPERATIONS),
            _ => &mut *self,
        };
        self.put_if(accessed.is_some(), " ").typed_list(operands);
        if let Some(scope) = op.attr(ir, "syncscope").and_then(Attr::as_bytes) {
            self.w.out.put(" syncscope(").string(scope).put(")");
        }
        if is_ordered {
            self.case(op, "ordering", &llvm::ORDERINGS);
        } else if name == "cmpxchg" {
            self.case(op, "success_ordering", &llvm::ORDERINGS);
            self.case(op, "failure_ordering", &llvm::ORDERINGS);
        }
        accessed.map(|ty| self.alignment(op, ty, 1));
        self.attachments(op)
    }

    fn branch(&mut self, op: Op) -> Result {
        let ir = self.ir;
        if let Some(switch) = op.cast::<llvm::Switch>(ir) {
            let (flag, ty) = (switch.flag(ir), switch.flag(ir).ty(ir));
            self.put("switch ").typed(flag).put(", ").destination(op, 0).put(" [\n");
            for (way, value) in (1..).zip(switch.values(ir)) {
                self.put("    ").ty(ty).put(" ").constant(Constant::int(value, ty), ty);
                self.put(", ").destination(op, way).put("\n");
            }
            self.put("  ]");
        } else if let Some(choice) = op.cast::<llvm::CondBr>(ir) {
            self.put("br ").typed(choice.condition(ir)).put(", ").destination(op, 0);
            self.put(", ").destination(op, 1);
        } else {
            self.put("br ").destination(op, 0);
        }
        self.attachments(op)
    }

    /// The metadata after an instruction.
    pub fn attachments(&mut self, op: Op) -> Result {
        for &attr in op.attrs(self.ir) {
            let Some(kind) = super::metadata::kind_of(attr) else { continue };
            let malformed = || op.error(self.ir, format_args!("has a malformed '{}'", attr.name));
            let node = self.w.metadata.attached(attr).ok_or_else(malformed)?;
            self.put(", !").put(kind).put(" !").number(node);
        }
        Ok(())
    }
}

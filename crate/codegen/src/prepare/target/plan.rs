//! What becomes of each argument and result of a signature.

use firlab_abi::system_v::{self, Passing, Refusal, Registers};
use firlab_abi::{FirType, Target};
use firlab_ir::{Attr, Type, TypeKind};

use crate::prepare::AttrLists;

/// The kinds of value that are converted.
#[derive(Clone, Copy)]
pub struct Converted {
    pub characters: bool,
    pub complexes: bool,
    pub records: bool,
    /// Without it, complex numbers and records are refused.
    pub is_system_v: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// An address of this type, and a length after all other arguments.
    WithLength(Type),
    As(Passing),
}

/// The arguments that carry a value of this type in registers.
pub fn pieces(carrier: &Type) -> &[Type] {
    match *carrier.kind() {
        TypeKind::Tuple(members) => members,
        _ => std::slice::from_ref(carrier),
    }
}

pub struct Plan {
    pub result: Form,
    /// For each old argument, its form and where it starts among the new ones.
    pub arguments: Vec<(Form, usize)>,
    pub inputs: Vec<Type>,
    pub results: Vec<Type>,
    /// Where the lengths start among the new arguments.
    pub first_length: usize,
}

impl Converted {
    pub fn concerns(self, ty: Type) -> bool {
        match ty.kind() {
            TypeKind::BoxChar(_) => self.characters,
            TypeKind::Tuple(_) => self.characters && ty.is_char_procedure_tuple(true),
            TypeKind::Complex(_) => self.complexes,
            TypeKind::Record(_) => self.records,
            _ => false,
        }
    }

    /// The form of an argument, given the registers that are left, or else of a result.
    fn form(self, target: &Target, ty: Type, left: Option<&Registers>) -> Result<Form, Refusal> {
        Ok(match *ty.kind() {
            _ if !self.concerns(ty) => Form::Plain,
            TypeKind::BoxChar(_) | TypeKind::Tuple(_) if left.is_none() => Form::Plain,
            TypeKind::BoxChar(kind) => {
                Form::WithLength(Type::reference(Type::character(kind, None)))
            }
            TypeKind::Tuple(members) => Form::WithLength(members[0]),
            _ if !self.is_system_v => {
                return Err("a complex number or record by value on this target: it knows only \
                            the System V convention of x86-64");
            }
            TypeKind::Complex(part) => Form::As(system_v::complex(part, left.is_none())?),
            _ => Form::As(system_v::record(target, ty, left)?),
        })
    }

    pub fn plan(self, target: &Target, inputs: &[Type], results: &[Type]) -> Result<Plan, Refusal> {
        let result = match *results {
            [ty] => self.form(target, ty, None)?,
            _ if results.iter().any(|&ty| self.concerns(ty) && !ty.is_boxchar()) => {
                return Err("a complex number or record among several results");
            }
            _ => Form::Plain,
        };
        let (mut new, mut left) = (Vec::new(), Registers::default());
        let results = match result {
            Form::As(Passing::Registers(carrier)) => vec![carrier],
            Form::As(Passing::Memory(copy, _)) => {
                new.push(Type::reference(copy));
                left.take(new[0]);
                Vec::new()
            }
            _ => results.to_vec(),
        };
        let (mut arguments, mut lengths) = (Vec::new(), 0);
        for &ty in inputs {
            let (form, start) = (self.form(target, ty, Some(&left))?, new.len());
            match form {
                Form::Plain => new.push(ty),
                Form::WithLength(address) => new.push(address),
                Form::As(Passing::Registers(carrier)) => new.extend(pieces(&carrier)),
                Form::As(Passing::Memory(copy, _)) => new.push(Type::reference(copy)),
            }
            if !matches!(form, Form::As(Passing::Memory(..))) {
                new[start..].iter().for_each(|&ty| left.take(ty));
            }
            lengths += usize::from(matches!(form, Form::WithLength(_)));
            arguments.push((form, start));
        }
        let first_length = new.len();
        new.resize(first_length + lengths, Type::I64);
        Ok(Plan { result, arguments, inputs: new, results, first_length })
    }
}

impl Plan {
    pub fn ty(&self) -> Type {
        Type::function(&self.inputs, &self.results)
    }

    pub fn returns_in_memory(&self) -> bool {
        matches!(self.result, Form::As(Passing::Memory(..)))
    }

    /// The attributes of the new arguments, from those of the old.
    pub(in crate::prepare) fn attrs(&self, old: AttrLists) -> AttrLists {
        let mut new = AttrLists(vec![Vec::new(); self.inputs.len()]);
        let shift = usize::from(self.returns_in_memory());
        for (position, (list, &(_, start))) in old.0.iter().zip(&self.arguments).enumerate() {
            for attr in list {
                // Flang leaves attributes behind when an earlier argument becomes two. Those that
                // decide what code is made must follow their argument.
                let follows = attr.name.starts_with("llvm.")
                    || crate::prepare::function_attr::SHARED.contains(&attr.name);
                new.set(if follows { start } else { position + shift }, attr.name, attr.value);
            }
        }
        let arguments = self.arguments.iter().map(|&(form, start)| (form, start, "llvm.byval"));
        for (form, position, name) in arguments.chain([(self.result, 0, "llvm.sret")]) {
            if let Form::As(Passing::Memory(copy, align)) = form {
                new.set(position, name, Attr::of_type(copy));
                new.set(position, "llvm.align", Attr::int(align, Type::I32));
            }
        }
        new
    }
}

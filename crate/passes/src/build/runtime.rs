//! Calls of Flang's runtime, and the string constants that they take.

use firlab_abi::runtime;
use firlab_dialects::{fir, func};
use firlab_ir::{Attr, Location, NamedAttr, Point, Type, Value};

use super::Builder;

/// A longer string is named by its hash instead of its bytes.
const LONGEST_SPELLED: usize = 32;

impl Builder<'_> {
    /// The address of a constant string, which equal strings share.
    pub fn string_literal(&mut self, text: &[u8]) -> Value {
        let ty = Type::character(1, Some(text.len() as i64));
        let symbol =
            self.added.strings.get(text).copied().unwrap_or_else(|| self.define_string(text, ty));
        fir::AddressOf::draft(Type::reference(ty)).attr("symbol", symbol).value(self)
    }

    fn define_string(&mut self, text: &[u8], ty: Type) -> Attr {
        let name = match text.len() > LONGEST_SPELLED {
            true => format!("_QQclX{:x}", md5::compute(text)),
            false => {
                text.iter().fold("_QQclX".to_owned(), |name, byte| name + &format!("{byte:02X}"))
            }
        };
        let symbol = Attr::symbol(&name);
        self.define(&name, |b| {
            let global =
                fir::Global::draft().attr("sym_name", Attr::string(&name)).attr("symref", symbol);
            let global =
                global.attr("type", Attr::of_type(ty)).attr("linkName", Attr::string("linkonce"));
            let region = global.flag("constant", true).insert(b).region(b);
            b.point = Point::End(b.new_block(region, None, &[]));
            let size = Attr::int(text.len() as u64, Type::I64);
            let value = fir::StringLit::draft(ty)
                .attr("value", Attr::string(text))
                .attr("size", size)
                .value(b);
            fir::HasValue::build(b, value);
        });
        self.added.strings.insert(text.into(), symbol);
        symbol
    }

    /// The name of the source file and the line, which the runtime quotes in its errors.
    pub fn source_position(&mut self) -> [Value; 2] {
        let source = &self.module.source;
        let place = match self.loc.attr.map(Attr::as_location) {
            None => Some((source.name.as_bytes(), source.position(self.loc.offset).0)),
            Some(Some(Location::File { name, start: (line, _), .. })) => Some((name, line)),
            Some(_) => None,
        };
        let file = match place {
            Some((name, _)) => self.string_literal(&[name, b"\0"].concat()),
            None => self.zero_bits(Type::reference(Type::NONE)),
        };
        [file, self.int(place.map_or(0, |(_, line)| line), Type::I32)]
    }

    /// Declares a function that is defined elsewhere, unless the module has one of this name.
    pub fn declare_function(&mut self, name: &str, ty: Type, attrs: &[(&'static str, Attr)]) {
        self.define(name, |b| {
            let declaration = func::Func::draft()
                .attr("sym_name", Attr::string(name))
                .attr("function_type", Attr::of_type(ty));
            let declaration = declaration.attr("sym_visibility", Attr::string("private"));
            attrs
                .iter()
                .fold(declaration, |draft, &(name, value)| draft.attr(name, value))
                .insert(b);
        });
    }

    /// Declares an entry of the runtime, named without its prefix. Gives its symbol and type.
    pub fn runtime_entry(&mut self, entry: &str) -> (Attr, Type) {
        if let Some(&known) = self.added.entries.get(entry) {
            return known;
        }
        let (name, ty) =
            ([runtime::PREFIX, entry].concat(), runtime::signature(entry).expect("a listed entry"));
        let mut attrs = vec![("fir.runtime", Attr::UNIT)];
        if entry == "CopyAndUpdateDescriptor" {
            // It keeps neither descriptor's address, which lets LLVM hold them in registers.
            let uncaptured =
                Attr::dict(&mut [NamedAttr { name: "llvm.nocapture", value: Attr::UNIT }]);
            let plain = Attr::dict(&mut []);
            attrs.push(("arg_attrs", Attr::array(&[uncaptured, uncaptured, plain, plain, plain])));
        }
        self.declare_function(&name, ty, &attrs);
        *self.added.entries.entry(entry.into()).or_insert((Attr::symbol(&name), ty))
    }

    /// Calls an entry of the runtime, with each argument converted to the type that it takes.
    pub fn call_runtime(&mut self, entry: &str, arguments: &[Value]) -> fir::Call {
        let (symbol, ty) = self.runtime_entry(entry);
        let (inputs, results) = ty.as_function().unwrap_or_default();
        debug_assert_eq!(arguments.len(), inputs.len(), "arguments of {entry}");
        let converted = arguments
            .iter()
            .zip(inputs)
            .map(|(&value, &ty)| self.convert_with_volatility(value, ty));
        let call = fir::Call::draft(results, &Vec::from_iter(converted));
        call.attr("callee", symbol).attr("fastmath", self.fastmath).insert(self)
    }

    /// The same, for an entry whose last two parameters are the source position.
    pub fn call_runtime_here(&mut self, entry: &str, arguments: &[Value]) -> fir::Call {
        let position = self.source_position();
        self.call_runtime(entry, &[arguments, &position].concat())
    }
}

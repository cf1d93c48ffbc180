//! Metadata nodes: alias information, loop annotations, and what is said of the whole module.

use firlab_dialects::llvm;
use firlab_ir::{Attr, Module, NamedAttr, Result};
use rustc_hash::FxHashMap;

use super::record::Term;
use super::spelling::Spell;

/// Each function that makes a node gives its number, or `None` for a malformed attribute.
#[derive(Default)]
pub struct Metadata {
    nodes: Vec<String>,
    by_text: FxHashMap<String, usize>,
    /// The nodes that attributes became: whole attachments, types, and distinct identities.
    by_attr: FxHashMap<Attr, usize>,
}

/// The kind of attachment that an attribute of an instruction becomes, if any.
pub fn kind_of(attr: NamedAttr) -> Option<&'static str> {
    let count = || attr.value.as_array().map_or(0, <[_]>::len);
    Some(match attr.name {
        // As in MLIR, several tags are as good as none: LLVM has room for one.
        "tbaa" if count() == 1 => "tbaa",
        "access_groups" if count() > 0 => "llvm.access.group",
        "alias_scopes" if count() > 0 => "alias.scope",
        "noalias_scopes" if count() > 0 => "noalias",
        "loop_annotation" => "llvm.loop",
        "branch_weights" => "prof",
        "nontemporal" => "nontemporal",
        "invariant" => "invariant.load",
        "invariantGroup" => "invariant.group",
        _ => return None,
    })
}

fn reference(node: usize) -> String {
    format!("!{node}")
}

/// `unrollAndJam` as `unroll_and_jam`.
fn separated(name: &str, separator: char) -> String {
    let spelled =
        |c: char| [c.is_ascii_uppercase().then_some(separator), Some(c.to_ascii_lowercase())];
    name.chars().flat_map(spelled).flatten().collect()
}

impl Metadata {
    fn node(&mut self, operands: &[String]) -> usize {
        *self.by_text.entry(format!("!{{{}}}", operands.join(", "))).or_insert_with_key(|text| {
            self.nodes.push(text.clone());
            self.nodes.len() - 1
        })
    }

    /// A node that is equal to no other. `operands` is given a reference to the node itself.
    fn distinct(&mut self, operands: impl FnOnce(String) -> Vec<String>) -> usize {
        let number = self.nodes.len();
        self.nodes.push(format!("distinct !{{{}}}", operands(reference(number)).join(", ")));
        number
    }

    fn once(&mut self, attr: Attr, make: impl FnOnce(&mut Self) -> Option<usize>) -> Option<usize> {
        if let Some(&node) = self.by_attr.get(&attr) {
            return Some(node);
        }
        make(self).inspect(|&node| _ = self.by_attr.insert(attr, node))
    }

    pub fn attached(&mut self, NamedAttr { name, value }: NamedAttr) -> Option<usize> {
        let mut each = |make: fn(&mut Self, &Term) -> Option<usize>| -> Option<Vec<usize>> {
            value.as_array()?.iter().map(|&item| make(self, &Term::Attr(item))).collect()
        };
        let nodes = match name {
            "tbaa" => return self.once(value, |all| all.tag(&Term::of(value.as_array()?[0])?)),
            "loop_annotation" => return self.once(value, |all| all.loop_id(&Term::of(value)?)),
            "nontemporal" => return Some(self.node(&["i32 1".into()])),
            "branch_weights" => {
                let weights = value.as_dense_array()?.iter().map(|weight| format!("i32 {weight}"));
                let name = "!\"branch_weights\"".to_owned();
                return Some(self.node(&Vec::from_iter([name].into_iter().chain(weights))));
            }
            "access_groups" => match each(Self::access_group)?[..] {
                [only] => return Some(only),
                ref several => several.to_vec(),
            },
            "alias_scopes" | "noalias_scopes" => each(Self::scope)?,
            _ => Vec::new(),
        };
        Some(self.node(&Vec::from_iter(nodes.into_iter().map(reference))))
    }

    fn tag(&mut self, tag: &Term) -> Option<usize> {
        let mut operands = vec![
            reference(self.access_type(tag.get("base_type")?)?),
            reference(self.access_type(tag.get("access_type")?)?),
            format!("i64 {}", tag.get("offset")?.int()?),
        ];
        let is_constant = tag.get("constant").and_then(Term::text) == Some("true");
        operands.extend(is_constant.then(|| "i64 1".into()));
        Some(self.node(&operands))
    }

    fn access_type(&mut self, ty: &Term) -> Option<usize> {
        if let Term::Attr(attr) = *ty {
            return self
                .once(attr, |all| all.access_type(&Term::of(attr).unwrap_or(Term::Group(vec![]))));
        }
        let Some(id) = ty.get("id") else { return Some(self.distinct(|own| vec![own])) };
        let mut operands = vec![id.string()?];
        for member in ty.get("members").into_iter().flat_map(Term::values) {
            let member = member.opened()?;
            let [(_, ty), (_, offset)] = member.entries() else { return None };
            operands.extend([reference(self.access_type(ty)?), format!("i64 {}", offset.int()?)]);
        }
        Some(self.node(&operands))
    }

    fn access_group(&mut self, group: &Term) -> Option<usize> {
        let &Term::Attr(id) = group.opened()?.get("id")? else { return None };
        self.once(id, |all| Some(all.distinct(|_| Vec::new())))
    }

    /// An alias scope, or the domain of one.
    fn scope(&mut self, scope: &Term) -> Option<usize> {
        let (scope, mut rest) = (scope.opened()?, Vec::new());
        if let Some(domain) = scope.get("domain") {
            rest.push(reference(self.scope(domain)?));
        }
        rest.extend(scope.get("description").and_then(Term::string));
        match scope.get("id")? {
            &Term::Attr(id) => {
                self.once(id, |all| Some(all.distinct(|own| [vec![own], rest].concat())))
            }
            name => Some(self.node(&[vec![name.string()?], rest].concat())),
        }
    }

    fn loop_id(&mut self, annotation: &Term) -> Option<usize> {
        let (mut hints, mut groups) = (Vec::new(), Vec::new());
        for (family, value) in annotation.entries() {
            let is_set = value.text() == Some("true");
            match *family {
                "parallelAccesses" => groups.push(reference(self.access_group(value)?)),
                "startLoc" | "endLoc" => {}
                "mustProgress" => hints.extend(is_set.then(|| ("mustprogress".into(), None))),
                "disableNonforced" => {
                    hints.extend(is_set.then(|| ("disable_nonforced".into(), None)))
                }
                "isVectorized" => {
                    hints.push(("isvectorized".into(), Some(format!("i32 {}", u8::from(is_set)))))
                }
                _ => {
                    for (key, setting) in value.opened()?.entries() {
                        hints.extend(loop_hint(&separated(family, '_'), key, setting.text()?));
                    }
                }
            }
        }
        hints.extend(
            (!groups.is_empty()).then(|| ("parallel_accesses".into(), Some(groups.join(", ")))),
        );
        let hints = Vec::from_iter(hints.into_iter().map(|(name, value): (String, _)| {
            let name = format!("!\"llvm.loop.{name}\"");
            reference(self.node(&Vec::from_iter([name].into_iter().chain(value))))
        }));
        Some(self.distinct(|own| [vec![own], hints].concat()))
    }

    /// The lines that name the module's maker, flags and linker options.
    pub fn of_module(&mut self, module: &Module) -> Result<String> {
        let string = |attr: Attr| Some(String::from("!").string(attr.as_bytes()?).clone());
        let ident = module.attr("llvm.ident").and_then(string).map(|ident| self.node(&[ident]));
        let (mut flags, mut options) = (Vec::new(), Vec::new());
        for (ir, op) in module.ops() {
            let items = |key| op.attr(ir, key).and_then(Attr::as_array).unwrap_or_default().iter();
            if op.is::<llvm::ModuleFlags>(ir) {
                let all = items("flags").map(|&flag| module_flag(&Term::of(flag)?));
                flags.extend(
                    all.collect::<Option<Vec<_>>>().ok_or_else(|| super::untranslatable(ir, op))?,
                );
            } else if op.is::<llvm::LinkerOptions>(ir) {
                options
                    .push(self.node(&Vec::from_iter(items("options").copied().filter_map(string))));
            }
        }
        let version = ["i32 2", "!\"Debug Info Version\"", "i32 3"].map(String::from);
        if flags.iter().all(|flag| flag[1] != version[1]) {
            flags.push(version);
        }
        let flags = flags.iter().map(|flag| self.node(flag)).collect();
        let lists = [
            ("ident", Vec::from_iter(ident)),
            ("module.flags", flags),
            ("linker.options", options),
        ];
        let line = |(name, nodes): (&str, Vec<usize>)| {
            format!(
                "!llvm.{name} = !{{{}}}\n",
                Vec::from_iter(nodes.into_iter().map(reference)).join(", ")
            )
        };
        Ok(lists.into_iter().filter(|(_, nodes)| !nodes.is_empty()).map(line).collect())
    }

    pub fn write(&self, out: &mut String) {
        for (number, node) in self.nodes.iter().enumerate() {
            out.put("!").number(number).put(" = ").put(node).put("\n");
        }
    }
}

/// The name and operand of the hint for one setting, such as `count = 4` of `unroll`.
fn loop_hint(family: &str, key: &str, setting: &str) -> Option<(String, Option<String>)> {
    let (name, is_set) = (format!("{family}.{}", separated(key, '.')), setting == "true");
    Some(match (family, key) {
        ("unroll" | "unroll_and_jam", "disable") if !is_set => (format!("{family}.enable"), None),
        ("unroll" | "unroll_and_jam", _) if setting.parse::<bool>().is_ok() => {
            is_set.then_some((name, None))?
        }
        ("vectorize" | "distribute", "disable") => {
            (format!("{family}.enable"), Some(format!("i1 {}", !is_set)))
        }
        _ if setting.parse::<bool>().is_ok() => (name, Some(format!("i1 {setting}"))),
        _ => (name, Some(format!("i32 {}", setting.parse::<i64>().ok()?))),
    })
}

fn module_flag(flag: &Term) -> Option<[String; 3]> {
    const BEHAVIOURS: [&str; 8] =
        ["error", "warning", "require", "override", "append", "append_unique", "max", "min"];
    let [(_, behaviour), (_, key), (_, value)] = flag.entries() else { return None };
    let behaviour = BEHAVIOURS.iter().position(|&name| Some(name) == behaviour.text())? + 1;
    let value = value.int().map(|number| format!("i32 {number}")).or_else(|| value.string())?;
    Some([format!("i32 {behaviour}"), key.string()?, value])
}

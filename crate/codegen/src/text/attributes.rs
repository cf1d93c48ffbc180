//! The attributes of functions, calls, parameters and results.

use firlab_ir::{Attr, AttrKind, Ir, NamedAttr, Op, Result};

use super::Writer;
use super::record::Term;
use super::spelling::Spell;

/// Those of parameters and results that LLVM spells as MLIR does.
const OF_PARAMETERS: &str = "align alignstack allocalign allocptr byref byval dereferenceable \
    dereferenceable_or_null elementtype immarg inalloca inreg nest noalias nofree nonnull noundef \
    preallocated readnone readonly returned signext sret writable writeonly zeroext";

/// Writes the attributes of one parameter or result, each after a space.
pub fn of_parameter(w: &mut Writer, ir: &Ir, op: Op, key: &str, position: usize) -> Result {
    let dict = op.attr(ir, key).and_then(|dicts| dicts.as_array()?.get(position)?.as_dict());
    for attr in dict.unwrap_or_default() {
        let Some(name) = attr.name.strip_prefix("llvm.") else { continue };
        match (name, *attr.value.kind()) {
            ("nocapture", _) => w.out.put(" captures(none)"),
            _ if !OF_PARAMETERS.split(' ').any(|known| known == name) => {
                return Err(op.error(ir, format_args!("has the unknown attribute '{}'", attr.name)));
            }
            ("align", AttrKind::Int(bytes, _)) => w.out.put(" align ").number(bytes),
            (_, AttrKind::Int(number, _)) => {
                w.out.put(" ").put(name).put("(").number(number).put(")")
            }
            (_, AttrKind::Type(ty)) => {
                w.types.write(w.out.put(" ").put(name).put("("), ty);
                w.out.put(")")
            }
            _ => w.out.put(" ").put(name),
        };
    }
    Ok(())
}

/// Writes the number of the group that holds the attributes of a function or call, if it has any.
pub fn of_function(w: &mut Writer, ir: &Ir, op: Op) -> Result {
    let mut group = String::new();
    for &attr in op.attrs(ir) {
        if let Some(text) = w.effects.get(&attr.value) {
            group.push_str(text);
            continue;
        }
        let start = group.len();
        let malformed = || op.error(ir, format_args!("has a malformed '{}'", attr.name));
        spell(&mut group, attr).ok_or_else(malformed)?;
        if attr.name == "memory_effects" {
            w.effects.insert(attr.value, group[start..].into());
        }
    }
    if !group.is_empty() {
        w.out.put(" #").number(w.groups.insert_full(group).0);
    }
    Ok(())
}

fn spell(out: &mut String, NamedAttr { name, value }: NamedAttr) -> Option<()> {
    let mut pair = |key: &str, text: &[u8]| {
        out.put(" ").string(key.replace('_', "-").as_bytes()).put("=").string(text);
    };
    match name {
        "convergent" | "no_inline" | "always_inline" | "inline_hint" | "no_unwind"
        | "will_return" => {
            out.put(" ").put(&name.replace('_', ""));
        }
        "optimize_none" => out.push_str(" optnone"),
        "target_cpu"
        | "tune_cpu"
        | "prefer_vector_width"
        | "reciprocal_estimates"
        | "fp_contract"
        | "instrument_function_entry"
        | "instrument_function_exit"
        | "denormal_fp_math"
        | "denormal_fp_math_f32" => pair(name, value.as_bytes()?),
        "no_infs_fp_math" | "no_nans_fp_math" | "no_signed_zeros_fp_math" => {
            pair(name, value.as_bool()?.to_string().as_bytes());
        }
        "frame_pointer" => pair(name, Term::of(value)?.values().next()?.text()?.as_bytes()),
        "target_features" => {
            let term = Term::of(value)?;
            let features: Option<Vec<_>> = term.values().next()?.values().map(Term::text).collect();
            pair(name, features?.join(",").as_bytes());
        }
        "uwtable_kind" => match Term::of(value)?.values().next()?.text()? {
            "none" => {}
            kind => _ = out.put(" uwtable").put_if(kind == "sync", "(sync)"),
        },
        "vscale_range" => {
            let term = Term::of(value)?;
            let (least, most) = (term.get("minRange")?.int()?, term.get("maxRange")?.int()?);
            out.put(" vscale_range(").number(least).put(",").number(most).put(")");
        }
        "memory_effects" => memory(out, &Term::of(value)?)?,
        "passthrough" => {
            value.as_array()?.iter().try_for_each(|&item| passed_through(out, item))?
        }
        _ => {}
    }
    Some(())
}

fn memory(out: &mut String, effects: &Term) -> Option<()> {
    let usual = effects.get("other")?.text()?;
    let mut parts = Vec::new();
    for (key, place) in [
        ("argMem", "argmem"),
        ("inaccessibleMem", "inaccessiblemem"),
        ("errnoMem", "errnomem"),
        ("targetMem0", "target_mem0"),
        ("targetMem1", "target_mem1"),
    ] {
        let access = effects.get(key).and_then(Term::text).filter(|&access| access != usual);
        parts.extend(access.map(|access| format!("{place}: {access}")));
    }
    if usual != "none" || parts.is_empty() {
        parts.insert(0, usual.into());
    }
    out.put(" memory(").put(&parts.join(", ")).put(")");
    Some(())
}

/// Those of functions that LLVM knows as a bare word. Any other is a string.
const KEYWORDS: &str = "alwaysinline builtin cold convergent hot inlinehint minsize mustprogress \
    naked nobuiltin nocallback noduplicate nofree noimplicitfloat noinline nomerge nonlazybind \
    norecurse noredzone noreturn nosync nounwind optnone optsize returns_twice speculatable ssp \
    sspreq sspstrong strictfp uwtable willreturn";

fn passed_through(out: &mut String, item: Attr) -> Option<()> {
    match (item.as_str(), item.as_array()) {
        (Some(word), _) if KEYWORDS.split(' ').any(|known| known == word) => out.put(" ").put(word),
        (Some(word), _) => out.put(" ").string(word.as_bytes()),
        (_, Some([key, value])) => {
            out.put(" ").string(key.as_bytes()?).put("=").string(value.as_bytes()?)
        }
        _ => return None,
    };
    Some(())
}

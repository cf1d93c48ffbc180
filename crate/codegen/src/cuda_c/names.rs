//! Names for C, as close to Fortran's as is safe.
//!
//! All are in lower case, and the library's start with a capital. Those outside functions end in
//! `_`, which none of CUDA's do.

use firlab_abi::names::Name;
use firlab_ir::{Attr, Ir, Op};
use rustc_hash::FxHashMap;

use super::calls::is_c_function;

const RESERVED: &str = "\
    alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char \
    char16_t char32_t char8_t class clock clock64 compl concept const const_cast consteval constexpr \
    constinit continue decltype default delete do double dynamic_cast else enum explicit export \
    extern false float for friend goto if inline int isnan linux long max min mutable namespace new \
    noexcept not not_eq nullptr offsetof operator or or_eq private protected public register \
    reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast \
    struct switch template this thread_local throw true try typedef typeid typename typeof union \
    unix unsigned using va_arg va_copy va_end va_start virtual void volatile wchar_t while xor xor_eq";

const LONGEST: usize = 48;

/// The names of one scope, each with the last number that was put after it.
#[derive(Default)]
pub struct Names(FxHashMap<String, u32>);

/// The runs of letters and digits in a text, joined by `_`, from the first letter on.
pub fn plain(text: &str) -> String {
    let text = text.trim_start_matches(|it: char| !it.is_ascii_alphabetic());
    let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = Vec::from_iter(words).join("_").to_ascii_lowercase();
    name.truncate(LONGEST);
    name.truncate(name.trim_end_matches('_').len());
    if name.is_empty() { "v".into() } else { name }
}

impl Names {
    pub fn fresh(&mut self, wish: &str) -> String {
        let base = plain(wish);
        let is_reserved =
            |name: &str| is_c_function(name) || RESERVED.split(' ').any(|it| it == name);
        let (mut name, mut number) = (base.clone(), self.0.get(&base).copied().unwrap_or(0));
        while wish.is_empty() && name == "v" || self.0.contains_key(&name) || is_reserved(&name) {
            number += 1;
            name = format!("{base}{}{number}", if wish.is_empty() { "" } else { "_" });
        }
        self.0.insert(name.clone(), 0);
        self.0.insert(base, number);
        name
    }

    pub fn of_symbol(&mut self, ir: &Ir, op: Op) -> String {
        let symbol = op.attr(ir, "fir.internal_name").and_then(Attr::as_str).or(op.symbol_name(ir));
        let symbol = symbol.unwrap_or_default();
        let wish = match symbol.split_once("__shared_mem__") {
            Some((_, own)) if super::is_shared(ir, op) => {
                if own.is_empty() {
                    "shared"
                } else {
                    own
                }
            }
            _ if symbol.starts_with("_QQcl") => "string",
            _ => Name::parse(symbol).map_or(symbol, |name| name.name),
        };
        self.fresh(wish) + "_"
    }
}

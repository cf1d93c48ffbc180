//! Compiles an op's format string into the small program that both parser and printer run.
//!
//! The notation and its spacing rules are those of MLIR's declarative assembly formats. Formats
//! are constants of ours, so a malformed one is a panic, and a test compiles them all.

use crate::def::{AttrSlot, OpDef, Syntax};

/// Which values an element is about.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Values {
    Operand(usize),
    Result(usize),
    Operands,
    Results,
}

pub(crate) enum Element {
    Space,
    Literal(&'static str),
    Values(Values),
    Types(Values),
    FunctionalType(Values, Values),
    Attr(&'static AttrSlot),
    /// A unit attribute that only its group's presence expresses.
    Flag(&'static AttrSlot),
    Region(usize),
    Successor(usize),
    AttrDict {
        keyword: bool,
    },
    Custom(&'static Syntax),
    Optional {
        anchor: usize,
        then: Vec<Element>,
        otherwise: Vec<Element>,
    },
}

#[doc(hidden)]
pub struct Format {
    pub(crate) elements: Vec<Element>,
    /// The attributes that are written outside `attr-dict`.
    pub(crate) written: Vec<&'static str>,
}

impl Format {
    pub(crate) fn compile(def: &'static OpDef) -> Self {
        let mut compiler =
            Compiler { def, rest: def.format, written: Vec::new(), space: true, punctuated: false };
        let (elements, _) = compiler.sequence();
        assert!(compiler.rest.is_empty(), "format of {}: stray `{}`", def.name, compiler.rest);
        Self { elements, written: compiler.written }
    }
}

struct Compiler {
    def: &'static OpDef,
    rest: &'static str,
    written: Vec<&'static str>,
    /// Whether what came last allows a space after it.
    space: bool,
    /// Whether what came last was punctuation.
    punctuated: bool,
}

impl Compiler {
    fn eat(&mut self, text: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, text: &str) {
        assert!(
            self.eat(text),
            "format of {}: expected `{text}` at `{}`",
            self.def.name,
            self.rest
        );
    }

    fn word(&mut self) -> &'static str {
        let end = self.rest.find(|c: char| !c.is_alphanumeric() && c != '_' && c != '-');
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        word
    }

    /// The elements up to a closing parenthesis, and the position of the one marked `^`.
    fn sequence(&mut self) -> (Vec<Element>, Option<usize>) {
        let (mut elements, mut anchor) = (Vec::new(), None);
        loop {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() || self.rest.starts_with(')') {
                return (elements, anchor);
            } else if self.eat("`") {
                self.literal(&mut elements);
            } else if self.eat("(") {
                elements.push(self.optional());
            } else {
                let element = self.directive();
                let anchored = self.eat("^");
                self.place(element, anchored, &mut elements);
                anchor = if anchored { Some(elements.len() - 1) } else { anchor };
            }
        }
    }

    fn place(&mut self, element: Element, anchored: bool, elements: &mut Vec<Element>) {
        match element {
            Element::Attr(slot) if anchored && slot.rule.summary == "unit attribute" => {
                return elements.push(Element::Flag(slot));
            }
            Element::AttrDict { .. } => {}
            _ => {
                if self.space || !self.punctuated {
                    elements.push(Element::Space);
                }
                self.space = true;
            }
        }
        self.punctuated = false;
        elements.push(element);
    }

    fn literal(&mut self, elements: &mut Vec<Element>) {
        let (text, rest) = self.rest.split_once('`').expect("a closed literal");
        self.rest = rest;
        if text.trim().is_empty() {
            elements.extend((text == " ").then_some(Element::Space));
            (self.space, self.punctuated) = (false, text.is_empty());
            return;
        }
        let tight = if self.punctuated { ">)}]," } else { "<>(){}[]," };
        if self.space && !(text.len() == 1 && tight.contains(text)) {
            elements.push(Element::Space);
        }
        elements.push(Element::Literal(text));
        self.space = !(text.len() == 1 && "<({[".contains(text));
        self.punctuated = !text.starts_with(|c: char| c.is_alphabetic() || c == '_');
    }

    fn optional(&mut self) -> Element {
        let (then, anchor) = self.sequence();
        self.expect(")");
        let mut otherwise = Vec::new();
        if self.eat(":(") {
            (otherwise, _) = self.sequence();
            self.expect(")");
        }
        self.expect("?");
        Element::Optional { anchor: anchor.expect("a group with an anchor"), then, otherwise }
    }

    fn directive(&mut self) -> Element {
        let def = self.def;
        if self.eat("$") {
            let name = self.word();
            if let Some(slot) = def.attrs.iter().find(|slot| slot.name == name) {
                self.written.push(slot.key);
                return Element::Attr(slot);
            }
            let region = def.regions.iter().position(|slot| slot.name == name).map(Element::Region);
            let successor = def.successors.iter().position(|slot| slot.name == name);
            return (region.or(successor.map(Element::Successor)))
                .unwrap_or_else(|| Element::Values(self.named_values(name)));
        }
        match self.word() {
            "attr-dict" => Element::AttrDict { keyword: false },
            "attr-dict-with-keyword" => Element::AttrDict { keyword: true },
            "operands" => Element::Values(Values::Operands),
            "type" => Element::Types(self.values("(", ")")),
            "functional-type" => {
                Element::FunctionalType(self.values("(", ","), self.values("", ")"))
            }
            "custom" => {
                self.expect("<");
                let name = self.word();
                self.expect(">");
                let syntax = def.syntax.iter().find(|syntax| syntax.name == name);
                let syntax = syntax.unwrap_or_else(|| panic!("{} lacks syntax {name}", def.name));
                self.written.extend(syntax.attrs);
                Element::Custom(syntax)
            }
            other => panic!("format of {}: unknown `{other}` before `{}`", def.name, self.rest),
        }
    }

    fn values(&mut self, open: &str, close: &str) -> Values {
        self.expect(open);
        let variable = self.eat("$");
        let values = match self.word() {
            "operands" if !variable => Values::Operands,
            "results" if !variable => Values::Results,
            name => self.named_values(name),
        };
        self.expect(close);
        values
    }

    fn named_values(&self, name: &str) -> Values {
        Values::named(self.def, name)
            .unwrap_or_else(|| panic!("format of {}: unknown `${name}`", self.def.name))
    }
}

impl Values {
    pub(crate) fn named(def: &OpDef, name: &str) -> Option<Self> {
        let operand = def.operands.iter().position(|slot| slot.name == name).map(Self::Operand);
        operand.or_else(|| def.results.iter().position(|slot| slot.name == name).map(Self::Result))
    }
}

//! Makes IR and expected output with Flang 22, for the tests' programs and for the gallery.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use firlab_api::gallery::{Example, Origin};
use regex_lite::Regex;
use xshell::{Shell, cmd};

use crate::announce;

const GALLERY: &str = "static/examples";
const LOCATIONS: [&str; 2] = ["-mmlir", "--mlir-print-debuginfo"];

/// Makes `NAME.mlir` for each program of the tests, and for those that run to their end `NAME.out`.
pub fn regenerate(sh: &Shell, sources: &[PathBuf]) -> Result<()> {
    for source in sources {
        let is_in = |folder| source.parent().is_some_and(|it| it.ends_with(folder));
        let flags: &[&str] = if is_in("faults") || is_in("debug") { &LOCATIONS } else { &[] };
        let ir = hlfir(sh, source, flags)?;
        let ir = replace(&ir, r#"dlti\.dl_spec = .*"dlti\.stack_alignment" = 128 : i64>, "#, "");
        sh.write_file(source.with_extension("mlir"), name_records(&ir))?;
        // Flang cannot build CUDA Fortran, so this is then the same work for the host.
        let for_host = source.with_extension("f90");
        if is_in("run") && sh.path_exists(&for_host) {
            sh.write_file(source.with_extension("out"), output_of(sh, &for_host)?)?;
        }
    }
    Ok(())
}

fn examples(sh: &Shell) -> Result<Vec<Example>> {
    let index = Path::new(GALLERY).join("index.json");
    serde_json::from_str(&sh.read_file(&index)?).with_context(|| index.display().to_string())
}

pub fn gallery(sh: &Shell) -> Result<()> {
    announce("Making the examples' IR and output with Flang");
    for example in examples(sh)? {
        let source = Path::new(GALLERY).join(&example.file);
        let ir = source.with_extension("mlir");
        if example.ir != Origin::Kept {
            sh.write_file(&ir, example_ir(sh, &source, &example)?)?;
        }
        if example.fault.is_none() && !is_cuda(&source) {
            let program = if example.ir == Origin::Kept { &ir } else { &source };
            sh.write_file(source.with_extension("out"), output_of(sh, program)?)?;
        }
    }
    Ok(())
}

fn example_ir(
    sh: &Shell,
    source: &Path,
    Example { file, ir: origin, .. }: &Example,
) -> Result<String> {
    let inline = ["-mmlir", "--mlir-print-local-scope"];
    let flags = [&LOCATIONS[..], if *origin == Origin::FlangInline { &inline } else { &[] }];
    let ir = hlfir(sh, source, &flags.concat())?;
    let own_file = format!(r#"loc\("(?:/{}|standard input)""#, regex_lite::escape(file));
    let ir = replace(&ir, &own_file, &format!("loc(\"{file}\""));
    if *origin == Origin::FlangTrimmed {
        let descriptor =
            r"(?m)^  fir\.global linkonce_odr @_QM__fortran_builtinsE\..*\n(?:    .*\n)*  \}.*\n";
        let notice = "// Left out: the descriptors of built-in types, which nothing here uses.\n";
        return Ok(notice.to_owned() + &name_records(&replace(&ir, descriptor, "")));
    }
    Ok(name_records(&ir))
}

fn is_cuda(source: &Path) -> bool {
    source.extension().is_some_and(|it| it == "cuf")
}

/// The program is known as `/NAME` in it, wherever the repository and Flang lie.
fn hlfir(sh: &Shell, source: &Path, flags: &[&str]) -> Result<String> {
    let name = source.file_name().context("a program needs a name")?.display();
    let text = format!("# 1 \"/{name}\"\n{}", sh.read_file(source)?);
    let language = if is_cuda(source) { "cuda" } else { "f95" };
    let scratch = sh.create_temp_dir()?;
    let modules = scratch.path();
    let ir = cmd!(sh, "flang-22 -fc1 -x {language} -ffree-form -cpp -funsigned -emit-hlfir")
        .args(flags)
        .args([Path::new("-module-dir"), modules])
        .args(["-", "-o", "-"])
        .stdin(text)
        .read()
        .with_context(|| format!("Flang 22 did not compile {}", source.display()))?;
    Ok(replace(&ir, r#""[^"\n]*/(?:(standard input")|include/flang/)"#, "\"$1") + "\n")
}

/// What Flang's own build of a program prints. IR is built by way of `tco`.
fn output_of(sh: &Shell, program: &Path) -> Result<Vec<u8>> {
    let mut program = sh.current_dir().join(program);
    let scratch = sh.create_temp_dir()?;
    let _inside = sh.push_dir(scratch.path());
    if program.extension().is_some_and(|it| it == "mlir") {
        cmd!(sh, "tco-22 {program} -o program.ll").quiet().run()?;
        program = "program.ll".into();
    }
    cmd!(sh, "flang-22 -w -funsigned {program} -o program").quiet().run()?;
    let built = scratch.path().join("program");
    Ok(cmd!(sh, "{built}").stdin("").output()?.stdout)
}

fn replace(text: &str, pattern: &str, with: &str) -> String {
    Regex::new(pattern).expect("a valid pattern").replace_all(text, with).into()
}

/// A record type is spelt out at every use, and some take 20 KB. Each gets an alias instead.
fn name_records(mut ir: &str) -> String {
    let (mut records, mut aliases, mut rest) = (Vec::new(), String::new(), String::new());
    while let Some(start) = ir.find("!fir.type<") {
        let (record, after) = ir[start..].split_at(bracketed_length(&ir[start..]));
        let number = 1 + records.iter().position(|&known| known == record).unwrap_or_else(|| {
            records.push(record);
            _ = writeln!(aliases, "!t{} = {record}", records.len());
            records.len() - 1
        });
        _ = write!(rest, "{}!t{number}", &ir[..start]);
        ir = after;
    }
    aliases + &rest + ir
}

/// Up to the `>` that closes the first `<`.
fn bracketed_length(text: &str) -> usize {
    let mut depth = 0;
    for (at, bracket) in text.match_indices(['<', '>']) {
        match bracket {
            "<" => depth += 1,
            _ if text[..at].ends_with('-') => {}
            _ if depth == 1 => return at + 1,
            _ => depth -= 1,
        }
    }
    text.len()
}

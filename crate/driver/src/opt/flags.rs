//! `fir-opt`'s command line, where every pass is a flag and one dash does as well as two.

use firlab_ir::{ParseOptions, PrintOptions, VerifyOptions};
use firlab_passes::{Pipeline, Stage};

#[derive(Default)]
pub struct Options {
    pub input: Option<String>,
    pub output: Option<String>,
    pub(super) parse: ParseOptions,
    pub(super) verify: VerifyOptions,
    pub(super) pipeline: Pipeline,
    pub(super) print: PrintOptions,
}

impl Options {
    pub fn parse(arguments: impl IntoIterator<Item = String>) -> Result<Self, String> {
        let (mut options, mut arguments) = (Self::default(), arguments.into_iter());
        while let Some(argument) = arguments.next() {
            let flag = argument.trim_start_matches('-');
            if flag.is_empty() || flag.len() == argument.len() {
                if let Some(first) = options.input.replace(argument.clone()) {
                    return Err(format!("'{first}' and '{argument}' are both given as the input"));
                }
                continue;
            }
            let (name, given) =
                flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
            let mut value = || {
                given
                    .map(Into::into)
                    .or_else(|| arguments.next())
                    .ok_or(format!("'{argument}' needs a value"))
            };
            let on = !matches!(given, Some("false" | "0"));
            match name {
                "o" => options.output = Some(value()?),
                "pass-pipeline" | "p" => {
                    options.pipeline.stages.extend(Pipeline::parse(&value()?)?.stages)
                }
                "allow-unregistered-dialect" => options.parse.allow_unregistered_dialects = on,
                "strict-intrinsic-verifier" => options.verify.strict_intrinsics = on,
                "strict-fir-volatile-verifier" => options.verify.strict_volatile = on,
                "mlir-print-op-generic" => options.print.generic = on,
                "mlir-print-debuginfo" => options.print.locations = on,
                "mlir-print-local-scope" => options.print.local_scope = on,
                _ => options.pipeline.stages.push(Stage::new(name, given.unwrap_or(""))?),
            }
        }
        Ok(options)
    }
}

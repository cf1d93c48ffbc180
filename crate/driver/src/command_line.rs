//! What the command lines of Flang's tools share: one dash does as well as two.

/// A flag without its dashes. Any other argument is taken as the input, of which there is one.
pub fn flag_or_input<'a>(
    argument: &'a str,
    input: &mut Option<String>,
) -> Result<Option<&'a str>, String> {
    let flag = argument.trim_start_matches('-');
    if !flag.is_empty() && flag.len() < argument.len() {
        return Ok(Some(flag));
    }
    match input.replace(argument.into()) {
        Some(first) => Err(format!("'{first}' and '{argument}' are both given as the input")),
        None => Ok(None),
    }
}

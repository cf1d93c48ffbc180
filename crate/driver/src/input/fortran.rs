//! Telling Fortran source by its looks, for a text that comes without a file name.

pub const REFUSAL: &str = "this is Fortran source, and firlab reads IR";

/// What only CUDA Fortran holds, with its blanks taken out.
const CUDA_SIGNS: [&str; 4] = ["attributes(", "<<<", "usecudafor", "usecudadevice"];
const CUDA_ATTRIBUTES: [&str; 6] = ["constant", "device", "managed", "pinned", "shared", "unified"];

pub fn is_statement(line: &str) -> bool {
    let line = code(line.trim_start_matches([' ', '\t', '>', '+'])).trim_end().to_ascii_lowercase();
    let starts =
        ["program ", "subroutine ", "end ", "implicit ", "print *", "print*", "write(", "write ("];
    let types = ["integer", "real", "complex", "logical", "character", "type", "class", "double"];
    ["end", "endprogram", "contains"].contains(&&*line)
        || starts.iter().any(|start| line.starts_with(start))
        || types.iter().any(|start| line.starts_with(start)) && line.contains("::")
}

/// A name whose ending tells Flang the form of this source.
pub fn file_name(text: &str) -> &'static str {
    if text.lines().any(is_cuda) {
        "prog.cuf"
    } else if text.lines().all(fits_fixed_form) {
        "prog.f"
    } else {
        "prog.f90"
    }
}

fn code(line: &str) -> &str {
    line.split('!').next().unwrap_or(line)
}

fn is_cuda(line: &str) -> bool {
    let line = line.to_ascii_lowercase().replace([' ', '\t'], "");
    let code = code(&line).split(['"', '\'']).next().unwrap_or_default();
    let attributes = code.split_once("::").map_or("", |(attributes, _)| attributes);
    line.starts_with("!$cuf")
        || CUDA_SIGNS.iter().any(|sign| code.contains(sign))
        || attributes.split(',').skip(1).any(|attribute| CUDA_ATTRIBUTES.contains(&attribute))
}

fn fits_fixed_form(line: &str) -> bool {
    let mut label = code(line).bytes().take(5).take_while(|&byte| byte != b'\t');
    line.starts_with(['C', 'c', '*', '#'])
        || label.all(|byte| byte.is_ascii_digit() || byte == b' ')
            && !code(line).get(6..).is_some_and(|statement| statement.trim_end().ends_with('&'))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_name_suits_the_form() {
        for (text, name) in [
            ("! a <<< b\nprint *, 'attributes('\ninteger :: a, device\nend", "prog.f90"),
            ("      x = 1 + &\n       2\n      end", "prog.f90"),
            ("C old\n! new\n#define N 2\n   10 x = 1 +\n     &  2\n\tend", "prog.f"),
            ("REAL, DEVICE, allocatable :: a(:)\nend", "prog.cuf"),
            ("Attributes (global) subroutine k\nend", "prog.cuf"),
            ("  !$cuf kernel do\nend", "prog.cuf"),
        ] {
            assert_eq!(super::file_name(text), name, "{text}");
        }
    }
}

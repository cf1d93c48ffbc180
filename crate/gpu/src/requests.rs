//! What kernels ask of the host, as calls of its runtime. So a kernel prints just as the host does.
//!
//! A request is six words and then its bytes, padded to a word: what is asked, the statement that it
//! is part of, three operands, and the number of bytes. `firlab-codegen` writes them.

use firlab_abi::{Attribute, Descriptor, Dim, TypeCode};
use firlab_vm::device::Argument::{Array, Bytes, Statement, Word};
use firlab_vm::device::Request;

const HEAD_WORDS: usize = 6;

/// Statements come whole, in the order in which they began. `None` if the bytes are no such list.
pub fn decode(mut bytes: &[u8]) -> Option<Vec<Request>> {
    let mut all = Vec::new();
    while !bytes.is_empty() {
        let (head, rest) = bytes.split_at_checked(8 * HEAD_WORDS)?;
        let words = head.as_chunks().0;
        let [what, statement, a, b, c, len] =
            std::array::from_fn(|at| u64::from_le_bytes(words[at]));
        let data = rest.get(..usize::try_from(len).ok()?)?;
        bytes = rest.get(data.len().next_multiple_of(8)..)?;
        all.push((statement, request(what, [a, b, c], data.to_vec())?));
    }
    all.sort_by_key(|&(statement, _)| statement);
    Some(all.into_iter().map(|(_, request)| request).collect())
}

fn request(what: u64, [a, b, c]: [u64; 3], mut data: Vec<u8>) -> Option<Request> {
    let (len, null) = (Word(data.len() as u64), || Word(0));
    let (entry, arguments) = match what {
        0 => ("_FortranAioBeginExternalListOutput", vec![Word(a), null(), null()]),
        1 => (
            "_FortranAioBeginExternalFormattedOutput",
            vec![Bytes(data), len, null(), Word(a), null(), null()],
        ),
        2 if b.checked_mul(c)? == data.len() as u64 && c <= 1 << 32 => {
            let mut items = Descriptor::new(TypeCode(a as i8), b, Attribute::Other);
            items.dims.push(Dim { lower_bound: 1, extent: c as i64, stride: b as i64 });
            ("_FortranAioOutputDescriptor", vec![Statement, Array(items, data)])
        }
        3 => ("_FortranAioEndIoStatement", vec![Statement]),
        4 => ("_FortranAStopStatement", vec![Word(a), Word(b), Word(c)]),
        5 => ("_FortranAStopStatementText", vec![Bytes(data), len, Word(b), Word(c)]),
        6 => {
            data.push(0);
            ("_FortranAReportFatalUserError", vec![Bytes(data), null(), null()])
        }
        _ => return None,
    };
    Some(Request { entry, arguments })
}

#[cfg(test)]
mod tests {
    fn bytes(requests: &[&[u64]]) -> Vec<u8> {
        requests.concat().iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    #[test]
    fn statements_of_different_threads_are_not_mixed() {
        let item = [2, 10, 9, 4, 1, 4, 77];
        let mixed =
            bytes(&[&[0, 10, 6, 0, 0, 0], &[4, 20, 1, 0, 0, 0], &item, &[3, 10, 0, 0, 0, 0]]);
        let entries =
            Vec::from_iter(super::decode(&mixed).unwrap().into_iter().map(|it| &it.entry[9..]));
        let whole = ["ioBeginExternalListOutput", "ioOutputDescriptor", "ioEndIoStatement"];
        assert_eq!(entries, [&whole[..], &["StopStatement"]].concat());
    }

    #[test]
    fn a_damaged_list_is_refused() {
        for words in [
            &[0, 0, 0][..],
            &[9, 0, 0, 0, 0, 0],
            &[5, 0, 0, 0, 0, u64::MAX],
            &[2, 0, 9, 4, 3, 4, 0],
        ] {
            assert!(super::decode(&bytes(&[words])).is_none(), "{words:?}");
        }
    }
}

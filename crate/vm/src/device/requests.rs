//! What a device cannot do itself, and leaves to the host's runtime: printing, and stopping.

use firlab_abi::Descriptor;
use firlab_runtime::{Machine as Runtime, Ptr, Result, Stop, Words};

/// A call of the runtime.
#[derive(Clone, Debug)]
pub struct Request {
    pub entry: &'static str,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug)]
pub enum Argument {
    Word(u64),
    /// What the call that began the I/O statement gave.
    Statement,
    /// The address of these bytes.
    Bytes(Vec<u8>),
    /// The address of a descriptor of these bytes.
    Array(Descriptor, Vec<u8>),
}

pub(super) fn perform(m: &mut dyn Runtime, requests: Vec<Request>) -> Result {
    let (mut statement, mut held) = (0, Vec::new());
    for Request { entry, arguments } in requests {
        let mut hold = |bytes: &[u8]| -> Result<Ptr> {
            let at = m.allocate_or_stop(bytes.len() as u64)?;
            held.push(at);
            m.write(at, bytes.len() as u64)?.copy_from_slice(bytes);
            Ok(at)
        };
        let word = |argument| match argument {
            Argument::Word(word) => Ok(word),
            Argument::Statement => Ok(statement),
            Argument::Bytes(bytes) => hold(&bytes).map(|at| at.0),
            Argument::Array(descriptor, bytes) => {
                let base_addr = hold(&bytes)?.0;
                hold(&Descriptor { base_addr, ..descriptor }.encode()).map(|at| at.0)
            }
        };
        let words = arguments.into_iter().map(word).collect::<Result<Words>>()?;
        let linked = firlab_runtime::entry(entry).map(|entry| (entry.link)());
        let linked = linked.filter(|linked| linked.arguments <= words.len());
        let mut results = Words::new();
        (linked.ok_or_else(|| Stop::unsupported(entry))?.call)(m, &words, &mut results)?;
        if entry.contains("Begin") {
            statement = results.first().copied().unwrap_or(0);
        } else if entry.ends_with("EndIoStatement") {
            held.drain(..).try_for_each(|at| m.free(at))?;
        }
    }
    Ok(())
}

//! Unformatted transfers, which move bytes as they are unless `CONVERT=` reverses each number's.

use firlab_abi::Category;

use super::condition::{Outcome, fail};
use super::items::Scalar;
use super::record::MARKER;
use super::statement::{Active, Job};
use super::unit::Access;
use crate::Ptr;

impl Active<'_> {
    /// Transfers adjacent elements, of this many bytes in all.
    pub fn transfer_bytes(&mut self, scalar: Scalar, at: Ptr, size: u64) -> Outcome {
        let swapped = match scalar.category {
            _ if !self.unit.swaps_bytes => 1,
            Category::Complex => scalar.part_size() as usize,
            Category::Character => scalar.kind,
            _ => scalar.size.max(1) as usize,
        };
        let swap = |bytes: &mut [u8]| {
            if swapped > 1 {
                bytes.chunks_mut(swapped).for_each(<[u8]>::reverse);
            }
        };
        match self.statement.job {
            Job::Measure => self.statement.size = self.statement.size.saturating_add(size),
            Job::Read => {
                let len = usize::try_from(size).unwrap_or(usize::MAX);
                self.expect_bytes(len)?;
                let bytes = match self.unit.file().filter(|_| !self.unit.has_records()) {
                    Some(id) => self.tables.files.rest(id, self.unit.offset()),
                    None => self.unit.record.rest(),
                };
                let place = self.m.write(at, size)?;
                place.copy_from_slice(&bytes[..len]);
                swap(place);
                self.unit.record.at += len;
            }
            _ => self.with_field(|io, bytes| {
                bytes.extend_from_slice(io.m.peek(at, size)?);
                swap(bytes);
                io.put(bytes)
            })?,
        }
        Ok(())
    }

    fn expect_bytes(&mut self, len: usize) -> Outcome {
        self.load_record()?;
        if !self.unit.has_records() {
            while self
                .unit
                .file()
                .map_or(0, |id| self.tables.files.rest(id, self.unit.offset()).len())
                < len
            {
                if !self.read_more()? {
                    fail!(EndOfFile);
                }
            }
        } else if self.unit.record.rest().len() < len {
            let header = if self.unit.access == Access::Sequential { MARKER } else { 0 };
            let (at, whole) = (header + self.unit.record.at, header + self.unit.record.bytes.len());
            fail!(
                RecordExhausted,
                "Attempt to read {len} bytes at position {at} in a record of {whole} bytes"
            );
        }
        Ok(())
    }
}

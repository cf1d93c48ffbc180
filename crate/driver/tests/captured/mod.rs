//! A host that keeps standard output, and has no input.

use firlab_driver::run::{Host, Stream};

#[derive(Default)]
pub struct Captured(pub Vec<u8>);

impl Host for Captured {
    fn print(&mut self, stream: Stream, _: u64, bytes: &[u8]) {
        if stream == Stream::Output {
            self.0.extend_from_slice(bytes);
        }
    }

    fn input(&mut self, _: usize) -> Vec<u8> {
        Vec::new()
    }
}

//! The bounded queue. A request holds a place from before its body is read, which bounds the
//! server's memory, and takes its turn in the order of asking.

use axum::http::StatusCode;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::Refused;

pub struct Queue {
    size: usize,
    places: Semaphore,
    processors: Semaphore,
    /// Jobs that shared the GPU would spoil each other's times.
    gpu: Semaphore,
}

impl Queue {
    pub fn new(running: usize, waiting: usize) -> Self {
        let size = running + waiting;
        let [places, processors, gpu] = [size, running, 1].map(Semaphore::new);
        Self { size, places, processors, gpu }
    }

    pub fn len(&self) -> usize {
        self.size - self.places.available_permits()
    }

    pub fn join(&self) -> Result<SemaphorePermit<'_>, Refused> {
        let full = |_| Refused::new(StatusCode::TOO_MANY_REQUESTS, "the runner's queue is full");
        self.places.try_acquire().map_err(full)
    }

    pub async fn in_turn<T>(&self, needs_gpu: bool, work: impl Future<Output = T>) -> T {
        let _gpu = if needs_gpu { Some(self.gpu.acquire().await) } else { None };
        let _processor = self.processors.acquire().await;
        work.await
    }
}

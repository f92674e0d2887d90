//! A thread for tasks that may compute for too long at a stretch to share one with games.

use std::io;
use std::pin::Pin;

use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};
use tokio::task::{LocalSet, spawn_local};

type BoxedFuture = Pin<Box<dyn Future<Output = ()> + Send>>;

/// The thread ends when this is dropped. What its tasks spawn runs on the usual threads.
pub struct SideThread(mpsc::UnboundedSender<BoxedFuture>);

impl SideThread {
    pub fn start() -> io::Result<Self> {
        let (runtime, (sender, mut tasks)) =
            (Handle::current(), mpsc::unbounded_channel::<BoxedFuture>());
        let serve = async move {
            while let Some(task) = tasks.recv().await {
                spawn_local(task);
            }
        };
        let thread = std::thread::Builder::new().name("side".to_owned());
        thread.spawn(move || runtime.block_on(LocalSet::new().run_until(serve)))?;
        Ok(Self(sender))
    }

    /// Waits for the end of `task`, even by a panic.
    pub async fn run(&self, task: impl Future<Output = ()> + Send + 'static) {
        let (running, ended) = oneshot::channel::<()>();
        let _ = self.0.send(Box::pin(async move {
            let _running = running;
            task.await;
        }));
        let _ = ended.await;
    }
}

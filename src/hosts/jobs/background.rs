//! One live player's checks and solver, each on a thread of its own and under a time limit.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, LazyLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::carry_out;
use crate::data::Severity;
use crate::script::{JobReport, ReportedFault, WorkshopJob};
use crate::sim::Watchdog;

const CHECK_TIME: Duration = Duration::from_secs(20);
const SOLVING_TIME: Duration = Duration::from_secs(90);
const PROGRESS_EVERY: Duration = Duration::from_millis(200);

/// For all the players of this process. Solvers can't keep anyone's checks waiting.
static CHECKERS: ThreadQuota = ThreadQuota(AtomicUsize::new(0));
static SOLVERS: ThreadQuota = ThreadQuota(AtomicUsize::new(0));

#[derive(Default)]
pub struct BackgroundJobs {
    /// See [`carry_out`].
    pub file: Option<PathBuf>,
    checker: Worker,
    solver: Worker,
}

/// Runs one job at a time, and only the latest that it was given.
#[derive(Default)]
struct Worker {
    next: Option<(u32, WorkshopJob)>,
    running: Option<RunningJob>,
}

struct RunningJob {
    /// `None` once nobody wants its answer.
    id: Option<u32>,
    thread: JoinHandle<Option<JobReport>>,
    watchdog: Arc<Watchdog>,
    began: Instant,
    reported: Instant,
}

/// How many threads are at one kind of job.
struct ThreadQuota(AtomicUsize);

struct QuotaShare(&'static ThreadQuota);

impl BackgroundJobs {
    /// A write is done at once, so that no quit can come before it.
    pub fn submit(&mut self, job: WorkshopJob) -> Option<JobReport> {
        match job {
            WorkshopJob::Check { id, .. } => self.checker.replace(Some((id, job))),
            WorkshopJob::Solve { id, .. } => self.solver.replace(Some((id, job))),
            WorkshopJob::CancelSolving => self.solver.replace(None),
            WorkshopJob::Write { .. } => return carry_out(job, self.file.as_deref()),
        }
        None
    }

    /// Never waits.
    pub fn poll(&mut self) -> Vec<JobReport> {
        let unchecked = |id| {
            let message = "checking this takes too long; make it smaller or simpler".to_owned();
            let fault = ReportedFault { place: None, severity: Severity::Fault, message };
            JobReport::Checked { id, faults: vec![fault] }
        };
        let unsolved = |id| {
            let reason = format!("it gave up after {} s", SOLVING_TIME.as_secs());
            JobReport::Solved { id, outcome: Err(reason) }
        };
        let checked = self.checker.poll(&CHECKERS, CHECK_TIME, unchecked);
        let solved = self.solver.poll(&SOLVERS, SOLVING_TIME, unsolved);
        let progress = self.solver.running.as_mut().and_then(RunningJob::progress);
        [checked, solved, progress].into_iter().flatten().collect()
    }
}

impl Worker {
    fn replace(&mut self, next: Option<(u32, WorkshopJob)>) {
        self.next = next;
        if let Some(running) = &mut self.running {
            running.id = None;
            running.watchdog.stop();
        }
    }

    fn poll(
        &mut self,
        quota: &'static ThreadQuota,
        limit: Duration,
        give_up: impl Fn(u32) -> JobReport,
    ) -> Option<JobReport> {
        if let Some(running) = self.running.as_ref().filter(|it| it.began.elapsed() > limit) {
            running.watchdog.stop();
        }
        if let Some(ended) = self.running.take_if(|running| running.thread.is_finished())
            && let Some(id) = ended.id
        {
            return Some(ended.thread.join().ok().flatten().unwrap_or_else(|| give_up(id)));
        }
        if self.running.is_some() || self.next.is_none() {
            return None;
        }
        let share = quota.take()?;
        let (id, job) = self.next.take()?;
        self.running = RunningJob::start(id, job, share);
        self.running.is_none().then(|| give_up(id))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.replace(None);
    }
}

impl RunningJob {
    fn start(id: u32, job: WorkshopJob, share: QuotaShare) -> Option<Self> {
        let watchdog = Arc::new(Watchdog::default());
        let own = Arc::clone(&watchdog);
        let work = move || {
            let _share = share;
            // On Linux this lowers the one thread, so that games go first. It runs either way.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(10);
            own.guard(|| carry_out(job, None)).flatten()
        };
        let thread = thread::Builder::new().name("workshop".to_owned()).spawn(work).ok()?;
        let began = Instant::now();
        Some(Self { id: Some(id), thread, watchdog, began, reported: began })
    }

    fn progress(&mut self) -> Option<JobReport> {
        let id = self.id.filter(|_| self.reported.elapsed() >= PROGRESS_EVERY)?;
        self.reported = Instant::now();
        let percent = (100.0 * self.began.elapsed().div_duration_f32(SOLVING_TIME)) as u8;
        Some(JobReport::Solving { id, percent, steps: self.watchdog.steps() })
    }
}

impl ThreadQuota {
    fn take(&'static self) -> Option<QuotaShare> {
        static MOST: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get).div_ceil(4));
        let (taken, share) = (self.0.fetch_add(1, SeqCst), QuotaShare(self));
        (taken < *MOST).then_some(share)
    }
}

impl Drop for QuotaShare {
    fn drop(&mut self) {
        self.0.0.fetch_sub(1, SeqCst);
    }
}

#[cfg(test)]
#[path = "../../../tests/unit/hosts/jobs.rs"]
mod tests;

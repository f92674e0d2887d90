//! Jobs on threads: they answer, report progress, and stop when told.

use super::*;
use crate::data::LEVELS;

/// Polls until a report comes that `is_wanted`.
fn await_report(jobs: &mut BackgroundJobs, is_wanted: impl Fn(&JobReport) -> bool) -> JobReport {
    let polls = (0..6000).flat_map(|_| {
        thread::sleep(Duration::from_millis(10));
        jobs.poll()
    });
    polls.into_iter().find(is_wanted).unwrap()
}

#[test]
fn a_solver_reports_progress_and_stops_when_cancelled_while_checks_go_on() {
    let template = LEVELS.get("slimes/workshop/template.ron").unwrap().text;
    // Five shots can't take so many hits, and the search has many to try.
    let crowd: String =
        (0..9).map(|nth| format!("(at: ({}, 4), shield: 3),", 28 + nth * 5)).collect();
    let hopeless = template.replace("(at: (62, 4)),", &crowd);
    let mut jobs = BackgroundJobs::default();
    jobs.submit(WorkshopJob::Solve { id: 1, text: hopeless });
    await_report(&mut jobs, |it| matches!(it, JobReport::Solving { id: 1, steps: 1.., .. }));

    jobs.submit(WorkshopJob::Check { id: 2, text: "Nonsense(".to_owned() });
    jobs.submit(WorkshopJob::Check { id: 3, text: template.clone() });
    let checked = await_report(&mut jobs, |it| matches!(it, JobReport::Checked { .. }));
    assert!(matches!(checked, JobReport::Checked { id: 3, .. }), "{checked:?}");

    let watchdog = Arc::clone(&jobs.solver.running.as_ref().unwrap().watchdog);
    jobs.submit(WorkshopJob::CancelSolving);
    let steps = watchdog.steps();
    jobs.submit(WorkshopJob::Solve { id: 4, text: template });
    let solved = await_report(&mut jobs, |it| matches!(it, JobReport::Solved { .. }));
    assert!(matches!(solved, JobReport::Solved { id: 4, outcome: Ok(_) }), "{solved:?}");
    assert!(watchdog.steps() <= steps + 1);
}

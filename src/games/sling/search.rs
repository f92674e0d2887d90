//! A beam search for the shots that win a level.

/// A level part-way through, as the search sees it.
pub trait SearchNode: Clone {
    type Shot: Clone;

    /// The shots worth trying now, likeliest first.
    fn shots(&self) -> Vec<Self::Shot>;

    /// Takes the shot, and plays on until it is time for the next.
    fn play(&mut self, shot: &Self::Shot) -> SearchVerdict;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SearchVerdict {
    Won,
    /// Lost, or not worth going on from.
    Lost,
    /// Still open; the search goes on from the attempts of the highest merit.
    Open {
        merit: f32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// How many attempts are kept after each shot.
    pub beam: usize,
    /// How many shots are tried from each.
    pub shots: usize,
}

/// The first win found. Every attempt must end in `Won` or `Lost` after a bounded number of shots.
pub fn search<A: SearchNode>(start: A, effort: Effort) -> Option<Vec<A::Shot>> {
    let mut beam = vec![(start, Vec::new())];
    while !beam.is_empty() {
        let mut best: Vec<(f32, A, Vec<A::Shot>)> = Vec::new();
        for (attempt, history) in &beam {
            for shot in attempt.shots().into_iter().take(effort.shots) {
                let mut next = attempt.clone();
                let verdict = next.play(&shot);
                let history = history.iter().cloned().chain([shot]).collect();
                match verdict {
                    SearchVerdict::Won => return Some(history),
                    SearchVerdict::Lost => {}
                    // Equal merit mostly means an equal outcome, which would crowd the beam.
                    SearchVerdict::Open { merit } if best.iter().any(|kept| kept.0 == merit) => {}
                    SearchVerdict::Open { merit } => {
                        best.insert(
                            best.partition_point(|kept| kept.0 > merit),
                            (merit, next, history),
                        );
                        best.truncate(effort.beam);
                    }
                }
            }
        }
        beam = best.into_iter().map(|(_, attempt, history)| (attempt, history)).collect();
    }
    None
}

#[cfg(test)]
#[path = "../../../tests/unit/sling/search.rs"]
mod tests;

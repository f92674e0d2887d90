//! The rhythm notation that melodies, drums and chords share: bars of evenly spaced steps.

/// A word of a pattern, and when it sounds, in bars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PatternStep<'a> {
    pub word: &'a str,
    pub start: f64,
    pub length: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Pattern<'a> {
    pub steps: Vec<PatternStep<'a>>,
    pub bars: usize,
    is_resting: bool,
}

impl<'a> Pattern<'a> {
    /// Adds the bars of `text`. Each must split evenly into `beats`, which catches a lost step.
    pub fn append(&mut self, text: &'a str, beats: usize) -> Result<(), String> {
        for (number, bar) in (1..).zip(text.split('|')) {
            let count = bar.split_whitespace().count();
            if count == 0 || !(count.is_multiple_of(beats) || beats.is_multiple_of(count)) {
                return Err(format!(
                    "bar {number} has {count} steps, which don't fit {beats} beats"
                ));
            }
            for (index, step) in bar.split_whitespace().enumerate() {
                let length = 1.0 / (count * step.split(',').count()) as f64;
                let start = self.bars as f64 + index as f64 / count as f64;
                for (part, word) in step.split(',').enumerate() {
                    self.push(PatternStep { word, start: start + part as f64 * length, length });
                }
            }
            self.bars += 1;
        }
        Ok(())
    }

    fn push(&mut self, step: PatternStep<'a>) {
        match (step.word, self.steps.last_mut()) {
            ("-", Some(last)) if !self.is_resting => last.length += step.length,
            ("-" | ".", _) => self.is_resting = true,
            _ => {
                self.steps.push(step);
                self.is_resting = false;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_share_their_bar_and_holds_cross_the_bar_line() {
        let mut pattern = Pattern::default();
        pattern.append("a b,c . d | - . - e", 4).unwrap();
        let steps: Vec<_> = pattern.steps.iter().map(|s| (s.word, s.start, s.length)).collect();
        let (a, b, c) = (("a", 0.0, 0.25), ("b", 0.25, 0.125), ("c", 0.375, 0.125));
        assert_eq!(steps, [a, b, c, ("d", 0.75, 0.5), ("e", 1.75, 0.25)]);
    }
}

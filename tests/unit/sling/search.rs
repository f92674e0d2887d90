//! The beam search.

use super::*;

#[test]
fn the_search_follows_merit_to_a_win() {
    #[derive(Clone)]
    struct Sum(Vec<i32>);
    impl Attempt for Sum {
        type Shot = i32;
        fn shots(&self) -> Vec<i32> {
            (1..10).collect()
        }
        fn play(&mut self, shot: &i32) -> Verdict {
            self.0.push(*shot);
            match self.0.iter().sum() {
                25 => Verdict::Won,
                _ if self.0.len() == 3 => Verdict::Lost,
                sum => Verdict::Open { merit: sum as f32 },
            }
        }
    }
    assert_eq!(search(Sum(vec![]), Effort { beam: 2, shots: 9 }), Some(vec![9, 9, 7]));
    assert_eq!(search(Sum(vec![]), Effort { beam: 2, shots: 8 }), None);
}

//! The beam search.

use super::*;

#[test]
fn the_search_follows_merit_to_a_win() {
    #[derive(Clone)]
    struct Sum(Vec<i32>);
    impl SearchNode for Sum {
        type Shot = i32;
        fn shots(&self) -> Vec<i32> {
            (1..10).collect()
        }
        fn play(&mut self, shot: &i32) -> SearchVerdict {
            self.0.push(*shot);
            match self.0.iter().sum() {
                25 => SearchVerdict::Won,
                _ if self.0.len() == 3 => SearchVerdict::Lost,
                sum => SearchVerdict::Open { merit: sum as f32 },
            }
        }
    }
    assert_eq!(search(Sum(vec![]), Effort { beam: 2, shots: 9 }), Some(vec![9, 9, 7]));
    assert_eq!(search(Sum(vec![]), Effort { beam: 2, shots: 8 }), None);
}

//! The bound on the work that one player's input can cause.

use std::time::{Duration, Instant};

use super::limits;
use crate::hosts::link::App;
use crate::hosts::ssh::meter::{CpuBudget, Meter};
use crate::hosts::ssh::program::{Program, Supervised};
use crate::input::{
    Button, CellPos, InputEvent, Key, KeyEvent, KeyPhase, MouseAction, MouseEvent, Wheel,
};
use crate::term::{FrameBuffer, Probe};

#[derive(Default)]
struct Listener {
    /// The input of each tick that has run.
    ticks: Vec<Vec<InputEvent>>,
    input: Vec<InputEvent>,
    notices: usize,
    budget: CpuBudget,
    frame: FrameBuffer,
}

impl App for Listener {
    fn input(&mut self, event: InputEvent) {
        self.input.push(event);
    }

    fn learn(&mut self, _: &Probe) {}

    fn tick(&mut self) {
        self.ticks.push(std::mem::take(&mut self.input));
    }

    fn is_still(&self) -> bool {
        true
    }

    fn has_changed(&self) -> bool {
        false
    }

    fn draw(&mut self) -> &FrameBuffer {
        &self.frame
    }

    fn has_quit(&self) -> bool {
        false
    }
}

impl Program for Listener {
    fn notify(&mut self, _: String) {
        self.notices += 1;
    }

    fn budget(&self) -> CpuBudget {
        self.budget.clone()
    }
}

/// Sends all at once, and then takes turns of `ticks` each until nothing waits.
fn hear(events: &[InputEvent], ticks: usize) -> Listener {
    let (mut listener, limits, now) = (Listener::default(), limits(""), Instant::now());
    let mut app = Supervised::new(&mut listener, &limits, now);
    events.iter().for_each(|event| app.input(event.clone()));
    while !app.is_still() {
        app.begin_turn(now);
        (0..ticks).for_each(|_| app.tick());
    }
    listener
}

fn press(key: Key) -> InputEvent {
    InputEvent::Key(KeyEvent::new(key, KeyPhase::Press))
}

fn mouse(action: MouseAction, col: u16) -> InputEvent {
    InputEvent::Mouse(MouseEvent { action, at: CellPos::new(col.into(), 5.0) })
}

#[test]
fn a_flood_of_any_kind_passes_a_few_at_a_time_even_while_the_host_catches_up() {
    let kinds = [
        (press(Key::Char('k')), 8),
        (InputEvent::Key(KeyEvent::new(Key::Enter, KeyPhase::Release)), 8),
        (mouse(MouseAction::Down(Button::Left), 1), 8),
        (mouse(MouseAction::Wheel(Wheel::Up), 1), 8),
        (InputEvent::Paste("text".into()), 8),
        (InputEvent::Focus(false), 8),
        (mouse(MouseAction::Move, 1), 128),
    ];
    for (event, most) in kinds {
        let heard = hear(&vec![event.clone(); 30_000], 15);
        let turns: Vec<_> = heard.ticks.chunks(15).map(|turn| turn.concat().len()).collect();
        assert_eq!(turns.iter().max(), Some(&most), "{event:?}");
        assert!(turns.len() <= 65 && heard.notices == 1, "{event:?}: {turns:?}");
    }
}

#[test]
fn what_a_slow_link_delivers_in_a_bunch_arrives_whole_and_in_order() {
    let whirl = (0..60).map(|col| mouse(MouseAction::Move, col));
    let throw = whirl.chain([mouse(MouseAction::Down(Button::Left), 60), press(Key::Enter)]);
    let events: Vec<_> = throw.cycle().take(62 * 50).chain([press(Key::Ctrl('c'))]).collect();
    let heard = hear(&events, 1);
    assert_eq!(heard.ticks.concat(), events);
    assert_eq!(heard.notices, 0);
}

#[test]
fn ctrl_c_waits_behind_no_flood() {
    let mut events = vec![press(Key::Char('r')); 4000];
    events.push(press(Key::Ctrl('c')));
    assert_eq!(hear(&events, 1).ticks, [[press(Key::Ctrl('c'))]]);
}

#[test]
fn input_that_has_cost_too_much_waits_until_that_is_earned_while_the_game_goes_on() {
    let (mut listener, limits, now) = (Listener::default(), limits(""), Instant::now());
    listener.budget.charge(Duration::from_millis(600), now + Duration::from_secs(60));
    let mut app = Supervised::new(&mut listener, &limits, now);
    app.input(press(Key::Enter));
    for seconds in [60, 61, 63] {
        app.begin_turn(now + Duration::from_secs(seconds));
        app.tick();
    }
    assert_eq!(listener.ticks, [vec![], vec![], vec![press(Key::Enter)]]);
}

#[test]
fn a_meter_lets_a_burst_through_and_knows_how_long_use_has_run_ahead() {
    let (start, millis) = (Instant::now(), Duration::from_millis);
    let mut meter = Meter::new(millis(250), start);
    meter.count(millis(200), start);
    assert_eq!(meter.holds_until(start), None);
    meter.count(millis(3050), start);
    assert_eq!(meter.holds_until(start), Some(start + millis(3000)));
    meter.count(millis(3000), start + millis(4000));
    assert_eq!(meter.time_ahead(), millis(3000));
    meter.count(millis(3000), start + millis(6000));
    assert_eq!(meter.time_ahead(), millis(6000));
}

//! Steps to script text. Parsing what is printed here gives the same step back.

use std::fmt::{self, Display, Formatter};

use serde_json::Value;

use super::{
    Check, Comparator, Comparison, EditTarget, Event, Gesture, HeaderStep, LevelChoice, Player,
    Step, Today, WhichDaily,
};
use crate::data::{Source, plain};
use crate::input::{Button, CellPos, InputEvent, Key, KeyEvent, MouseAction, MouseEvent};

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Setup(setup) => setup.fmt(f),
            Self::Gesture(gesture) => gesture.fmt(f),
            Self::Event(event) => event.fmt(f),
            Self::Check(check) => check.fmt(f),
            Self::Wait(ticks) => write!(f, "wait {}", ticks.0),
            Self::Until(screen) => write!(f, "until {screen}"),
            Self::UntilHolds(Check::Expect(sought)) => write!(f, "until text {}", text(sought)),
            Self::UntilHolds(Check::Assert(Comparison { field, operator, value })) => {
                write!(f, "until {field} {operator} {value}")
            }
            Self::UntilHolds(other) => write!(f, "until {other}"),
            Self::ClickLabel(Button::Right, label) => write!(f, "click {} right", quoted(label)),
            Self::ClickLabel(_, label) => write!(f, "click {}", quoted(label)),
            Self::Set { field, value } => write!(f, "set {field} {value}"),
            Self::Snapshot(name) => write!(f, "snapshot {name}"),
            Self::Mask(Some(area)) => {
                write!(f, "mask {} {} {} {}", area.x, area.y, area.width, area.height)
            }
            Self::Mask(None) => f.write_str("mask off"),
            Self::PrintScreen => f.write_str("screen"),
            Self::PrintState => f.write_str("state"),
            Self::Png(path) => write!(f, "png {}", text(&path.to_string_lossy())),
        }
    }
}

impl Display for HeaderStep {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(id) => write!(f, "game {id}"),
            Self::Level(LevelChoice::Number(number)) => write!(f, "level {number}"),
            Self::Level(LevelChoice::File(source)) => write!(f, "level {}", file(source)),
            Self::Edit(EditTarget::Library) => f.write_str("edit"),
            Self::Edit(EditTarget::NewFile(name)) => write!(f, "edit new {}", quoted(name)),
            Self::Edit(EditTarget::File(source)) => write!(f, "edit {}", file(source)),
            Self::Seed(seed) => write!(f, "seed {seed}"),
            Self::Size(size) => write!(f, "size {}x{}", size.width, size.height),
            Self::Option { key, value } => write!(f, "option {}", text(&format!("{key}={value}"))),
            Self::Keys(mode) => write!(f, "keys {mode}"),
            Self::Graphics(graphics) => write!(f, "graphics {graphics}"),
            Self::Color(color) => write!(f, "color {color}"),
            Self::Effects(on) => write!(f, "effects {}", on_off(*on)),
            Self::Fps(fps) => write!(f, "fps {fps}"),
            Self::KnownSeed => f.write_str("known-seed"),
            Self::Today(today) => write!(f, "today {today}"),
            Self::Daily(WhichDaily::Todays) => f.write_str("daily"),
            Self::Daily(WhichDaily::On(date)) => write!(f, "daily {date}"),
            Self::Mute => f.write_str("mute"),
            Self::Player(Player { id, name, seat }) => {
                write!(f, "player {seat} {} {}", quoted(&id.0), quoted(name))
            }
            Self::Stored => f.write_str("stored"),
            Self::Recording => f.write_str("recording"),
            Self::Version(version) => write!(f, "version {version}"),
            Self::Across(sizes, modes) => {
                f.write_str("across")?;
                sizes.iter().try_for_each(|size| write!(f, " {size}"))?;
                modes.iter().try_for_each(|mode| write!(f, " {mode}"))
            }
            Self::Save { name, line } => write!(f, "save {name} {line}"),
        }
    }
}

impl Display for Gesture {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(KeyEvent { key: Key::Pad(button), .. }) => write!(f, "pad {button}"),
            Self::Down(KeyEvent { key: Key::Pad(button), .. }) => write!(f, "pad down {button}"),
            Self::Up(Key::Pad(button)) => write!(f, "pad up {button}"),
            Self::Press(stroke) => write!(f, "press {}", stroke.key),
            Self::Down(stroke) => write!(f, "down {}", stroke.key),
            Self::Up(key) => write!(f, "up {key}"),
            Self::Type(typed) => write!(f, "type {}", text(typed)),
            Self::Click(button, at) => write!(f, "click {}", pointer(*button, *at)),
            Self::Wheel(wheel) => write!(f, "wheel {wheel}"),
        }
    }
}

impl Display for Check {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Expect(sought) => write!(f, "expect {}", text(sought)),
            Self::Reject(sought) => write!(f, "reject {}", text(sought)),
            Self::Assert(Comparison { field, operator: Comparator::Equal, value }) => {
                write!(f, "assert {field} {value}")
            }
            Self::Assert(Comparison { field, operator, value }) => {
                write!(f, "assert {field} {operator} {value}")
            }
            Self::Checksum(sum) => write!(f, "checksum {sum:016x}"),
            Self::Trail(digests) => {
                f.write_str("trail")?;
                digests.chunk_by(u16::eq).try_for_each(|run| match run.len() {
                    1 => write!(f, " {:04x}", run[0]),
                    ticks => write!(f, " {:04x}*{ticks}", run[0]),
                })
            }
        }
    }
}

impl Display for Event {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(InputEvent::Key(stroke)) => raw_key(*stroke, f),
            Self::Input(InputEvent::Mouse(event)) => mouse(*event, f),
            Self::Input(InputEvent::Stick(stick, lean)) => {
                write!(f, "stick {stick} {} {}", lean.x, lean.y)
            }
            Self::Input(InputEvent::Paste(pasted)) => write!(f, "paste {}", text(&plain(pasted))),
            Self::Input(InputEvent::Focus(on)) => write!(f, "focus {}", on_off(*on)),
            Self::Input(InputEvent::Resize(size)) => {
                write!(f, "resize {}x{}", size.width, size.height)
            }
            Self::Terminal(traits) => {
                let blocks = if traits.narrow_blocks { "narrow" } else { "wide" };
                let octants = if traits.octants { " octants" } else { "" };
                write!(f, "terminal {} {blocks}{octants}", traits.depth)
            }
            Self::LinkDelay(ticks) => write!(f, "delay {}", ticks.0),
            Self::Stalled => f.write_str("stall"),
            Self::NewKeyboard => f.write_str("keyboard"),
            Self::Message { game, message } => write!(f, "message {game} {message}"),
            Self::Notice(text) => write!(f, "notice {}", quoted(text)),
            Self::Saved { name, contents } => write!(f, "saved {name} {}", quoted(contents.text())),
            Self::Written(name) => write!(f, "written {name}"),
            Self::LevelEdited(source) => write!(f, "edited {}", file(source)),
            Self::Job(report) => write!(f, "job {}", serde_json::json!(report)),
            Self::NewDay(today) => write!(f, "midnight {today}"),
            Self::Replay { id, replay: Some(replay) } => write!(f, "replay {} {replay}", id.0),
            Self::Replay { id, replay: None } => write!(f, "replay {} null", id.0),
            Self::Quit => f.write_str("quit"),
        }
    }
}

impl Display for Today {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.salt {
            0 => self.date.fmt(f),
            salt => write!(f, "{} {salt}", self.date),
        }
    }
}

fn raw_key(event: KeyEvent, f: &mut Formatter<'_>) -> fmt::Result {
    let KeyEvent { key, text, phase, press_only } = event;
    let name = key.to_string();
    let needs_quotes = name.contains(|c: char| c == '"' || c.is_whitespace());
    write!(f, "key {phase} {}", if needs_quotes { quoted(&name) } else { name })?;
    if text != key.text() {
        write!(f, " {}", quoted(&text.map(String::from).unwrap_or_default()))?;
    }
    f.write_str(if press_only { " press-only" } else { "" })
}

fn mouse(MouseEvent { action, at }: MouseEvent, f: &mut Formatter<'_>) -> fmt::Result {
    match action {
        MouseAction::Move => write!(f, "mouse move {}", pointer(Button::Left, at)),
        MouseAction::Down(button) => write!(f, "mouse down {}", pointer(button, at)),
        MouseAction::Up(button) => write!(f, "mouse up {}", pointer(button, at)),
        MouseAction::Wheel(wheel) => write!(f, "mouse wheel {wheel} {}", pointer(Button::Left, at)),
    }
}

fn pointer(button: Button, CellPos { col, row }: CellPos) -> String {
    format!("{col} {row}{}", if button == Button::Right { " right" } else { "" })
}

fn file(source: &Source) -> String {
    format!("{} {}", quoted(&source.name), quoted(&source.text))
}

/// Bare, where that reads back the same.
fn text(text: &str) -> String {
    let is_safe = text.starts_with(char::is_alphanumeric)
        && !text.ends_with(char::is_whitespace)
        && !text.contains(|c: char| c == '#' || c.is_control());
    if is_safe { text.to_owned() } else { quoted(text) }
}

fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

fn on_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

#[cfg(test)]
mod tests {
    use crate::script::parse_line;

    #[test]
    fn every_step_prints_as_it_parses() {
        let script = r##"game slimes|level 3|level "a b.ron" "(\n)"|seed 7|size 80x24|option class=tank|keys press|
            graphics ascii|color 256|effects off|fps 30|mute|save slimes (version: 1,|wait 30|until won|press ctrl-c|
            down left|up #|type Zoë 7|paste a b|focus off|wheel up|mouse move 10.25 -3|mouse down 1 2 right|
            mouse wheel down 3 4|click 5 6|pad south|resize 0x0|expect LEVEL 1|reject x|assert hero.level 2|screen|state|
            png a b.png|key repeat d "В"|key release "\""|terminal 16 wide|
            key press d "В" press-only|terminal 256 narrow octants|delay 6|stall|notice "no \"disk\""|
            expect "a # b"|paste " a"|player guest "7" "Zoë"|keyboard|message royale {"a":"#"}|
            pad up|pad down up|pad up rt|stick right -0.5 1|key release pad-lb|
            until text Go on|until count(slime) <= 2|assert a.b != "c"|click "OK" right|set hero.hp 1|snapshot a-1|
            mask 1 2 3 4|mask off|version 0.2.0|across 80x24 120x40 octant|
            edit|edit new "a.ron"|edit "a.ron" "()"|job {"written":"()"}|
            daily|daily 2026-02-01|today 2026-02-01 7|midnight 2026-02-02|replay 7 null|
            saved boards "()\n"|edited "a" "b"|quit|checksum 00000000000000ff|trail 00ff*3 a0b1"##;
        for line in script.split('|').map(str::trim) {
            assert_eq!(parse_line("t", 1, line).unwrap().unwrap().1.to_string(), line);
        }
    }
}

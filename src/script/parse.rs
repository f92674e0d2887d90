//! Script text to steps.

use std::path::Path;

use glam::Vec2;
use ratatui::layout::{Rect, Size};

use super::words::{Words, cite, did_you_mean};
use super::{Check, Event, Gesture, HeaderStep, LevelChoice, Message, Player, PlayerId, Step};
use super::{Comparator, Comparison, EditTarget, ReplayId, Today, WhichDaily};
use crate::data::{MAX_FILE_BYTES, Place, Problem, Source, plain};
use crate::input::{Button, CellPos, InputEvent, Key, KeyEvent, KeyPhase, MouseAction, PadButton};
use crate::settings::ColorMode;
use crate::term::Traits;
use crate::time::Ticks;

/// Room for a whole level file in one `level` or `edited` step.
pub const MAX_LINE_BYTES: usize = 2 << 20;
const MAX_WAIT: Ticks = Ticks::seconds(24.0 * 3600.0);
const MAX_SIDE: u16 = 1000;
const MAX_COORDINATE: f32 = 100_000.0;

const STEP_NAMES: &str = "game level seed size option keys graphics color effects fps mute save wait until press down \
    up type paste focus wheel mouse click pad stick resize expect reject assert screen state png key terminal delay stall \
    notice saved stored written edited quit checksum trail recording known-seed player keyboard message \
    edit job daily today midnight replay set snapshot mask across version";

/// Every step of a whole script, each with its place.
pub fn parse(source: &Source) -> Result<Vec<(Place, Step)>, Problem> {
    let steps =
        (1..).zip(source.text.lines()).map(|(number, line)| parse_line(&source.name, number, line));
    steps.filter_map(Result::transpose).collect()
}

/// `None` for a blank line or a comment. `level FILE` reads that file, from beside the script.
pub fn parse_line(file: &str, number: usize, line: &str) -> Result<Option<(Place, Step)>, Problem> {
    let place = |column| Place { line: number, column };
    if line.len() > MAX_LINE_BYTES {
        let message = format!("the line is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20);
        return Err(Problem::at(file, place(1), message));
    }
    let mut words = Words::new(line);
    let Some(name) = words.next().filter(|word| !word.starts_with('#')) else { return Ok(None) };
    let start = place(words.column());
    match step(&name.to_lowercase(), &mut words, Path::new(file))
        .and_then(|step| words.finish().map(|()| step))
    {
        Ok(step) => Ok(Some((start, step))),
        Err(message) => Err(Problem::at(file, place(words.column()), message)),
    }
}

fn step(name: &str, words: &mut Words, script: &Path) -> Result<Step, String> {
    if let Some(setup) = setup(name, words, script)? {
        return Ok(Step::Setup(setup));
    }
    if let Some(event) = host_event(name, words)? {
        return Ok(Step::Event(event));
    }
    if let Some(step) = input(name, words)? {
        return Ok(step);
    }
    Ok(match name {
        "wait" => Step::Wait(
            words.read("ticks such as 30, or seconds such as 1.5s, up to a day", duration)?,
        ),
        "until" if words.optional("text") => Step::UntilHolds(Check::Expect(words.text("some text")?)),
        "until" => match (words.field("a screen's name, `text` or a comparison")?, words.operator()?) {
            (screen, None) if words.is_over() => Step::Until(screen.to_lowercase()),
            (field, Some(operator)) => Step::UntilHolds(comparison(field, operator, words)?),
            _ => return Err("expected `until SCREEN`, `until text TEXT`, or a comparison such as `until score >= 100`".to_owned()),
        },
        "set" => {
            let field = words.field("a field of the state")?.to_owned();
            words.operator()?.filter(|&it| it != Comparator::Equal).map_or(Ok(()), |_| Err("expected a value"))?;
            Step::Set { field, value: words.json()? }
        }
        "snapshot" => Step::Snapshot(snapshot_name(words)?),
        "mask" if words.optional("off") => Step::Mask(None),
        "mask" => Step::Mask(Some(Rect::new(
            words.parsed("a column, or `off`")?,
            words.parsed("a row")?,
            words.parsed("a number of columns")?,
            words.parsed("a number of rows")?,
        ))),
        "expect" => Step::Check(Check::Expect(words.text("some text")?)),
        "reject" => Step::Check(Check::Reject(words.text("some text")?)),
        "assert" => {
            let field = words.field("a field of the state")?;
            Step::Check(comparison(field, words.operator()?.unwrap_or(Comparator::Equal), words)?)
        }
        "checksum" => Step::Check(Check::Checksum(
            words.read("hex digits", |hex| u64::from_str_radix(hex, 16).ok())?,
        )),
        "trail" => Step::Check(Check::Trail(trail(words)?)),
        "screen" => Step::PrintScreen,
        "state" => Step::PrintState,
        "png" => Step::Png(words.text("a file name")?.into()),
        _ => return Err(unknown_step(name)),
    })
}

fn setup(name: &str, words: &mut Words, script: &Path) -> Result<Option<HeaderStep>, String> {
    Ok(Some(match name {
        "game" => HeaderStep::Game(words.word("a game's id")?.to_lowercase()),
        "level" => HeaderStep::Level(level(words, script)?),
        "edit" => HeaderStep::Edit(edit_target(words, script)?),
        "seed" => HeaderStep::Seed(words.parsed("a whole number")?),
        "size" => HeaderStep::Size(parse_size(words.word("a size such as 80x24")?)?),
        "option" => parse_option(&words.text("KEY=VALUE")?)
            .map(|(key, value)| HeaderStep::Option { key, value })?,
        "keys" => HeaderStep::Keys(words.flag_value()?),
        "graphics" => HeaderStep::Graphics(words.flag_value()?),
        "color" => HeaderStep::Color(words.flag_value()?),
        "effects" => HeaderStep::Effects(words.either("on", "off")?),
        "fps" => HeaderStep::Fps(words.parsed("a whole number")?),
        "known-seed" => HeaderStep::KnownSeed,
        "today" => HeaderStep::Today(today(words)?),
        "daily" => HeaderStep::Daily(match words.before_comment() {
            Some(date) => WhichDaily::On(date.parse()?),
            None => WhichDaily::Todays,
        }),
        "mute" => HeaderStep::Mute,
        "player" => HeaderStep::Player(Player {
            seat: words.variant()?,
            id: PlayerId(words.quoted("the player's id")?),
            name: plain(&words.quoted("the player's name")?),
        }),
        "version" => HeaderStep::Version(plain(words.word("a version")?)),
        "across" => across(words)?,
        "stored" => HeaderStep::Stored,
        "recording" => HeaderStep::Recording,
        "save" => HeaderStep::Save {
            name: words.word("a save's name")?.to_owned(),
            line: words.rest("").unwrap_or("").to_owned(),
        },
        _ => return Ok(None),
    }))
}

fn input(name: &str, words: &mut Words) -> Result<Option<Step>, String> {
    Ok(Some(match name {
        "press" => Step::Gesture(Gesture::Press(stroke(words)?)),
        "down" => Step::Gesture(Gesture::Down(stroke(words)?)),
        "up" => Step::up(stroke(words)?.key),
        "type" => Step::Gesture(Gesture::Type(words.text("some text")?)),
        "wheel" => Step::Gesture(Gesture::Wheel(words.variant()?)),
        "click" if words.is_at_quote() => {
            let label = Some(words.quoted("a label")?).filter(|label| !label.is_empty());
            let label = label.ok_or("expected a label between the quotes")?;
            Step::ClickLabel(button(words)?, label)
        }
        "click" if !words.is_at_number() => {
            Step::ClickLabel(Button::Left, words.text("a label in quotes, or a column and a row")?)
        }
        "click" => pointer(words).map(|(button, at)| Step::Gesture(Gesture::Click(button, at)))?,
        "mouse" => mouse(words)?,
        "key" => InputEvent::Key(raw_key(words)?).into(),
        "paste" => InputEvent::Paste(words.text("some text")?).into(),
        "focus" => InputEvent::Focus(words.either("on", "off")?).into(),
        "pad" => pad(words)?,
        "stick" => {
            let axis = |word: &str| word.parse().ok().filter(|value: &f32| value.abs() <= 1.0);
            let stick = words.variant()?;
            let (x, y) =
                (words.read("an x from -1 to 1", axis)?, words.read("a y from -1 to 1", axis)?);
            InputEvent::Stick(stick, Vec2::new(x, y)).into()
        }
        "resize" => InputEvent::Resize(parse_size(words.word("a size such as 120x40")?)?).into(),
        _ => return Ok(None),
    }))
}

fn host_event(name: &str, words: &mut Words) -> Result<Option<Event>, String> {
    Ok(Some(match name {
        "terminal" => Event::Terminal(Traits {
            depth: words
                .flag_value::<ColorMode>()?
                .depth()
                .ok_or("expected a colour depth, not `auto`")?,
            narrow_blocks: words.either("narrow", "wide")?,
            octants: words.optional("octants"),
        }),
        "delay" => Event::LinkDelay(words.read("ticks or seconds", duration)?),
        "stall" => Event::Stalled,
        "keyboard" => Event::NewKeyboard,
        "message" => Event::Message {
            game: words.word("a game's id")?.to_owned(),
            message: Message::from_json(words.rest("a JSON value")?),
        },
        "notice" => Event::Notice(words.quoted("a message")?),
        "saved" => Event::Saved {
            name: words.word("a save's name")?.to_owned(),
            contents: words.quoted("its text")?.into(),
        },
        "written" => Event::Written(words.word("a save's name")?.to_owned()),
        "edited" => Event::LevelEdited(source(words)?),
        "job" => Event::Job(
            serde_json::from_value(words.json()?).map_err(|_| "expected the report of a job")?,
        ),
        "midnight" => Event::NewDay(today(words)?),
        "replay" => Event::Replay {
            id: ReplayId(words.parsed("a replay's number")?),
            replay: serde_json::from_value(words.json()?).map_err(|_| "expected a replay")?,
        },
        "quit" => Event::Quit,
        _ => return Ok(None),
    }))
}

pub fn parse_size(text: &str) -> Result<Size, String> {
    let side = |side: &str| side.parse().ok().filter(|&side| side <= MAX_SIDE);
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)))
        .ok_or_else(|| {
            format!(
                "expected a size such as 80x24, up to {MAX_SIDE}x{MAX_SIDE}, not {}",
                cite(text)
            )
        })
}

pub fn parse_option(text: &str) -> Result<(String, String), String> {
    let (key, value) =
        text.split_once('=').ok_or_else(|| format!("expected KEY=VALUE, not {}", cite(text)))?;
    Ok((key.trim().to_lowercase(), value.trim().to_owned()))
}

impl LevelChoice {
    /// A number, or else a file to read, relative to `folder`.
    pub fn named(name: &str, folder: &Path) -> Result<Self, Problem> {
        name.parse()
            .map(Self::Number)
            .or_else(|_| Source::read(&folder.join(name), MAX_FILE_BYTES).map(Self::File))
    }
}

/// A number, a file's name, or a name and a text in quotes.
fn level(words: &mut Words, script: &Path) -> Result<LevelChoice, String> {
    let what = "a level's number or file";
    let name = if words.is_at_quote() { words.quoted(what)? } else { words.text(what)? };
    if words.is_at_quote() {
        return Ok(LevelChoice::File(Source::new(name, words.quoted("the file's text")?)));
    }
    let beside_script = script.parent().filter(|folder| folder.join(&name).exists());
    LevelChoice::named(&name, beside_script.unwrap_or(Path::new("")))
        .map_err(|problem| problem.to_string())
}

/// Nothing, `new` and a name, a name and a text in quotes, or a file beside the script.
fn edit_target(words: &mut Words, script: &Path) -> Result<EditTarget, String> {
    if words.is_over() {
        return Ok(EditTarget::Library);
    }
    if words.optional("new") {
        return Ok(EditTarget::NewFile(words.text("a file's name")?));
    }
    match level(words, script)? {
        LevelChoice::File(source) => Ok(EditTarget::File(source)),
        LevelChoice::Number(_) => Err("expected a level's file, not its number".to_owned()),
    }
}

fn comparison(field: &str, operator: Comparator, words: &mut Words) -> Result<Check, String> {
    Ok(Check::Assert(Comparison { field: field.to_owned(), operator, value: words.json()? }))
}

/// It becomes part of a file's name.
fn snapshot_name(words: &mut Words) -> Result<String, String> {
    let is_safe = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_');
    let name = words.text("a name for the snapshot")?.replace(' ', "-");
    match name.len() <= 80 && name.chars().all(is_safe) {
        true => Ok(name),
        false => Err(format!(
            "a snapshot's name is up to 80 letters, digits, `-` and `_`, not {}",
            cite(&name)
        )),
    }
}

fn across(words: &mut Words) -> Result<HeaderStep, String> {
    let (mut sizes, mut modes) = (Vec::new(), Vec::new());
    while !words.is_over() || sizes.len() + modes.len() == 0 {
        match words.is_at_number() {
            true => sizes.push(parse_size(words.word("a size")?)?),
            false => modes.push(words.flag_value()?),
        }
    }
    Ok(HeaderStep::Across(sizes, modes))
}

fn today(words: &mut Words) -> Result<Today, String> {
    let date = words.word("a date")?.parse()?;
    Ok(Today { date, salt: if words.is_over() { 0 } else { words.parsed("a whole number")? } })
}

fn source(words: &mut Words) -> Result<Source, String> {
    Ok(Source::new(words.quoted("the file's name")?, words.quoted("the file's text")?))
}

fn duration(word: &str) -> Option<Ticks> {
    let ticks = match word.strip_suffix('s') {
        Some(seconds) => Ticks::seconds(seconds.parse().ok().filter(|seconds| *seconds >= 0.0)?),
        None => Ticks(word.parse().ok()?),
    };
    (ticks <= MAX_WAIT).then_some(ticks)
}

/// A single character also types itself, in its own case.
fn stroke(words: &mut Words) -> Result<KeyEvent, String> {
    let name = words.word("a key")?;
    let key: Key = name.chars().take(40).collect::<String>().parse()?;
    Ok(KeyEvent { text: name.parse().ok().or(key.text()), ..KeyEvent::new(key, KeyPhase::Press) })
}

fn raw_key(words: &mut Words) -> Result<KeyEvent, String> {
    let phase = words.variant()?;
    let stroke = if words.is_at_quote() { quoted_stroke(words)? } else { stroke(words)? };
    let text = if words.is_at_quote() {
        words.quoted("what it types")?.chars().next()
    } else {
        stroke.text
    };
    Ok(KeyEvent { phase, text, press_only: words.optional("press-only"), ..stroke })
}

/// For keys that a bare word can't name, such as a quotation mark or an unusual space.
fn quoted_stroke(words: &mut Words) -> Result<KeyEvent, String> {
    Ok(KeyEvent::new(words.quoted("a key")?.parse()?, KeyPhase::Press))
}

/// `down` and `up` are buttons too, unless another follows.
fn pad(words: &mut Words) -> Result<Step, String> {
    Ok(match words.variant()? {
        PadButton::Down if !words.is_over() => Step::down(Key::Pad(words.variant()?)),
        PadButton::Up if !words.is_over() => Step::up(Key::Pad(words.variant()?)),
        button => Step::press(Key::Pad(button)),
    })
}

fn mouse(words: &mut Words) -> Result<Step, String> {
    let kind = words.read("move, down, up or wheel", |word| {
        ["move", "down", "up", "wheel"].into_iter().find(|&kind| kind == word)
    })?;
    let wheel = if kind == "wheel" { Some(words.variant()?) } else { None };
    let (button, at) = pointer(words)?;
    let action = match kind {
        "down" => MouseAction::Down(button),
        "up" => MouseAction::Up(button),
        _ => wheel.map_or(MouseAction::Move, MouseAction::Wheel),
    };
    Ok(Step::mouse(action, at))
}

fn pointer(words: &mut Words) -> Result<(Button, CellPos), String> {
    let coordinate =
        |word: &str| word.parse().ok().filter(|value: &f32| value.abs() <= MAX_COORDINATE);
    let at = CellPos::new(words.read("a column", coordinate)?, words.read("a row", coordinate)?);
    Ok((button(words)?, at))
}

fn button(words: &mut Words) -> Result<Button, String> {
    match words.before_comment().map(str::to_lowercase).as_deref() {
        None | Some("left") => Ok(Button::Left),
        Some("right") => Ok(Button::Right),
        Some(other) => Err(format!("expected `right` or nothing, not {}", cite(other))),
    }
}

fn trail(words: &mut Words) -> Result<Vec<u16>, String> {
    let mut digests = Vec::new();
    while let Some(word) = words.before_comment() {
        let (hex, ticks) = word.split_once('*').unwrap_or((word, "1"));
        let (Ok(digest), Ok(ticks)) = (u16::from_str_radix(hex, 16), ticks.parse::<u8>()) else {
            return Err(format!("expected a digest such as 9ada or 9ada*60, not {}", cite(word)));
        };
        digests.extend(std::iter::repeat_n(digest, ticks.into()));
        if digests.len() > Check::LONGEST_TRAIL {
            return Err(format!("a trail covers at most {} ticks", Check::LONGEST_TRAIL));
        }
    }
    Ok(digests)
}

fn unknown_step(name: &str) -> String {
    match did_you_mean(name, STEP_NAMES.split(' ')) {
        guess if guess.is_empty() => {
            format!("{} is not a step; `glyphcade script --help` lists them", cite(name))
        }
        guess => format!("{} is not a step{guess}", cite(name)),
    }
}

//! A script's steps as the bytes that a terminal with key releases would send.

use std::time::Duration;

pub enum Act {
    Send(String),
    Wait(Duration),
}

/// Steps that send nothing and take no time, such as `assert`, are left out.
pub fn acts(script: &str) -> impl Iterator<Item = Act> {
    script.split(['\n', ';']).filter_map(act)
}

fn act(step: &str) -> Option<Act> {
    let words: Vec<_> = step.split_whitespace().collect();
    Some(Act::Send(match words[..] {
        ["wait", ticks] => return Some(Act::Wait(Duration::from_secs(ticks.parse().ok()?) / 60)),
        ["press", name] => key(name, 1)? + &key(name, 3)?,
        ["down", name] => key(name, 1)?,
        ["up", name] => key(name, 3)?,
        ["mouse", action, column, row] => {
            let (column, row) = (column.parse::<u16>().ok()? + 1, row.parse::<u16>().ok()? + 1);
            let (button, last) = match action {
                "down" => (0, 'M'),
                "up" => (0, 'm'),
                _ => (32, 'M'),
            };
            format!("\x1b[<{button};{column};{row}{last}")
        }
        _ => return None,
    }))
}

/// In kitty's protocol, where phase 1 is a press and 3 a release.
fn key(name: &str, phase: u8) -> Option<String> {
    let (code, last) = match name {
        "up" => (1, 'A'),
        "down" => (1, 'B'),
        "right" => (1, 'C'),
        "left" => (1, 'D'),
        "enter" => (13, 'u'),
        "esc" => (27, 'u'),
        "space" => (32, 'u'),
        "tab" => (9, 'u'),
        "ctrl-o" => return Some(format!("\x1b[111;5:{phase}u")),
        _ => (u32::from(name.parse::<char>().ok()?), 'u'),
    };
    Some(format!("\x1b[{code};1:{phase}{last}"))
}

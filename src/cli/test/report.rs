//! One HTML page with every result, which needs no other file.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::encode_text;

use super::case::{CaseReport, summary};
use crate::gfx::screenshot::Screenshot;
use crate::hosts::script::golden::GoldenMismatch;
use crate::term::screen_text;

pub fn page(outcomes: &[CaseReport]) -> anyhow::Result<String> {
    let mut page = format!("{}<h1>{}</h1>\n", include_str!("report.html"), summary(outcomes));
    let (mut notable, quiet): (Vec<_>, Vec<_>) = outcomes
        .iter()
        .partition(|outcome| !outcome.has_passed() || !outcome.mismatches.is_empty());
    notable.sort_by_key(|outcome| outcome.has_passed());
    for outcome in notable {
        let class = if outcome.has_passed() { "ok" } else { "failed" };
        writeln!(page, "<section><h2 class={class}>{}</h2>", encode_text(&outcome.headline()))?;
        for mismatch in &outcome.mismatches {
            write_mismatch(&mut page, mismatch)?;
        }
        if let Some(error) = &outcome.error {
            writeln!(page, "<pre>{}</pre>", encode_text(error))?;
        }
        page += "</section>\n";
    }
    for outcome in quiet {
        writeln!(page, "<div class=ok>{}</div>", encode_text(&outcome.headline()))?;
    }
    Ok(page)
}

fn write_mismatch(page: &mut String, mismatch: &GoldenMismatch) -> anyhow::Result<()> {
    let (what, png, alt) = match &mismatch.difference {
        Some(it) => (it.to_string(), it.png()?, "The old frame, the new one and their difference"),
        None => (
            "no golden frame yet".to_owned(),
            Screenshot::of(&mismatch.frame).png()?,
            "The new frame",
        ),
    };
    writeln!(page, "<h3>{}: {what}</h3>", encode_text(&mismatch.name))?;
    let png = BASE64_STANDARD.encode(png);
    writeln!(
        page,
        "<label title='Click for full size'><input type=checkbox><img alt='{alt}' src='data:image/png;base64,{png}'></label>"
    )?;
    let old = mismatch.difference.as_ref().map(|difference| ("Old", &difference.old));
    for (age, frame) in old.into_iter().chain([("New", &mismatch.frame)]) {
        let text = screen_text(frame);
        writeln!(
            page,
            "<details><summary>{age} text</summary><pre>{}</pre></details>",
            encode_text(&text)
        )?;
    }
    Ok(())
}

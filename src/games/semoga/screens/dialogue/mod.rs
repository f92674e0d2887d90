//! A talk, or the words on a sign or a locked door.

mod answers;

use ratatui::layout::Rect;

use self::answers::Answers;
use super::portrait::{self, HERO_NAME, HERO_SPRITE};
use super::status;
use super::typewriter::Typewriter;
use super::{Go, Play};
use crate::data::{plain, plain_within};
use crate::games::semoga::content::{Line, PersonId, Talker};
use crate::games::semoga::rules::WindowCommand;
use crate::games::semoga::rules::progress::Progress;
use crate::games::{Context, Sounds};
use crate::gfx::{Look, Paint};
use crate::input::InputEvent;
use crate::sim::platform::Side;
use crate::ui::{Dialog, Nav, SizeClass, Surface, between, centred};

struct SpokenLine {
    speaker: String,
    sprite: Option<&'static str>,
    words: Typewriter,
}

#[derive(Default)]
pub struct Dialogue {
    /// The last is being said.
    to_say: Vec<SpokenLine>,
    /// Who is talked to, and their sprite.
    host: Option<(PersonId, &'static str)>,
    /// Until one is given.
    answers: Option<Answers>,
    answered: Option<usize>,
}

fn speeches(lines: &[Line], host: PersonId, progress: &Progress) -> Vec<SpokenLine> {
    let person = |id: PersonId| (id.entry().name.as_str(), progress.sprite_of(id));
    let speeches = lines.iter().rev().map(|line| {
        let (name, sprite) = match line.speaker {
            Talker::Hero => (HERO_NAME, HERO_SPRITE),
            Talker::Host => person(host),
            Talker::Other(other) => person(other),
        };
        SpokenLine {
            speaker: name.to_owned(),
            sprite: Some(sprite),
            words: Typewriter::new(&line.words),
        }
    });
    speeches.collect()
}

/// The box of words: out of the way of those who are talking.
fn speech_area(screen: Rect, look: Look, Play { world, view, .. }: &Play) -> Rect {
    let (picture, size) = (status::picture_area(screen), SizeClass::of(screen));
    let (width, height) = (size.pick([78, 116, 132]), portrait::ROWS * zoom(size) + 2);
    let hero = view.camera(picture, look, world).cell_of(world.hero_body().centre());
    let is_high = hero.row < f32::from(picture.y + height + 2);
    let y = if is_high { picture.bottom().saturating_sub(height) } else { picture.y };
    Rect { y, ..centred(picture, width, height) }
}

fn zoom(size: SizeClass) -> u16 {
    size.pick([1, 2, 2])
}

impl Dialogue {
    pub fn with(host: PersonId, progress: &Progress) -> Self {
        let talk = progress.talk_of(host);
        Self {
            to_say: speeches(talk.map_or(&[], |talk| &talk.say), host, progress),
            host: Some((host, progress.sprite_of(host))),
            answers: talk.and_then(|talk| Answers::among(&talk.ask)),
            answered: None,
        }
    }

    pub fn notice(title: &str, text: &str) -> Self {
        let words = Typewriter::new(plain(text));
        let speech = SpokenLine { speaker: plain_within(title, 40), sprite: None, words };
        Self { to_say: vec![speech], ..Self::default() }
    }

    /// The answers on offer, once the question has been put.
    pub fn question(&self) -> Option<&Answers> {
        self.answers
            .as_ref()
            .filter(|_| matches!(&self.to_say[..], [last] if last.words.is_whole()))
    }

    pub fn input(&mut self, event: &InputEvent, play: &mut Play, ctx: &mut Context) -> Option<Go> {
        if self.question().is_some() {
            let (speech, progress) =
                (speech_area(ctx.area(), ctx.look(), play), &play.world.progress);
            let answer = self.answers.as_mut()?.input(event, speech, progress, ctx)?;
            let reply = answer.map_or(&[][..], |(_, answer)| &answer.say);
            self.to_say = speeches(reply, self.host?.0, progress);
            (self.answers, self.answered) = (None, answer.map(|(index, _)| index));
        } else if Nav::skips(event) && !self.to_say.last_mut().is_some_and(|now| now.words.hurry())
        {
            ctx.sounds.play("move");
            self.to_say.pop();
        }
        self.to_say.is_empty().then(|| self.back(play, ctx))?
    }

    /// A talk that is skipped has its effects all the same, but no question is skipped unseen.
    pub fn back(&mut self, play: &mut Play, ctx: &mut Context) -> Option<Go> {
        if self.answers.is_some() && self.question().is_none() {
            self.to_say.truncate(1);
            if let Some(question) = self.to_say.last_mut() {
                question.words.hurry();
                return None;
            }
        }
        if let Some((host, _)) = self.host {
            play.choose(WindowCommand::EndTalk(host, self.answered), ctx);
        }
        Some(Go::Play)
    }

    pub fn tick(&mut self, sounds: &mut Sounds) {
        if let Some(now) = self.to_say.last_mut() {
            now.words.tick(sounds);
        }
    }

    pub fn draw(&self, surface: &mut Surface, play: &Play) {
        let (world, size) = (&play.world, SizeClass::of(surface.area()));
        let (area, zoom) = (speech_area(surface.area(), surface.look(), play), zoom(size));
        match self.question() {
            Some(answers) => answers.draw(surface, area, &world.progress),
            None => surface.hints(&[("Enter", "Go on"), ("Esc", "Skip")]),
        }
        let Some(SpokenLine { speaker, sprite, words }) = self.to_say.last() else { return };
        let is_hero = *sprite == Some(HERO_SPRITE);
        let dialog =
            Dialog::at(speaker, area).accented(if is_hero { Paint::Sky } else { Paint::Tan });
        dialog.draw(surface);
        let (mut text, taken) = (dialog.inner(), portrait::COLUMNS * zoom + 2);
        if let (Some(sprite), Some((_, host))) = (*sprite, self.host) {
            portrait::draw(surface, text, zoom, &world.region, sprite, Side::Right);
            (text.x, text.width) = (text.x + taken, text.width.saturating_sub(taken));
            if size > SizeClass::Small {
                text.width = text.width.saturating_sub(taken);
                let (opposite, listener) = (
                    Rect { x: text.right() + 2, ..text },
                    if is_hero { host } else { HERO_SPRITE },
                );
                portrait::draw(surface, opposite, zoom, &world.region, listener, Side::Left);
            }
        }
        words.draw(surface, between(text, size.pick([0, 2, 2]), 0));
    }
}

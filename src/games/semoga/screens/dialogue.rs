//! A talk, or the words on a sign or a locked door.

use ratatui::layout::Rect;

use super::Go;
use super::typewriter::Typewriter;
use crate::data::{plain, plain_within};
use crate::games::Context;
use crate::games::semoga::content::{Art, CONTENT, Effect};
use crate::games::semoga::rules::progress::Progress;
use crate::games::semoga::screens::play::Play;
use crate::gfx::{Layer, Paint, Stamp, Viewport};
use crate::input::InputEvent;
use crate::ui::{Dialog, Nav, Surface, centred, playfield};

const HERO: &str = "Jaka";
const WIDTH: u16 = 78;
const TEXT_ROWS: u16 = 4;
const PORTRAIT_COLUMNS: u16 = 12;

struct Speech {
    speaker: String,
    sprite: Option<&'static str>,
    words: Typewriter,
}

pub struct Dialogue {
    /// The last is being said.
    to_say: Vec<Speech>,
    effects: &'static [Effect],
}

impl Dialogue {
    pub fn with(id: &str, progress: &Progress) -> Option<Self> {
        let people = &CONTENT.story.people;
        let host = people.get(id)?;
        let talk = progress.talk_of(host)?;
        let speech = |line: &String| {
            let (name, sprite, words) = match line.split_once(": ") {
                Some(("hero", words)) => (HERO, "hero.idle", words),
                named => match named.and_then(|(id, words)| Some((people.get(id)?, words))) {
                    Some((person, words)) => (person.name.as_str(), person.sprite.as_str(), words),
                    None => (host.name.as_str(), host.sprite.as_str(), line.as_str()),
                },
            };
            Speech { speaker: name.to_owned(), sprite: Some(sprite), words: Typewriter::new(words) }
        };
        Some(Self { to_say: talk.say.iter().rev().map(speech).collect(), effects: &talk.then })
    }

    pub fn notice(title: &str, text: &str) -> Self {
        let words = Typewriter::new(plain(text));
        Self {
            to_say: vec![Speech { speaker: plain_within(title, 40), sprite: None, words }],
            effects: &[],
        }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        if !Nav::skips(event) || self.to_say.last_mut().is_some_and(|now| now.words.hurry()) {
            return None;
        }
        ctx.sounds.play("move");
        self.to_say.pop();
        self.to_say.is_empty().then(|| self.conclusion())
    }

    pub fn conclusion(&self) -> Go {
        Go::Conclude(self.effects)
    }

    pub fn tick(&mut self, ctx: &mut Context) {
        if let Some(now) = self.to_say.last_mut() {
            now.words.tick(ctx);
        }
    }

    pub fn draw(&self, surface: &mut Surface, Play { world, view, .. }: &Play) {
        surface.hints(&[("Enter", "Go on"), ("Esc", "Skip")]);
        let Some(Speech { speaker, sprite, words }) = self.to_say.last() else { return };
        let picture = playfield(surface.area());
        let height = TEXT_ROWS + 3;
        // Out of the way of those who are talking.
        let hero = view.camera(picture, world).cell_of(world.hero().0.centre());
        let is_high = hero.row < f32::from(picture.y + height + 2);
        let y = if is_high { picture.bottom().saturating_sub(height) } else { picture.y };
        let dialog = Dialog::at(speaker, Rect { y, ..centred(picture, WIDTH, height) });
        let dialog = dialog.accented(if speaker == HERO { Paint::Sky } else { Paint::Tan });
        dialog.draw(surface);
        let mut text = dialog.inner();
        let art = Art::of(&world.region);
        let face = |name| art.frame(&format!("{name}.face"), 0).or_else(|| art.frame(name, 0));
        if let Some(sprite) = sprite.and_then(face) {
            surface.picture(Viewport::new(Rect { width: PORTRAIT_COLUMNS, ..text }), |canvas| {
                canvas.clear(Paint::Slate);
                canvas.set_layer(Layer::Actor);
                let size = canvas.size();
                // One who is too tall is shown from the head down.
                let feet = size.with_x(size.x / 2).max(sprite.size().with_x(0));
                canvas.sprite(sprite, feet, Stamp::FEET);
            });
            text.x += PORTRAIT_COLUMNS + 2;
            text.width = text.width.saturating_sub(PORTRAIT_COLUMNS + 2);
        }
        words.draw(surface, text);
    }
}

//! A talk, or the words on a sign or a locked door.

use ratatui::layout::Rect;

use super::typewriter::Typewriter;
use super::{Go, Play};
use crate::data::{plain, plain_within};
use crate::games::semoga::content::{PersonId, Speaker};
use crate::games::semoga::rules::Choice;
use crate::games::semoga::rules::progress::Progress;
use crate::games::semoga::view::art::Art;
use crate::games::{Context, Sounds};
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
    host: Option<PersonId>,
}

impl Dialogue {
    pub fn with(host: PersonId, progress: &Progress) -> Self {
        let lines = progress.talk_of(host).into_iter().flat_map(|talk| &talk.say);
        let person = |id: PersonId| (id.entry().name.as_str(), progress.sprite_of(id));
        let to_say = lines.rev().map(|line| {
            let (name, sprite) = match line.speaker {
                Speaker::Hero => (HERO, "hero.idle"),
                Speaker::Host => person(host),
                Speaker::Other(other) => person(other),
            };
            Speech {
                speaker: name.to_owned(),
                sprite: Some(sprite),
                words: Typewriter::new(&line.words),
            }
        });
        Self { to_say: to_say.collect(), host: Some(host) }
    }

    pub fn notice(title: &str, text: &str) -> Self {
        let words = Typewriter::new(plain(text));
        Self {
            to_say: vec![Speech { speaker: plain_within(title, 40), sprite: None, words }],
            host: None,
        }
    }

    pub fn input(&mut self, event: &InputEvent, play: &mut Play, ctx: &mut Context) -> Option<Go> {
        if !Nav::skips(event) || self.to_say.last_mut().is_some_and(|now| now.words.hurry()) {
            return None;
        }
        ctx.sounds.play("move");
        self.to_say.pop();
        self.to_say.is_empty().then(|| self.back(play, ctx))?
    }

    /// A talk that is skipped has its effects all the same.
    pub fn back(&self, play: &mut Play, ctx: &mut Context) -> Option<Go> {
        if let Some(host) = self.host {
            play.choose(Choice::EndTalk(host), ctx);
        }
        Some(Go::Play)
    }

    pub fn tick(&mut self, sounds: &mut Sounds) {
        if let Some(now) = self.to_say.last_mut() {
            now.words.tick(sounds);
        }
    }

    pub fn draw(&self, surface: &mut Surface, Play { world, view, .. }: &Play) {
        surface.hints(&[("Enter", "Go on"), ("Esc", "Skip")]);
        let Some(Speech { speaker, sprite, words }) = self.to_say.last() else { return };
        let picture = playfield(surface.area());
        let height = TEXT_ROWS + 3;
        // Out of the way of those who are talking.
        let hero = view.camera(picture, world).cell_of(world.hero_body().centre());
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

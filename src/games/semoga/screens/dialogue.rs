//! A talk, or the words on a sign or a locked door.

use ratatui::layout::Rect;

use super::portrait::{self, HERO_NAME, HERO_SPRITE};
use super::status;
use super::typewriter::Typewriter;
use super::{Go, Play};
use crate::data::{plain, plain_within};
use crate::games::semoga::content::{PersonId, Talker};
use crate::games::semoga::rules::Choice;
use crate::games::semoga::rules::progress::Progress;

use crate::games::{Context, Sounds};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::sim::platform::Side;
use crate::ui::{Dialog, Nav, SizeClass, Surface, between, centred};

struct Speech {
    speaker: String,
    sprite: Option<&'static str>,
    words: Typewriter,
}

pub struct Dialogue {
    /// The last is being said.
    to_say: Vec<Speech>,
    /// Who is talked to, and their sprite.
    host: Option<(PersonId, &'static str)>,
}

impl Dialogue {
    pub fn with(host: PersonId, progress: &Progress) -> Self {
        let lines = progress.talk_of(host).into_iter().flat_map(|talk| &talk.say);
        let person = |id: PersonId| (id.entry().name.as_str(), progress.sprite_of(id));
        let to_say = lines.rev().map(|line| {
            let (name, sprite) = match line.speaker {
                Talker::Hero => (HERO_NAME, HERO_SPRITE),
                Talker::Host => person(host),
                Talker::Other(other) => person(other),
            };
            Speech {
                speaker: name.to_owned(),
                sprite: Some(sprite),
                words: Typewriter::new(&line.words),
            }
        });
        Self { to_say: to_say.collect(), host: Some((host, progress.sprite_of(host))) }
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
        if let Some((host, _)) = self.host {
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
        let (picture, size) = (status::picture_area(surface.area()), SizeClass::of(surface.area()));
        let (width, zoom) = size.pick([(78, 1), (116, 2), (132, 2)]);
        let height = portrait::ROWS * zoom + 2;
        // Out of the way of those who are talking.
        let hero = view.camera(picture, surface.look(), world).cell_of(world.hero_body().centre());
        let is_high = hero.row < f32::from(picture.y + height + 2);
        let y = if is_high { picture.bottom().saturating_sub(height) } else { picture.y };
        let is_hero = *sprite == Some(HERO_SPRITE);
        let dialog = Dialog::at(speaker, Rect { y, ..centred(picture, width, height) });
        let dialog = dialog.accented(if is_hero { Paint::Sky } else { Paint::Tan });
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

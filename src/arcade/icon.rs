//! A game's icon.

use ratatui::layout::Rect;

use crate::games::Cartridge;
use crate::gfx::{Layer, Paint, Sprite, Stamp, Viewport};
use crate::ui::Surface;

/// An icon's width in cells, for each time that it is enlarged.
pub const COLUMNS: u16 = 8;

/// As large as the width of `area` allows.
pub fn draw(surface: &mut Surface, area: Rect, game: &Cartridge, ground: Paint) {
    let rows: Vec<_> = game.icon.iter().map(|&row| row.to_owned()).collect();
    let Ok(icon) = Sprite::try_from(rows) else { return };
    surface.picture(Viewport::new(area), |canvas| {
        canvas.clear(ground);
        canvas.set_layer(Layer::Actor);
        canvas.sprite(
            &icon,
            canvas.size() / 2,
            Stamp::CENTRE.scaled((area.width / COLUMNS).into()),
        );
    });
}

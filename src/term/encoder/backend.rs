//! The encoder as ratatui sees it. Cells are gathered by `draw`, and `flush` makes the bytes.
//!
//! It asks no tty for anything, so it works in a server. The hosts hand over whole frames with
//! [`Encoder::encode`], since ratatui's comparison of two frames takes longer than all our work.

use std::convert::Infallible;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer;
use ratatui::layout::{Position, Size};

use super::Encoder;
use super::cell::PackedCell;
use super::writer::Pen;

impl Backend for Encoder {
    type Error = Infallible;

    fn draw<'a, I>(&mut self, content: I) -> Result<(), Infallible>
    where
        I: Iterator<Item = (u16, u16, &'a buffer::Cell)>,
    {
        self.packer.forget();
        for (x, y, cell) in content {
            if let Some(row) = self.wanted.rows.get_mut(usize::from(y))
                && let Some(place) = row.cells.get_mut(usize::from(x))
            {
                let pen = Pen { fg: cell.fg.into(), bg: cell.bg.into(), modifier: cell.modifier };
                *place = self.glyphs.pack(cell.symbol(), pen, &mut row.irregular);
            }
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        self.paint();
        if self.cursor.is_shown {
            self.writer.move_to(self.cursor.at.x.into(), self.cursor.at.y.into());
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        if std::mem::take(&mut self.cursor.is_shown) {
            self.writer.put("\x1b[?25l");
        }
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        if !std::mem::replace(&mut self.cursor.is_shown, true) {
            self.writer.put("\x1b[?25h");
        }
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(self.cursor.at)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> Result<(), Infallible> {
        self.cursor.at = position.into();
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        self.invalidate();
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> Result<(), Infallible> {
        self.packer.forget();
        let width = self.wanted.width;
        let line = usize::from(self.cursor.at.y) * width;
        let cursor = line + usize::from(self.cursor.at.x);
        let (start, end) = match region {
            ClearType::All => (0, usize::MAX),
            ClearType::AfterCursor => (cursor, usize::MAX),
            ClearType::BeforeCursor => (0, cursor + 1),
            ClearType::CurrentLine => (line, line + width),
            ClearType::UntilNewLine => (cursor, line + width),
        };
        let cells = self.wanted.rows.iter_mut().flat_map(|row| &mut row.cells);
        cells.take(end).skip(start).for_each(|cell| *cell = PackedCell::BLANK);
        Ok(())
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(Size::new(self.wanted.width as u16, self.wanted.rows.len() as u16))
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::ZERO })
    }
}

//! The compact frame against ratatui's own.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::*;

#[test]
fn a_line_is_written_as_ratatui_writes_it() {
    let gold = Style::new().fg(Color::Indexed(31)).bold();
    let texts =
        ["", "a", "←→ ★·×", "Zoë 漢字", "e\u{301}", "⌚ ♥\u{fe0f}", "a\tb", "far too long to fit"];
    let alignments = [Alignment::Left, Alignment::Center, Alignment::Right];
    let areas =
        [Rect::new(1, 1, 13, 2), Rect::new(10, 0, 12, 1), Rect::new(3, 3, 9, 1), Rect::ZERO];
    for (text, alignment) in texts.into_iter().flat_map(|text| alignments.map(|it| (text, it))) {
        for area in areas {
            let spans = [Span::styled(text, gold), Span::raw(" x").on_red().not_italic()];
            let line = Line::from_iter(spans).alignment(alignment);
            let mut direct = FrameBuffer::new(Size::new(20, 3));
            direct.cells.fill(FrameCell::new('▀', 3, 4).modified(Modifier::ITALIC));
            let mut through_ratatui = direct.clone();
            direct.render_line(area, &line);
            through_ratatui.render(area, &line);
            assert_eq!(direct.text(), through_ratatui.text());
            assert_eq!(direct.cells, through_ratatui.cells, "{text:?} in {area}");
        }
    }
}

#[test]
fn a_pasted_frame_keeps_its_clusters_and_is_cut_to_fit() {
    let mut small = FrameBuffer::new(Size::new(4, 2));
    small.render(small.area(), "e\u{301}abc");
    let mut large = FrameBuffer::new(Size::new(4, 2));
    large.render(large.area(), "o\u{302}");
    large.paste(&small, Position::new(2, 1));
    assert_eq!(large.text(), "o\u{302}   \n  e\u{301}a\n");
}

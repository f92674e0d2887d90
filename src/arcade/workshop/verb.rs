//! All that a maker can ask of the editor, and the keys that ask it.

use crate::input::{InputEvent, Key, PadButton};

/// What a stroke of the pointer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    /// One piece at a time.
    Put,
    Brush,
    Line,
    Box,
    Fill,
    Path,
    Select,
    Stamp,
    /// These last for one stroke.
    Erase,
    Move,
    Resize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Take(Tool),
    /// A click at the cursor.
    Use,
    /// Holds the button down, or lets it go.
    Drag,
    Palette,
    PreviousPiece,
    NextPiece,
    Move,
    Resize,
    Rotate,
    TiltLeft,
    TiltRight,
    Mirror,
    Copy,
    Delete,
    SelectAll,
    Settle,
    Snap,
    Reach,
    Properties,
    Details,
    ZoomIn,
    ZoomOut,
    Overview,
    Undo,
    Redo,
    Play,
    Solve,
    Faults,
    Save,
    CopyText,
    Revert,
    Help,
    /// Drops the stroke or the selection; with neither, opens the menu.
    Back,
    Leave,
    /// These answer the editor's questions.
    Dismiss,
    Overwrite,
    GoToFault(usize),
    UsePars([u64; 3]),
}

pub struct VerbEntry {
    pub verb: Verb,
    /// The first is shown.
    pub keys: &'static [Key],
    pub button: Option<PadButton>,
    /// For the line of keys.
    pub label: &'static str,
    /// For the menu and the help.
    pub about: &'static str,
}

macro_rules! verbs {
    ($($verb:expr, [$($key:expr),*], $button:expr, $label:literal, $about:literal;)*) => {{
        use {Key::*, PadButton as Pad, Verb::*};
        &[$(VerbEntry {
            verb: $verb, keys: &[$($key),*], button: $button, label: $label, about: $about,
        }),*]
    }};
}

/// In the menu's order.
pub const VERBS: &[VerbEntry] = verbs! {
    Play, [Char('p')], Some(Pad::Start), "Play", "Play, and come back";
    Save, [Ctrl('s')], None, "Save", "Save";
    Details, [Char('d')], None, "Level", "The level's details";
    Properties, [Char('e')], Some(Pad::Rt), "Edit", "A thing's properties";
    Palette, [Tab], Some(Pad::North), "Pieces", "The palette";
    Undo, [Char('u')], Some(Pad::Lt), "Undo", "Undo";
    Redo, [Char('y'), Ctrl('y'), Ctrl('r')], None, "Redo", "Redo";
    Faults, [Char('k')], None, "Faults", "List the faults";
    Solve, [Char('z')], None, "Solve", "Run the solver";
    Take(Tool::Put), [Char('b')], None, "Put", "Put or draw a piece";
    Take(Tool::Brush), [Char('b')], None, "Brush", "Brush";
    Take(Tool::Line), [Char('l')], None, "Line", "Line";
    Take(Tool::Box), [Char('o')], None, "Box", "Box";
    Take(Tool::Fill), [Char('f')], None, "Fill", "Fill";
    Take(Tool::Path), [Char('w')], None, "Path", "Draw a path or hill";
    Take(Tool::Select), [Char('v')], None, "Select", "Select and drag";
    Take(Tool::Stamp), [Char('t')], None, "Stamp", "Stamp the copy";
    Move, [Char('m')], None, "Move", "Move";
    Resize, [Char('s')], None, "Size", "Resize";
    Rotate, [Char('r')], None, "Turn", "Turn a quarter";
    TiltLeft, [Char('<'), Char(',')], None, "Tilt", "Tilt to the left";
    TiltRight, [Char('>'), Char('.')], None, "Tilt", "Tilt to the right";
    Mirror, [Char('h')], None, "Mirror", "Mirror";
    Copy, [Char('c')], None, "Copy", "Copy";
    Verb::Delete, [Char('x'), Key::Delete, Backspace], None, "Delete", "Delete";
    SelectAll, [Char('a')], None, "All", "Select all";
    Settle, [Char('g')], None, "Settle", "Settle under gravity";
    Snap, [Char('n')], None, "Snap", "Snap: drop, edges, off";
    Reach, [Char('j')], None, "Jump", "Show a jump's reach";
    ZoomIn, [Char('+'), Char('=')], None, "In", "Zoom in";
    ZoomOut, [Char('-')], None, "Out", "Zoom out";
    Overview, [Char('0')], None, "Whole", "See it whole, or close";
    CopyText, [], None, "", "Text to the clipboard";
    Revert, [], None, "", "Back to what is saved";
    Help, [Char('?')], Some(Pad::Select), "Help", "Help";
    Use, [Space], Some(Pad::South), "Put", "Click at the cursor";
    Drag, [Enter], Some(Pad::West), "Drag", "Start or end a drag";
    PreviousPiece, [Char('[')], Some(Pad::Lb), "", "Previous piece";
    NextPiece, [Char(']')], Some(Pad::Rb), "", "Next piece";
    Back, [Esc], Some(Pad::East), "Menu", "Cancel, or the menu";
};

impl Verb {
    pub fn entry(self) -> Option<&'static VerbEntry> {
        VERBS.iter().find(|entry| entry.verb == self)
    }

    pub fn turns(self) -> bool {
        matches!(self, Self::Rotate | Self::TiltLeft | Self::TiltRight | Self::Mirror)
    }

    /// Whether holding its key does it again and again.
    fn repeats(self) -> bool {
        use Verb::{Back, Drag, Help, Palette, Play, Save, Solve};
        !matches!(self, Back | Drag | Help | Palette | Play | Save | Solve)
    }
}

impl VerbEntry {
    pub fn is_asked_by(&self, event: &InputEvent) -> bool {
        match if self.verb.repeats() { event.struck_key() } else { event.pressed_key() } {
            Some(Key::Pad(button)) => self.button == Some(button),
            key => key.is_some_and(|key| self.keys.contains(&key)),
        }
    }

    /// Empty if it has none.
    pub fn key_label(&self, is_pad: bool) -> String {
        let key = if is_pad { self.button.map(Key::Pad) } else { self.keys.first().copied() };
        key.map(Key::label).unwrap_or_default()
    }
}

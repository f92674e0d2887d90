//! What waits on the store: confirmations of saves, and board rows that follow merged progress.

use super::Context;
use crate::games::{BoardId, Boards, Ranking};
use crate::script::Seat;
use crate::store::{Contents, Document, Saves};

const NOT_KEPT: &str = "You are a guest: this lasts only until you leave.";

/// What to say once a document is on disk.
pub struct Confirmation {
    text: String,
    /// The bank that the cue is in.
    bank: &'static str,
    cue: Option<&'static str>,
}

type Rankings = Vec<(BoardId, Ranking)>;

/// Board rows that are worked out from a document.
pub struct Totals {
    rankings: Box<dyn Fn(&Saves) -> Rankings + Send>,
    entered: Vec<(BoardId, u64)>,
}

/// For games.
impl Context {
    /// Shows `text` and plays `cue` once every change so far to `D` is on disk, and never if that
    /// fails: the store then says why. A guest is told that nothing is kept. Call it after the change.
    pub fn confirm_save<D: Document>(
        &mut self,
        text: impl Into<String>,
        cue: Option<&'static str>,
    ) {
        let confirmation = Confirmation { text: text.into(), bank: self.sounds.bank(), cue };
        match self.player.seat {
            Seat::Guest => self.notify(NOT_KEPT),
            _ if self.saves.all().has_store => {
                self.confirmations.insert(D::NAME, confirmation);
            }
            _ => self.confirm(confirmation),
        }
    }

    /// Enters the rows that `rankings` works out from `D`: now, and again whenever `D` turns out to
    /// hold another arcade's progress too. For totals; call it after the change.
    pub fn rank_from<D: Document>(&mut self, rankings: impl Fn(&D) -> Rankings + Send + 'static) {
        let rankings = Box::new(move |saves: &Saves| rankings(&saves.get()));
        self.totals.insert(D::NAME, Totals { rankings, entered: Vec::new() });
        self.enter_totals(D::NAME);
    }
}

/// For the cabinet.
impl Context {
    /// Takes in a document as the store now has it.
    pub fn refresh(&mut self, name: &str, contents: impl Into<Contents>) {
        self.saves.refresh(name, contents.into());
        if name == Boards::NAME {
            self.boards = self.saves.get();
        }
        self.enter_totals(name);
    }

    /// The store has every change to `name` that it has been sent on disk.
    pub fn written(&mut self, name: &str) {
        if !self.saves.has_unsent(name)
            && let Some(confirmation) = self.confirmations.remove(name)
        {
            self.confirm(confirmation);
        }
    }

    fn confirm(&mut self, Confirmation { text, bank, cue }: Confirmation) {
        self.notify(text);
        if let Some(cue) = cue.filter(|_| bank == self.sounds.bank()) {
            self.sounds.play(cue);
        }
    }

    fn enter_totals(&mut self, name: &str) {
        let Some(totals) = self.totals.get_mut(name) else { return };
        let rankings = (totals.rankings)(self.saves.all());
        let scores = rankings.iter().map(|(board, ranking)| (*board, ranking.score)).collect();
        let entered = std::mem::replace(&mut totals.entered, scores);
        for (board, ranking) in rankings {
            if !entered.contains(&(board, ranking.score)) {
                self.rank(board, ranking);
            }
        }
    }
}

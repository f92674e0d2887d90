//! Why something can't be done, in the words that the player is told.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("You have none.")]
    NotCarried,
    #[error("You have no potion.")]
    NoPotion,
    #[error("You are not hurt.")]
    Unhurt,
    #[error("Not from the bag, in a fight. Use the potion key.")]
    Beset,
    #[error("You have no point to spend.")]
    NoPoint,
    #[error("It has no use in your hands.")]
    NoUse,
    #[error("You can't afford it.")]
    TooDear,
    #[error("You have not brought enough.")]
    TooFew,
    #[error("You never sold one.")]
    NotSold,
    #[error("Someone needs this. You keep it.")]
    Precious,
    #[error("You could never part with it.")]
    Heirloom,
    #[error("It is in your hand. Take up another weapon first.")]
    InHand,
    #[error("You are wearing it. Take it off first.")]
    Worn,
    #[error("You are here.")]
    AlreadyThere,
    #[error("You have not been there yet.")]
    Unvisited,
    #[error("You can travel only to towns.")]
    NotATown,
    #[error("The gates are shut behind you.")]
    InADuel,
    #[error("There is no road off a ship.")]
    AtSea,
}

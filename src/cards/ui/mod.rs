mod card_page;
mod names;
mod picture;
mod starter_notice;
mod symbols;
mod tile;

pub use card_page::CardPage;
pub use names::{CardName, card_href};
pub use picture::CardPicture;
pub use starter_notice::StarterNotice;
pub use symbols::{ManaCost, ManaSymbol};
pub use tile::Tile;

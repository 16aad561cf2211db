mod card_page;
mod faces;
mod names;
mod picture;
mod starter_notice;
mod symbols;
mod tile;
mod view_switch;

pub use card_page::CardPage;
pub use faces::{Faces, TokenLinks};
pub use names::{CardName, card_href};
pub use picture::CardPicture;
pub use starter_notice::StarterNotice;
pub use symbols::{ManaCost, ManaSymbol, RulesText};
pub use tile::{ListedCard, Tile};
pub use view_switch::ViewSwitch;

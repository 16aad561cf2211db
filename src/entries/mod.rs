//! What decks and collections share.

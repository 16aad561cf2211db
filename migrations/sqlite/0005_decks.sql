CREATE TABLE decks (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member_id BIGINT NOT NULL REFERENCES members (id),
  name TEXT NOT NULL,
  -- Empty for none.
  format TEXT NOT NULL,
  -- Lets a retry find the deck that it already made.
  write_key TEXT NOT NULL,
  changed_at BIGINT NOT NULL,
  audience TEXT NOT NULL DEFAULT 'private',
  -- Only while it is shared by link.
  share_token TEXT,
  UNIQUE (member_id, write_key)
);

-- No foreign key to the catalogue: an entry outlives its card.
CREATE TABLE deck_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  deck_id BIGINT NOT NULL REFERENCES decks (id),
  zone TEXT NOT NULL,
  quantity BIGINT NOT NULL CHECK (quantity > 0),
  oracle_id TEXT NOT NULL,
  printing_id TEXT NOT NULL,
  name TEXT NOT NULL,
  -- Empty for none.
  french_name TEXT NOT NULL,
  set_code TEXT NOT NULL,
  collector_number TEXT NOT NULL,
  -- The card's names as a search compares them: |cultivate|culture|
  search_names TEXT NOT NULL,
  UNIQUE (deck_id, zone, oracle_id, printing_id)
);

-- The imported lines that matched no card, as JSON.
CREATE TABLE deck_strays (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  deck_id BIGINT NOT NULL REFERENCES decks (id),
  zone TEXT NOT NULL,
  line TEXT NOT NULL,
  -- The catalogue's generation that it was last tried against.
  matched_with BIGINT NOT NULL
);
CREATE INDEX deck_strays_by_deck ON deck_strays (deck_id);

-- What would reverse each of a deck's latest edits, as JSON.
CREATE TABLE deck_undo (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  deck_id BIGINT NOT NULL REFERENCES decks (id),
  steps TEXT NOT NULL
);
CREATE INDEX deck_undo_by_deck ON deck_undo (deck_id, id);

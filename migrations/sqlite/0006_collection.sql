-- The row that a collection's writers queue on.
CREATE TABLE collections (
  member_id BIGINT PRIMARY KEY REFERENCES members (id),
  changed_at BIGINT NOT NULL
);

-- No foreign key to the catalogue: an entry outlives its card.
CREATE TABLE collection_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member_id BIGINT NOT NULL REFERENCES members (id),
  condition TEXT NOT NULL,
  language TEXT NOT NULL,
  finish TEXT NOT NULL,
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
  english_order TEXT NOT NULL,
  french_order TEXT NOT NULL,
  UNIQUE (member_id, printing_id, condition, language, finish)
);
-- A search by name reads this index alone.
CREATE INDEX collection_entries_by_card ON collection_entries (member_id, oracle_id, search_names, quantity);
CREATE INDEX collection_entries_in_english ON collection_entries (member_id, english_order, id);
CREATE INDEX collection_entries_in_french ON collection_entries (member_id, french_order, id);

-- The recent writes to decks and collections, so that a retry is not applied twice.
CREATE TABLE write_keys (
  member_id BIGINT NOT NULL REFERENCES members (id),
  write_key TEXT NOT NULL,
  written_at BIGINT NOT NULL,
  PRIMARY KEY (member_id, write_key)
);

-- An import writes a whole new generation of a collection in short batches, then switches to it.
CREATE TABLE collection_generations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member_id BIGINT NOT NULL REFERENCES members (id),
  rows_written BIGINT NOT NULL,
  rows_expected BIGINT NOT NULL,
  -- 0 once it is given up or replaced, and waits to be swept.
  touched_at BIGINT NOT NULL
);

-- The row that a collection's writers queue on.
CREATE TABLE collections (
  member_id BIGINT PRIMARY KEY REFERENCES members (id),
  generation BIGINT REFERENCES collection_generations (id),
  -- Goes up at each edit, so that an import never overwrites one.
  version BIGINT NOT NULL,
  is_open BOOLEAN NOT NULL,
  -- The catalogue's generation that the unmatched lines were last tried against.
  matched_with BIGINT NOT NULL
);

-- No foreign key to the catalogue: an entry outlives its card.
CREATE TABLE collection_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  generation BIGINT NOT NULL REFERENCES collection_generations (id),
  condition TEXT NOT NULL,
  language TEXT NOT NULL,
  finish TEXT NOT NULL,
  kind TEXT NOT NULL,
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
  UNIQUE (generation, oracle_id, printing_id, condition, language, finish, kind)
);

-- The imported lines that matched no card, as JSON.
CREATE TABLE collection_strays (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  generation BIGINT NOT NULL REFERENCES collection_generations (id),
  line TEXT NOT NULL
);
CREATE INDEX collection_strays_by_generation ON collection_strays (generation, id);

-- What would reverse the latest import, as JSON, in several parts.
CREATE TABLE collection_undo (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  generation BIGINT NOT NULL REFERENCES collection_generations (id),
  steps TEXT NOT NULL
);
CREATE INDEX collection_undo_by_generation ON collection_undo (generation, id);

CREATE TABLE collection_imports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member_id BIGINT NOT NULL REFERENCES members (id),
  digest TEXT NOT NULL,
  imported_at BIGINT NOT NULL
);
CREATE INDEX collection_imports_by_member ON collection_imports (member_id, digest);

-- A loan names a card and no entry, so that nothing done to a collection erases it.
CREATE TABLE loans (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  lender_id BIGINT NOT NULL REFERENCES members (id),
  borrower_id BIGINT NOT NULL REFERENCES members (id),
  oracle_id TEXT NOT NULL,
  name TEXT NOT NULL,
  french_name TEXT,
  quantity BIGINT NOT NULL CHECK (quantity > 0),
  status TEXT NOT NULL,
  changed_at BIGINT NOT NULL
);
CREATE INDEX loans_by_lender ON loans (lender_id, oracle_id);
CREATE INDEX loans_by_borrower ON loans (borrower_id);

-- The recent writes to decks and collections, so that a retry is not applied twice.
CREATE TABLE write_keys (
  member_id BIGINT NOT NULL REFERENCES members (id),
  write_key TEXT NOT NULL,
  written_at BIGINT NOT NULL,
  PRIMARY KEY (member_id, write_key)
);

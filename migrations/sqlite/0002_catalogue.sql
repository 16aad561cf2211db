-- An import writes a new generation in short batches, then points `catalogue` at it.
CREATE TABLE catalogue_generations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- When its last batch was written; a generation long silent was abandoned.
  touched_at BIGINT NOT NULL,
  card_count BIGINT NOT NULL,
  -- Scryfall's codes, separated by spaces.
  languages TEXT NOT NULL
);

CREATE TABLE catalogue_batches (
  generation BIGINT NOT NULL REFERENCES catalogue_generations (id),
  position BIGINT NOT NULL,
  -- JSON. Searches run on an index in memory, so SQL never looks inside.
  records TEXT NOT NULL,
  PRIMARY KEY (generation, position)
);

-- Always one row. No generation means the built-in starter.
CREATE TABLE catalogue (
  id BIGINT PRIMARY KEY CHECK (id = 1),
  generation BIGINT REFERENCES catalogue_generations (id),
  -- If that generation came from Scryfall: its file's `updated_at`, the languages asked for, and when.
  download_edition TEXT,
  download_languages TEXT,
  download_started_at BIGINT,
  -- When Scryfall was last asked, whatever came of it. The daily refresh is claimed here.
  synced_at BIGINT NOT NULL DEFAULT 0
);
INSERT INTO catalogue (id) VALUES (1);

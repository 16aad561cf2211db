-- Collections are now changed in place, so that an entry keeps its id. Entries keep a printing that the catalogue lacks.
CREATE TABLE old_collections AS SELECT * FROM collections WHERE generation IS NOT NULL;
CREATE TABLE old_entries AS
  SELECT c.member_id, e.* FROM collection_entries e JOIN collections c ON c.generation = e.generation;
CREATE TABLE old_strays AS
  SELECT c.member_id, s.* FROM collection_strays s JOIN collections c ON c.generation = s.generation;
CREATE TABLE old_undo AS
  SELECT c.member_id, u.* FROM collection_undo u JOIN collections c ON c.generation = u.generation;
CREATE TABLE old_deck_entries AS SELECT * FROM deck_entries;
DROP TABLE collection_entries;
DROP TABLE collection_strays;
DROP TABLE collection_undo;
DROP TABLE collections;
DROP TABLE collection_generations;
DROP TABLE deck_entries;

-- The row that a collection's writers queue on.
CREATE TABLE collections (
  member_id BIGINT PRIMARY KEY REFERENCES members (id),
  -- Goes up at each change.
  version BIGINT NOT NULL,
  is_open BOOLEAN NOT NULL,
  -- The catalogue's generation that its unmatched lines and unlisted printings were last tried against.
  matched_with BIGINT NOT NULL,
  -- With its unmatched lines.
  entry_count BIGINT NOT NULL,
  -- A change that is being written in several transactions, and that nobody sees yet.
  pending_change BIGINT
);

-- What can be undone, and the pending change.
CREATE TABLE collection_changes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member_id BIGINT NOT NULL REFERENCES members (id),
  -- JSON.
  action TEXT NOT NULL,
  is_import BOOLEAN NOT NULL,
  steps_done BIGINT NOT NULL,
  steps_expected BIGINT NOT NULL,
  -- 0 once a pending change is given up.
  touched_at BIGINT NOT NULL
);
CREATE INDEX collection_changes_by_member ON collection_changes (member_id, id);

-- The steps that reverse a change, as JSON, in several parts. They are swept once it is gone.
CREATE TABLE collection_undo (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member_id BIGINT NOT NULL REFERENCES members (id),
  change_id BIGINT NOT NULL,
  steps TEXT NOT NULL
);
CREATE INDEX collection_undo_by_change ON collection_undo (member_id, change_id);

-- No foreign key to the catalogue: an entry outlives its card.
CREATE TABLE collection_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member_id BIGINT NOT NULL REFERENCES members (id),
  -- 0 once it is removed. It then stays for as long as an undo could bring it back.
  quantity BIGINT NOT NULL CHECK (quantity >= 0),
  -- The last change to touch it, and its quantity before that: -1 if that change inserted it.
  change_id BIGINT NOT NULL,
  previous_quantity BIGINT NOT NULL,
  -- The entry that took its copies.
  moved_to BIGINT,
  -- Equal for copies that are alike.
  entry_key TEXT NOT NULL,
  condition TEXT NOT NULL,
  language TEXT NOT NULL,
  finish TEXT NOT NULL,
  kind TEXT NOT NULL,
  binder TEXT NOT NULL DEFAULT '',
  paid_cents BIGINT,
  paid_currency TEXT NOT NULL DEFAULT '',
  note TEXT NOT NULL DEFAULT '',
  oracle_id TEXT NOT NULL,
  printing_id TEXT NOT NULL,
  name TEXT NOT NULL,
  -- Empty for none.
  french_name TEXT NOT NULL,
  set_code TEXT NOT NULL,
  collector_number TEXT NOT NULL,
  -- The card's names as a search compares them: |cultivate|culture|
  search_names TEXT NOT NULL,
  -- JSON: what the member's file said, until the catalogue has that printing.
  written TEXT
);

-- The imported lines that matched no card. The first columns are as for entries, with a quantity of 1 or 0.
CREATE TABLE collection_strays (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member_id BIGINT NOT NULL REFERENCES members (id),
  quantity BIGINT NOT NULL,
  change_id BIGINT NOT NULL,
  previous_quantity BIGINT NOT NULL,
  moved_to BIGINT,
  -- JSON.
  line TEXT NOT NULL
);

CREATE TABLE deck_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  deck_id BIGINT NOT NULL REFERENCES decks (id),
  zone TEXT NOT NULL,
  quantity BIGINT NOT NULL CHECK (quantity > 0),
  finish TEXT NOT NULL,
  oracle_id TEXT NOT NULL,
  printing_id TEXT NOT NULL,
  name TEXT NOT NULL,
  french_name TEXT NOT NULL,
  set_code TEXT NOT NULL,
  collector_number TEXT NOT NULL,
  search_names TEXT NOT NULL,
  written TEXT
);

INSERT INTO collection_entries (id, member_id, quantity, change_id, previous_quantity, entry_key, condition, language, finish,
                                kind, oracle_id, printing_id, name, french_name, set_code, collector_number, search_names)
  SELECT id, member_id, quantity, 0, 0, printing_id || ' ' || condition || ' ' || language || ' ' || finish || ' ' || kind,
         condition, language, finish, kind, oracle_id, printing_id, name, french_name, set_code, collector_number, search_names
  FROM old_entries;
INSERT INTO collection_strays (id, member_id, quantity, change_id, previous_quantity, line)
  SELECT id, member_id, 1, 0, 0, line FROM old_strays;
INSERT INTO deck_entries
  SELECT id, deck_id, zone, quantity, 'nonfoil', oracle_id, printing_id, name, french_name, set_code, collector_number,
         search_names, NULL
  FROM old_deck_entries;

CREATE INDEX collection_entries_by_key ON collection_entries (member_id, entry_key);
CREATE INDEX collection_entries_by_card ON collection_entries (member_id, oracle_id);
CREATE INDEX collection_entries_removed ON collection_entries (member_id, change_id) WHERE quantity = 0;
CREATE INDEX collection_strays_by_member ON collection_strays (member_id, id);
CREATE INDEX collection_strays_removed ON collection_strays (member_id, change_id) WHERE quantity = 0;
CREATE INDEX deck_entries_by_deck ON deck_entries (deck_id);
CREATE INDEX loans_out ON loans (lender_id, oracle_id) WHERE status = 'lent';

INSERT INTO collections
  SELECT member_id, version, is_open, matched_with,
         (SELECT COUNT(*) FROM collection_entries e WHERE e.member_id = c.member_id)
           + (SELECT COUNT(*) FROM collection_strays s WHERE s.member_id = c.member_id),
         NULL
  FROM old_collections c;

-- The latest import can still be undone. Its steps named what they take by its content, and now do so by its id.
INSERT INTO collection_changes SELECT DISTINCT generation, member_id, '"import"', TRUE, 0, 0, 0 FROM old_undo;
CREATE INDEX old_strays_by_line ON old_strays (member_id, line);
INSERT INTO collection_undo
  SELECT u.id, u.member_id, u.generation, (
    SELECT json_group_array(json(CASE
      WHEN step.value ->> 'take' IS NOT NULL THEN json_object('take', json_array(COALESCE((
        SELECT MAX(e.id) FROM collection_entries e WHERE e.member_id = u.member_id AND e.entry_key =
          (step.value ->> '$.take[0][1]') || ' ' || (step.value ->> '$.take[0][2]') || ' ' || (step.value ->> '$.take[0][3]')
            || ' ' || (step.value ->> '$.take[0][4]') || ' ' || (step.value ->> '$.take[0][5]')
      ), 0), step.value ->> '$.take[1]'))
      WHEN step.value ->> 'take_stray' IS NOT NULL THEN json_object('take_line', COALESCE((
        SELECT MAX(s.id) FROM old_strays s WHERE s.member_id = u.member_id AND s.line = step.value -> 'take_stray'
      ), 0))
      ELSE step.value
    END))
    FROM json_each(u.steps) step WHERE step.type = 'object'
  )
  FROM old_undo u;

DROP TABLE old_collections;
DROP TABLE old_entries;
DROP TABLE old_strays;
DROP TABLE old_undo;
DROP TABLE old_deck_entries;

-- What everyone but the pending change sees.
CREATE VIEW current_entries AS SELECT * FROM (
  SELECT e.id, e.member_id, CASE WHEN e.change_id = c.pending_change THEN e.previous_quantity ELSE e.quantity END AS quantity,
         entry_key, condition, language, finish, kind, binder, paid_cents, paid_currency, note,
         oracle_id, printing_id, name, french_name, set_code, collector_number, search_names, written
  FROM collections c JOIN collection_entries e ON e.member_id = c.member_id
) entries WHERE quantity > 0;

CREATE VIEW current_strays AS
  SELECT s.id, s.member_id, s.line FROM collections c JOIN collection_strays s ON s.member_id = c.member_id
  WHERE CASE WHEN s.change_id = c.pending_change THEN s.previous_quantity ELSE s.quantity END > 0;

-- A deck's summary is stored at each edit, so that a list of decks reads none of their entries.
ALTER TABLE decks ADD COLUMN card_count BIGINT NOT NULL DEFAULT 0;
ALTER TABLE decks ADD COLUMN colors TEXT NOT NULL DEFAULT '';
-- The catalogue's generation that it was last tried against, or -1. NULL when it has nothing to learn from a newer one.
ALTER TABLE decks ADD COLUMN matched_with BIGINT;
UPDATE decks SET matched_with = -1, card_count = (
  SELECT COALESCE(SUM(quantity), 0) FROM deck_entries WHERE deck_id = decks.id AND zone IN ('commander', 'main')
);
CREATE INDEX decks_to_match ON decks (matched_with);
ALTER TABLE deck_strays DROP COLUMN matched_with;
-- JSON: what the steps undo.
ALTER TABLE deck_undo ADD COLUMN action TEXT NOT NULL DEFAULT '"edit"';

-- A sync now keeps more of Scryfall's file, so the next one downloads it even if it has not changed.
UPDATE catalogue SET download_edition = NULL;

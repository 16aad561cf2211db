-- Each audience is 'private', 'friends' or 'club'. An open collection stays open to friends only.
ALTER TABLE collections ADD COLUMN lending_audience TEXT NOT NULL DEFAULT 'private';
UPDATE collections SET lending_audience = 'friends' WHERE is_open;
ALTER TABLE collections DROP COLUMN is_open;
ALTER TABLE collections ADD COLUMN wishlist_audience TEXT NOT NULL DEFAULT 'private';
-- Goes up at each change to its member's built decks.
ALTER TABLE collections ADD COLUMN built_version BIGINT NOT NULL DEFAULT 0;

ALTER TABLE decks ADD COLUMN is_built BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX decks_built ON decks (member_id) WHERE is_built;
CREATE INDEX decks_for_club ON decks (changed_at) WHERE audience = 'club';

-- All that a collection knows of decks.
CREATE VIEW built_cards AS
  SELECT d.member_id, d.id AS deck_id, d.name AS deck_name, e.oracle_id, e.quantity
  FROM decks d JOIN deck_entries e ON e.deck_id = d.id WHERE d.is_built AND e.zone <> 'maybe';

-- The loans that were asked together have the id of the first.
ALTER TABLE loans ADD COLUMN request_id BIGINT NOT NULL DEFAULT 0;
UPDATE loans SET request_id = id;
-- Lets a retry find the loans that it already asked for.
ALTER TABLE loans ADD COLUMN write_key TEXT;
-- The day to return it by, as yyyymmdd.
ALTER TABLE loans ADD COLUMN due_on BIGINT;
DROP INDEX loans_out;
CREATE INDEX loans_current ON loans (lender_id, oracle_id) WHERE status IN ('asked', 'lent');

-- A member with no row is listed, and shows neither their record nor their bests.
CREATE TABLE profiles (
  member_id BIGINT PRIMARY KEY REFERENCES members (id),
  is_listed BOOLEAN NOT NULL,
  record_audience TEXT NOT NULL,
  bests_audience TEXT NOT NULL
);

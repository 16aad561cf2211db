-- JSON: what the owner has set at /admin.
ALTER TABLE club ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';
-- Goes up at each change to the settings or the logo, so that every node can follow.
ALTER TABLE club ADD COLUMN settings_version BIGINT NOT NULL DEFAULT 0;
-- JSON: the pinned notice, or null.
ALTER TABLE club ADD COLUMN notice TEXT NOT NULL DEFAULT 'null';

-- One row at most, in base64. It is apart from the club's row, which is read at every request.
CREATE TABLE club_logo (picture TEXT NOT NULL);

CREATE TABLE invitations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member_id BIGINT NOT NULL REFERENCES members (id),
  token_hash TEXT NOT NULL UNIQUE,
  -- So that its link can be shown again. Those made before this table have only their hash.
  token TEXT,
  label TEXT NOT NULL,
  expires_at BIGINT NOT NULL,
  uses BIGINT NOT NULL,
  used BIGINT NOT NULL
);
INSERT INTO invitations (member_id, token_hash, label, expires_at, uses, used)
  SELECT owner_id, token_hash, '', expires_at, 1, 0 FROM passes, club WHERE purpose = 'invitation' AND owner_id IS NOT NULL;
DELETE FROM passes WHERE purpose = 'invitation';

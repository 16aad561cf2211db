-- Always one row.
CREATE TABLE club (
  id BIGINT PRIMARY KEY CHECK (id = 1),
  owner_id BIGINT REFERENCES members (id),
  is_invitation_only BOOLEAN NOT NULL,
  -- JSON: how the owner's download of the catalogue stands, for whichever node is asked.
  download TEXT NOT NULL
);
INSERT INTO club (id, is_invitation_only, download) VALUES (1, FALSE, 'null');

-- One-time links: to own the site, to sign up, or to choose a new password.
CREATE TABLE passes (
  token_hash TEXT PRIMARY KEY,
  purpose TEXT NOT NULL,
  member_id BIGINT REFERENCES members (id),
  expires_at BIGINT NOT NULL
);

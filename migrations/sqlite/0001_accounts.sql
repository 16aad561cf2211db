-- Every time is in milliseconds since 1970.
CREATE TABLE members (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- A deleted member stays, for others' battles and loans, with no name, key or password.
  name TEXT NOT NULL,
  -- The name without case or Unicode form.
  name_key TEXT UNIQUE,
  password_hash TEXT NOT NULL,
  is_suspended BOOLEAN NOT NULL DEFAULT FALSE,
  created_at BIGINT NOT NULL
);

CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  member_id BIGINT NOT NULL REFERENCES members (id),
  remembered BOOLEAN NOT NULL,
  expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_member ON sessions (member_id);

CREATE TABLE sign_in_failures (
  name_key TEXT NOT NULL,
  address TEXT NOT NULL,
  failed_at BIGINT NOT NULL
);
CREATE INDEX sign_in_failures_by_name ON sign_in_failures (name_key);
CREATE INDEX sign_in_failures_by_address ON sign_in_failures (address);

CREATE TABLE links (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  code TEXT NOT NULL UNIQUE,
  -- None for the site file's links, which alone have a French wording.
  owner_id BIGINT REFERENCES members (id),
  url TEXT NOT NULL UNIQUE,
  title TEXT NOT NULL,
  description TEXT NOT NULL,
  french_title TEXT,
  french_description TEXT,
  created_at BIGINT NOT NULL,
  clicks BIGINT NOT NULL
);

CREATE TABLE link_favourites (
  member_id BIGINT NOT NULL REFERENCES members (id),
  link_id BIGINT NOT NULL REFERENCES links (id) ON DELETE CASCADE,
  PRIMARY KEY (member_id, link_id)
);

CREATE TABLE egg_finds (
  slug TEXT NOT NULL,
  member_id BIGINT REFERENCES members (id),
  guest_id TEXT,
  found_at BIGINT NOT NULL,
  CHECK ((member_id IS NULL) <> (guest_id IS NULL)),
  UNIQUE (member_id, slug),
  UNIQUE (guest_id, slug)
);

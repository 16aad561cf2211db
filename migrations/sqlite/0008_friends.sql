CREATE TABLE friendships (
  low_id BIGINT NOT NULL REFERENCES members (id),
  high_id BIGINT NOT NULL REFERENCES members (id),
  asker_id BIGINT NOT NULL REFERENCES members (id),
  is_accepted BOOLEAN NOT NULL,
  PRIMARY KEY (low_id, high_id),
  CHECK (low_id < high_id)
);
CREATE INDEX friendships_by_high_id ON friendships (high_id);

-- Tallies, preferences, outcomes and logs are the JSON of their types in src/mines/rules.
CREATE TABLE mines_players (
  member_id BIGINT PRIMARY KEY REFERENCES members (id),
  tally TEXT NOT NULL,
  preferences TEXT NOT NULL
);

CREATE TABLE mines_history (
  member_id BIGINT NOT NULL REFERENCES members (id),
  game_key TEXT NOT NULL,
  ended_at BIGINT NOT NULL,
  outcome TEXT NOT NULL,
  log TEXT NOT NULL,
  PRIMARY KEY (member_id, game_key)
);

-- The games and hand-overs already counted. They outlive the history, so that a late retry counts nothing.
CREATE TABLE mines_receipts (
  member_id BIGINT NOT NULL REFERENCES members (id),
  receipt TEXT NOT NULL,
  PRIMARY KEY (member_id, receipt)
);

CREATE TABLE mines_held_games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member_id BIGINT NOT NULL REFERENCES members (id),
  started_at BIGINT NOT NULL,
  log TEXT NOT NULL,
  -- Both follow from the log, and spare a leaderboard from replaying it.
  status TEXT NOT NULL,
  millis BIGINT NOT NULL
);

CREATE TABLE mines_daily_boards (
  day BIGINT NOT NULL,
  level TEXT NOT NULL,
  seed TEXT NOT NULL,
  PRIMARY KEY (day, level)
);

CREATE TABLE mines_daily_attempts (
  day BIGINT NOT NULL,
  level TEXT NOT NULL,
  member_id BIGINT NOT NULL REFERENCES members (id),
  game_id BIGINT NOT NULL UNIQUE REFERENCES mines_held_games (id),
  PRIMARY KEY (day, level, member_id)
);

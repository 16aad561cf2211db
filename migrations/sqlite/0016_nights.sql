ALTER TABLE members ADD COLUMN is_organiser BOOLEAN NOT NULL DEFAULT FALSE;

-- A night that repeats weekly.
CREATE TABLE night_series (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- JSON: the number and the plan of the first of its nights that does not exist yet, or null once it has been ended.
  next_week TEXT NOT NULL
);

CREATE TABLE nights (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- Goes up at every change, so that a browser can tell a late state from a new one.
  version BIGINT NOT NULL,
  -- Lets a retry find the night that it already planned.
  write_key TEXT UNIQUE,
  series_id BIGINT REFERENCES night_series (id),
  -- From 0 in its series, wherever it has been moved to.
  week BIGINT NOT NULL,
  -- JSON: its title, time, place, kind and so on.
  plan TEXT NOT NULL,
  status TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  -- When its latest round was paired.
  paired_at BIGINT,
  -- These two are worked out from the above, for the lists.
  starts_at BIGINT NOT NULL,
  lapses_at BIGINT NOT NULL,
  -- JSON.
  clock TEXT NOT NULL,
  join_code TEXT NOT NULL UNIQUE,
  screen_token TEXT NOT NULL UNIQUE,
  -- The screen token of the race that its own screen shows.
  race_token TEXT
);
CREATE INDEX nights_by_start ON nights (starts_at);
CREATE INDEX nights_by_lapse ON nights (lapses_at);
CREATE INDEX nights_with_race ON nights (id) WHERE race_token IS NOT NULL;

CREATE TABLE night_answers (
  night_id BIGINT NOT NULL REFERENCES nights (id),
  member_id BIGINT NOT NULL REFERENCES members (id),
  answer TEXT NOT NULL,
  -- The night's version when they answered, which orders the waiting list.
  turn BIGINT NOT NULL,
  -- No player whom the organiser adds takes their seat.
  is_seat_held BOOLEAN NOT NULL,
  -- JSON: the id and the name of their deck, which may have been deleted since, or null.
  deck TEXT NOT NULL,
  PRIMARY KEY (night_id, member_id)
);
CREATE INDEX night_answers_by_member ON night_answers (member_id);

CREATE TABLE night_players (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  night_id BIGINT NOT NULL REFERENCES nights (id),
  -- A player has one of these two.
  member_id BIGINT REFERENCES members (id),
  walk_in_name TEXT,
  is_dropped BOOLEAN NOT NULL,
  UNIQUE (night_id, member_id)
);
CREATE INDEX night_players_by_member ON night_players (member_id);

CREATE TABLE night_tables (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  night_id BIGINT NOT NULL REFERENCES nights (id),
  round BIGINT NOT NULL,
  -- 0 for a bye.
  number BIGINT NOT NULL,
  -- JSON: ids of night_players.
  players TEXT NOT NULL,
  is_repeat BOOLEAN NOT NULL,
  -- JSON: the score that each player reported, and the organiser's or null.
  reports TEXT NOT NULL,
  ruling TEXT NOT NULL
);
CREATE INDEX night_tables_by_night ON night_tables (night_id);

CREATE TABLE seasons (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- JSON: its name, its dates and its points.
  terms TEXT NOT NULL
);

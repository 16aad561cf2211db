CREATE TABLE battles (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- Goes up at every change, so that a browser can tell a late state from a new one.
  version BIGINT NOT NULL,
  join_code TEXT NOT NULL UNIQUE,
  host_id BIGINT NOT NULL REFERENCES members (id),
  title TEXT,
  mode TEXT NOT NULL,
  criterion TEXT NOT NULL,
  visibility TEXT NOT NULL,
  max_players BIGINT NOT NULL,
  timer_min_seconds BIGINT NOT NULL,
  timer_max_seconds BIGINT NOT NULL,
  touched_at BIGINT NOT NULL,
  launched_at BIGINT,
  -- Drawn at launch.
  timer_seconds BIGINT,
  closed_at BIGINT,
  ending TEXT,
  -- The next moment at which time alone changes something; none once closed.
  due_at BIGINT
);
CREATE INDEX battles_by_due_time ON battles (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE battle_players (
  battle_id BIGINT NOT NULL REFERENCES battles (id),
  member_id BIGINT NOT NULL REFERENCES members (id),
  seat BIGINT NOT NULL,
  started_at BIGINT,
  stopped_at BIGINT,
  links BIGINT NOT NULL,
  PRIMARY KEY (battle_id, member_id)
);
CREATE INDEX battle_players_by_member ON battle_players (member_id);

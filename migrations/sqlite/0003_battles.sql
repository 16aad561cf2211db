CREATE TABLE battles (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- Goes up at every change, so that a browser can tell a late state from a new one.
  version BIGINT NOT NULL,
  join_code TEXT NOT NULL UNIQUE,
  host_id BIGINT NOT NULL REFERENCES members (id),
  title TEXT,
  -- JSON: the mode, with its criterion, its level or a copy of its link.
  contest TEXT NOT NULL,
  visibility TEXT NOT NULL,
  hide_scores BOOLEAN NOT NULL,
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
  due_at BIGINT,
  -- JSON: how many rows of battle_reactions there are for each emoji.
  reactions TEXT NOT NULL,
  -- JSON: the ids of the members whom the host has removed.
  removed TEXT NOT NULL,
  rematch_id BIGINT
);
CREATE INDEX battles_by_due_time ON battles (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE battle_players (
  battle_id BIGINT NOT NULL REFERENCES battles (id),
  member_id BIGINT NOT NULL REFERENCES members (id),
  seat BIGINT NOT NULL,
  started_at BIGINT,
  stopped_at BIGINT,
  stop_token TEXT UNIQUE,
  -- JSON: the ids of the links that counted, which may have been deleted since.
  links TEXT NOT NULL,
  -- JSON: the log of a race's game, or null.
  game TEXT NOT NULL,
  PRIMARY KEY (battle_id, member_id)
);
CREATE INDEX battle_players_by_member ON battle_players (member_id, battle_id);

CREATE TABLE battle_invitations (
  battle_id BIGINT NOT NULL REFERENCES battles (id),
  member_id BIGINT NOT NULL REFERENCES members (id),
  PRIMARY KEY (battle_id, member_id)
);
CREATE INDEX battle_invitations_by_member ON battle_invitations (member_id);

CREATE TABLE battle_reactions (
  battle_id BIGINT NOT NULL REFERENCES battles (id),
  -- A guest's id, or "u:" and a member's.
  visitor_key TEXT NOT NULL,
  emoji TEXT NOT NULL,
  PRIMARY KEY (battle_id, visitor_key, emoji)
);

-- The members who let spectators see their name.
CREATE TABLE battle_public_names (
  member_id BIGINT PRIMARY KEY REFERENCES members (id)
);

CREATE TABLE solo_chronos (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member_id BIGINT NOT NULL REFERENCES members (id),
  title TEXT,
  started_at BIGINT NOT NULL,
  timer_seconds BIGINT NOT NULL,
  stopped_at BIGINT,
  stop_token TEXT NOT NULL UNIQUE
);
CREATE INDEX solo_chronos_by_member ON solo_chronos (member_id, id);

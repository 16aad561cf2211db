-- When false, the host has no row in battle_players.
ALTER TABLE battles ADD COLUMN host_plays BOOLEAN NOT NULL DEFAULT TRUE;
CREATE INDEX battles_by_watching_host ON battles (host_id) WHERE NOT host_plays;

-- Opens a race's projector view.
ALTER TABLE battles ADD COLUMN screen_token TEXT;
CREATE UNIQUE INDEX battles_by_screen_token ON battles (screen_token);

-- Drawn at a race's launch. With a racer's steps, it gives their replay.
ALTER TABLE battles ADD COLUMN race_seed TEXT;

-- JSON: a racer's board as it stands. The server works out those of earlier races when it starts.
ALTER TABLE battle_players ADD COLUMN board TEXT;

CREATE TABLE battle_race_steps (
  battle_id BIGINT NOT NULL REFERENCES battles (id),
  member_id BIGINT NOT NULL REFERENCES members (id),
  -- From 1: the opening, which is the same for all, has no row.
  number BIGINT NOT NULL,
  -- JSON, as in a log.
  step TEXT NOT NULL,
  PRIMARY KEY (battle_id, member_id, number)
);

UPDATE battles SET screen_token = lower(hex(randomblob(16))) WHERE contest LIKE '{"mines_race"%' AND closed_at IS NULL;
UPDATE battles SET race_seed = (
  SELECT MAX(json_extract(game, '$.seed')) FROM battle_players WHERE battle_id = battles.id AND game LIKE '{%}'
);
INSERT INTO battle_race_steps (battle_id, member_id, number, step)
SELECT battle_id, member_id, steps.key, steps.value
FROM battle_players, json_each(game, '$.steps') AS steps
WHERE game LIKE '{%}' AND steps.key > 0;
ALTER TABLE battle_players DROP COLUMN game;

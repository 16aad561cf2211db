-- A streak of days reads one member's attempts.
CREATE INDEX mines_daily_attempts_by_member ON mines_daily_attempts (member_id, day);

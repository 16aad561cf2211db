-- Its mines have been given out, so it stays closed even if a new time zone brings its day back.
ALTER TABLE mines_daily_boards ADD COLUMN is_shown BOOLEAN NOT NULL DEFAULT FALSE;

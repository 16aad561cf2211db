ALTER TABLE battle_players ADD COLUMN has_given_up BOOLEAN NOT NULL DEFAULT FALSE;
-- Both are set once the battle has finished. The server works out those of earlier battles when it starts.
ALTER TABLE battle_players ADD COLUMN final_rank BIGINT;
ALTER TABLE battle_players ADD COLUMN outcome TEXT;

-- A request ends with its friendship.
UPDATE loans SET status = 'declined' WHERE status = 'asked' AND NOT EXISTS (
  SELECT 1 FROM friendships
  WHERE is_accepted AND low_id IN (lender_id, borrower_id) AND high_id IN (lender_id, borrower_id)
);

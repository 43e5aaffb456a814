-- Or a publication of all tables would forbid changing these, which have no primary key.
ALTER TABLE riskqueue_scores REPLICA IDENTITY FULL;
ALTER TABLE riskqueue_rejects REPLICA IDENTITY FULL;

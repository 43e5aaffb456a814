-- Made again, since SQLite cannot drop NOT NULL.
CREATE TABLE riskqueue_old_schedules AS SELECT * FROM riskqueue_schedules;
DROP TABLE riskqueue_schedules;
CREATE TABLE riskqueue_schedules (
    name TEXT NOT NULL PRIMARY KEY,
    definition JSON NOT NULL,
    next_slot $time,
    paused BOOLEAN NOT NULL DEFAULT FALSE,
    error TEXT
);
INSERT INTO riskqueue_schedules (name, definition, next_slot) SELECT name, definition, next_slot FROM riskqueue_old_schedules;
DROP TABLE riskqueue_old_schedules;

-- What the gate remembers of a scheduled job, beside its drift.
ALTER TABLE riskqueue_jobs ADD repeated_ids INTEGER;
ALTER TABLE riskqueue_jobs ADD rows_without_id INTEGER;
ALTER TABLE riskqueue_jobs ADD released BOOLEAN NOT NULL DEFAULT FALSE;

CREATE VIEW riskqueue_schedule_models AS
SELECT name, substr(named, 1, instr(named, '@') - 1) AS model
FROM (SELECT name, json_extract(definition, '$.options.model') || '@' AS named FROM riskqueue_schedules);

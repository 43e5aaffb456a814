CREATE VIEW riskqueue_definitions AS
SELECT name, json_extract(definition, '$.cron') AS cron, json_extract(definition, '$.timezone') AS timezone,
    coalesce(
        (SELECT group_concat(value) FROM json_each(definition, '$.models')), json_extract(definition, '$.options.model')
    ) AS models,
    (SELECT group_concat(value) FROM json_each(definition, '$.shadows')) AS shadows,
    json_extract(definition, '$.query.source') AS source, json_extract(definition, '$.file') AS file, paused, next_slot,
    error
FROM riskqueue_schedules;

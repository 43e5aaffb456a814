CREATE VIEW riskqueue_definitions AS
SELECT name, definition ->> 'cron' AS cron, definition ->> 'timezone' AS timezone,
    coalesce(
        (SELECT string_agg(model, ',') FROM json_array_elements_text(definition -> 'models') AS model),
        definition -> 'options' ->> 'model'
    ) AS models,
    (SELECT string_agg(model, ',') FROM json_array_elements_text(definition -> 'shadows') AS model) AS shadows,
    definition -> 'query' ->> 'source' AS source, definition ->> 'file' AS file, paused, next_slot, error
FROM riskqueue_schedules;

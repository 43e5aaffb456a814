-- Naming every slot lets a filter on record_id alone use the index on (slot, record_id).
$view results AS
SELECT s.job_id, s.row_no, s.record_id, CAST(s.probability AS DOUBLE PRECISION) AS probability,
    s.label, v.threshold, s.imputed, s.reasons, v.model,
    v.version AS model_version, j.as_of, j.finished_at AS scored_at, s.tier, s.kept
FROM riskqueue_stored s
JOIN riskqueue_jobs j ON j.job_id = s.job_id
JOIN riskqueue_versions v ON v.version_id = j.version_id
WHERE j.status = 'succeeded' AND s.slot IN (
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29,
    30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57,
    58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85,
    86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110,
    111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132,
    133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154,
    155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174, 175, 176,
    177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 192, 193, 194, 195, 196, 197, 198,
    199, 200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220,
    221, 222, 223, 224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239, 240, 241, 242,
    243, 244, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254, 255, 256, 257, 258, 259, 260, 261, 262, 263, 264,
    265, 266, 267, 268, 269, 270, 271, 272, 273, 274, 275, 276, 277, 278, 279, 280, 281, 282, 283, 284, 285, 286,
    287, 288, 289, 290, 291, 292, 293, 294, 295, 296, 297, 298, 299, 300, 301, 302, 303, 304, 305, 306, 307, 308,
    309, 310, 311, 312, 313, 314, 315, 316, 317, 318, 319, 320, 321, 322, 323, 324, 325, 326, 327, 328, 329, 330,
    331, 332, 333, 334, 335, 336, 337, 338, 339, 340, 341, 342, 343, 344, 345, 346, 347, 348, 349, 350, 351, 352,
    353, 354, 355, 356, 357, 358, 359, 360, 361, 362, 363, 364, 365, 366, 367, 368, 369, 370, 371, 372, 373, 374,
    375, 376, 377, 378, 379, 380, 381, 382, 383, 384, 385, 386, 387, 388, 389, 390, 391, 392, 393, 394, 395, 396,
    397, 398, 399
);

$view current_results AS
SELECT w.schedule, s.job_id, s.row_no, s.record_id, CAST(s.probability AS DOUBLE PRECISION) AS probability,
    s.label, w.threshold, s.imputed, s.reasons, w.model, w.model_version, w.as_of, w.scored_at, s.tier, s.kept
FROM riskqueue_worklists w CROSS JOIN riskqueue_stored s
WHERE s.job_id = w.job_id;

$view jobs AS
SELECT j.job_id, j.job_key, j.schedule, j.status, v.model, v.version AS model_version,
    j.rows_scored + j.rows_rejected AS rows_total, j.rows_scored, j.rows_rejected, j.as_of, j.submitted_at,
    j.finished_at, j.error, j.notes, j.error_code, j.rows_flagged,
    j.schedule IS NOT NULL AND EXISTS (
        SELECT 1 FROM riskqueue_jobs later JOIN riskqueue_versions used ON used.version_id = later.version_id
        WHERE later.schedule = j.schedule AND later.as_of = j.as_of AND later.job_id > j.job_id
            AND later.group_id <> j.group_id AND later.shadow = j.shadow AND later.status = 'succeeded'
            AND used.model = v.model
    ) AS superseded,
    j.shadow
FROM riskqueue_jobs j
JOIN riskqueue_versions v ON v.version_id = j.version_id;

$view rejects AS
SELECT r.job_id, r.row_no, r.record_id, r.field, r.reason, v.model, j.as_of, j.schedule, r.kept
FROM riskqueue_rejects r
JOIN riskqueue_jobs j ON j.job_id = r.job_id
JOIN riskqueue_versions v ON v.version_id = j.version_id
WHERE j.status IN ('succeeded', 'failed');

$view dead_letters AS
SELECT request_id, received_at, job_key, reason, code FROM riskqueue_receipts WHERE reason IS NOT NULL;

$view drift AS
SELECT d.job_id, d.feature, d.missing_rate, d.training_missing_rate, d.psi, d.mean, d.training_mean, d.alarm,
    s.score_p10, s.score_p50, s.score_p90
FROM riskqueue_drift d
JOIN riskqueue_spreads s ON s.job_id = d.job_id
JOIN riskqueue_jobs j ON j.job_id = d.job_id
WHERE j.status <> 'withdrawn';

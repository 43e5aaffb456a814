--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: riskqueue_scores; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_scores (
    job_id bigint NOT NULL,
    row_no integer NOT NULL,
    probability real NOT NULL,
    record_id text COLLATE pg_catalog."C",
    imputed text,
    reasons text,
    label integer DEFAULT 0 NOT NULL,
    slot integer DEFAULT 0 NOT NULL,
    tier text,
    kept jsonb
);
ALTER TABLE ONLY public.riskqueue_scores ALTER COLUMN job_id SET (n_distinct=-0.0001);
ALTER TABLE ONLY public.riskqueue_scores ALTER COLUMN record_id SET (n_distinct=-0.01);
ALTER TABLE ONLY public.riskqueue_scores ALTER COLUMN kept SET STATISTICS 0;

ALTER TABLE ONLY public.riskqueue_scores REPLICA IDENTITY FULL;


--
-- Name: riskqueue_staged; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_staged (
    job_id bigint NOT NULL,
    row_no integer NOT NULL,
    probability real NOT NULL,
    label integer NOT NULL,
    record_id text COLLATE pg_catalog."C",
    imputed text,
    reasons text,
    tier text,
    kept text
)
WITH (autovacuum_enabled=off);
ALTER TABLE ONLY public.riskqueue_staged ALTER COLUMN job_id SET STATISTICS 5;
ALTER TABLE ONLY public.riskqueue_staged ALTER COLUMN row_no SET STATISTICS 0;
ALTER TABLE ONLY public.riskqueue_staged ALTER COLUMN probability SET STATISTICS 5;
ALTER TABLE ONLY public.riskqueue_staged ALTER COLUMN label SET STATISTICS 5;
ALTER TABLE ONLY public.riskqueue_staged ALTER COLUMN record_id SET STATISTICS 5;
ALTER TABLE ONLY public.riskqueue_staged ALTER COLUMN imputed SET STATISTICS 0;
ALTER TABLE ONLY public.riskqueue_staged ALTER COLUMN reasons SET STATISTICS 0;
ALTER TABLE ONLY public.riskqueue_staged ALTER COLUMN tier SET STATISTICS 0;
ALTER TABLE ONLY public.riskqueue_staged ALTER COLUMN kept SET STATISTICS 0;

ALTER TABLE ONLY public.riskqueue_staged REPLICA IDENTITY FULL;


--
-- Name: riskqueue_unmerged; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_unmerged (
    job_id bigint NOT NULL,
    ranked_at timestamp with time zone NOT NULL,
    submitted_at timestamp with time zone NOT NULL,
    as_of timestamp with time zone NOT NULL,
    scored_at timestamp with time zone NOT NULL,
    threshold double precision NOT NULL,
    model_version integer NOT NULL,
    model text NOT NULL,
    stands boolean NOT NULL,
    in_history boolean DEFAULT false NOT NULL
);


--
-- Name: riskqueue_stored; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.riskqueue_stored AS
 SELECT s.job_id,
    s.row_no,
    s.probability,
    s.label,
    s.record_id,
    s.imputed,
    s.reasons,
    s.tier,
    s.kept,
    s.slot,
    s.is_staged
   FROM ( SELECT riskqueue_scores.job_id,
            riskqueue_scores.row_no,
            riskqueue_scores.probability,
            riskqueue_scores.label,
            riskqueue_scores.record_id,
            riskqueue_scores.imputed,
            riskqueue_scores.reasons,
            riskqueue_scores.tier,
            riskqueue_scores.kept,
            riskqueue_scores.slot,
            false AS is_staged
           FROM public.riskqueue_scores
        UNION ALL
         SELECT s_1.job_id,
            s_1.row_no,
            s_1.probability,
            s_1.label,
            s_1.record_id,
            s_1.imputed,
            s_1.reasons,
            s_1.tier,
            (s_1.kept)::jsonb AS kept,
            0,
            true
           FROM (public.riskqueue_unmerged u
             CROSS JOIN public.riskqueue_staged s_1)
          WHERE ((s_1.job_id = u.job_id) AND (NOT u.in_history))) s
  WHERE ((NOT s.is_staged) OR (EXISTS ( SELECT
           FROM public.riskqueue_unmerged)));


--
-- Name: riskqueue_worklists; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_worklists (
    schedule text NOT NULL,
    model text NOT NULL,
    job_id bigint,
    model_version integer,
    threshold double precision,
    as_of timestamp with time zone,
    scored_at timestamp with time zone
);


--
-- Name: current_results; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.current_results AS
 SELECT w.schedule,
    s.job_id,
    s.row_no,
    s.record_id,
    (s.probability)::double precision AS probability,
    s.label,
    w.threshold,
    s.imputed,
    s.reasons,
    w.model,
    w.model_version,
    w.as_of,
    w.scored_at,
    s.tier,
    s.kept
   FROM (public.riskqueue_worklists w
     CROSS JOIN public.riskqueue_stored s)
  WHERE (s.job_id = w.job_id);


--
-- Name: VIEW current_results; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.current_results IS 'The rows of each schedule''s newest standing job for each of its models';


--
-- Name: COLUMN current_results.schedule; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.schedule IS 'Schedule name';


--
-- Name: COLUMN current_results.job_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.job_id IS 'The job that scored this row';


--
-- Name: COLUMN current_results.row_no; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.row_no IS 'Position among the data rows of the input, from 1';


--
-- Name: COLUMN current_results.record_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.record_id IS 'The patient''s id, exactly as sent; NULL if there was none';


--
-- Name: COLUMN current_results.probability; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.probability IS 'The model''s probability of the outcome, from 0 to 1';


--
-- Name: COLUMN current_results.label; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.label IS '1 where probability >= threshold, else 0';


--
-- Name: COLUMN current_results.threshold; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.threshold IS 'The threshold stored with the model version';


--
-- Name: COLUMN current_results.imputed; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.imputed IS 'The fields that were missing and filled in; NULL if none';


--
-- Name: COLUMN current_results.reasons; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.reasons IS 'The three features that moved this score most, if the job asked for them';


--
-- Name: COLUMN current_results.model; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.model IS 'Model name';


--
-- Name: COLUMN current_results.model_version; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.model_version IS 'Model version';


--
-- Name: COLUMN current_results.as_of; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.as_of IS 'The time that the data describe';


--
-- Name: COLUMN current_results.scored_at; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.scored_at IS 'When the job was published';


--
-- Name: COLUMN current_results.tier; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.tier IS 'The score''s tier; NULL where the version has none';


--
-- Name: COLUMN current_results.kept; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.current_results.kept IS 'The kept columns, as a JSON object of text';


--
-- Name: riskqueue_receipts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_receipts (
    request_id text NOT NULL COLLATE pg_catalog."C",
    received_at timestamp with time zone NOT NULL,
    job_id bigint,
    reply_to text,
    job_key text,
    reason text,
    body bytea,
    code text,
    CONSTRAINT riskqueue_receipts_check CHECK (((job_id IS NULL) <> (reason IS NULL)))
);


--
-- Name: dead_letters; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.dead_letters AS
 SELECT riskqueue_receipts.request_id,
    riskqueue_receipts.received_at,
    riskqueue_receipts.job_key,
    riskqueue_receipts.reason,
    riskqueue_receipts.code
   FROM public.riskqueue_receipts
  WHERE (riskqueue_receipts.reason IS NOT NULL);


--
-- Name: VIEW dead_letters; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.dead_letters IS 'One row for each request that could not become a job';


--
-- Name: COLUMN dead_letters.request_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.dead_letters.request_id IS 'What riskqueue dead-letters resend takes';


--
-- Name: COLUMN dead_letters.received_at; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.dead_letters.received_at IS 'When the request was enqueued';


--
-- Name: COLUMN dead_letters.job_key; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.dead_letters.job_key IS 'Its key, if it had a readable one';


--
-- Name: COLUMN dead_letters.reason; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.dead_letters.reason IS 'Why it was refused';


--
-- Name: COLUMN dead_letters.code; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.dead_letters.code IS 'A stable name for the reason, such as unknown_model';


--
-- Name: riskqueue_jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_jobs (
    job_id bigint NOT NULL,
    as_of timestamp with time zone NOT NULL,
    submitted_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    version_id bigint NOT NULL,
    rows_scored integer,
    rows_rejected integer,
    was_live boolean NOT NULL,
    bulk boolean DEFAULT false NOT NULL,
    embedded boolean DEFAULT false NOT NULL,
    status text NOT NULL,
    job_key text COLLATE pg_catalog."C",
    digest text,
    schedule text,
    error text,
    notes text,
    source json,
    spread json,
    rows_flagged integer,
    group_id bigint,
    shadow boolean DEFAULT false NOT NULL,
    error_code text,
    repeated_ids integer,
    rows_without_id integer,
    released boolean DEFAULT false NOT NULL,
    CONSTRAINT riskqueue_jobs_check CHECK (((finished_at IS NULL) = (status = ANY (ARRAY['queued'::text, 'running'::text])))),
    CONSTRAINT riskqueue_jobs_check1 CHECK (((status <> 'succeeded'::text) OR ((rows_scored + rows_rejected) IS NOT NULL))),
    CONSTRAINT riskqueue_jobs_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'running'::text, 'succeeded'::text, 'failed'::text, 'cancelled'::text, 'withdrawn'::text])))
);


--
-- Name: riskqueue_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_versions (
    version_id bigint NOT NULL,
    model text NOT NULL,
    version integer NOT NULL,
    state text NOT NULL,
    threshold double precision NOT NULL,
    created_at timestamp with time zone NOT NULL,
    checksum text NOT NULL,
    manifest bytea NOT NULL,
    network bytea NOT NULL,
    CONSTRAINT riskqueue_versions_state_check CHECK ((state = ANY (ARRAY['candidate'::text, 'live'::text, 'retired'::text, 'rolled_back'::text]))),
    CONSTRAINT riskqueue_versions_threshold_check CHECK (((threshold >= (0)::double precision) AND (threshold <= (1)::double precision)))
);


--
-- Name: jobs; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.jobs AS
 SELECT j.job_id,
    j.job_key,
    j.schedule,
    j.status,
    v.model,
    v.version AS model_version,
    (j.rows_scored + j.rows_rejected) AS rows_total,
    j.rows_scored,
    j.rows_rejected,
    j.as_of,
    j.submitted_at,
    j.finished_at,
    j.error,
    j.notes,
    j.error_code,
    j.rows_flagged,
    ((j.schedule IS NOT NULL) AND (EXISTS ( SELECT 1
           FROM (public.riskqueue_jobs later
             JOIN public.riskqueue_versions used ON ((used.version_id = later.version_id)))
          WHERE ((later.schedule = j.schedule) AND (later.as_of = j.as_of) AND (later.job_id > j.job_id) AND (later.group_id <> j.group_id) AND (later.shadow = j.shadow) AND (later.status = 'succeeded'::text) AND (used.model = v.model))))) AS superseded,
    j.shadow
   FROM (public.riskqueue_jobs j
     JOIN public.riskqueue_versions v ON ((v.version_id = j.version_id)));


--
-- Name: VIEW jobs; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.jobs IS 'One row for each request, file or query';


--
-- Name: COLUMN jobs.job_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.job_id IS 'Job id';


--
-- Name: COLUMN jobs.job_key; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.job_key IS 'The key that makes sending safe to repeat';


--
-- Name: COLUMN jobs.schedule; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.schedule IS 'The schedule that started the job, if any';


--
-- Name: COLUMN jobs.status; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.status IS 'queued, running, succeeded, failed, cancelled or withdrawn';


--
-- Name: COLUMN jobs.model; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.model IS 'Model name';


--
-- Name: COLUMN jobs.model_version; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.model_version IS 'The one version that the whole job uses';


--
-- Name: COLUMN jobs.rows_total; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.rows_total IS 'rows_scored + rows_rejected; NULL until every row is read';


--
-- Name: COLUMN jobs.rows_scored; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.rows_scored IS 'Rows in results';


--
-- Name: COLUMN jobs.rows_rejected; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.rows_rejected IS 'Rows in rejects';


--
-- Name: COLUMN jobs.as_of; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.as_of IS 'The time that the data describe';


--
-- Name: COLUMN jobs.submitted_at; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.submitted_at IS 'When the job was enqueued';


--
-- Name: COLUMN jobs.finished_at; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.finished_at IS 'When the job ended';


--
-- Name: COLUMN jobs.error; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.error IS 'Why the job failed';


--
-- Name: COLUMN jobs.notes; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.notes IS 'What deserves a look, such as drift or a missing id column';


--
-- Name: COLUMN jobs.error_code; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.error_code IS 'A stable name for why the job failed, such as too_many_rejects or held';


--
-- Name: COLUMN jobs.rows_flagged; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.rows_flagged IS 'Rows in results with label 1';


--
-- Name: COLUMN jobs.superseded; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.superseded IS 'Whether a later run of the same schedule, model and as_of has succeeded';


--
-- Name: COLUMN jobs.shadow; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.jobs.shadow IS 'Whether the job is a shadow, whose scores are in results alone';


--
-- Name: riskqueue_deliveries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_deliveries (
    job_id bigint NOT NULL,
    sink text NOT NULL,
    table_name text NOT NULL,
    status text NOT NULL,
    rows_delivered integer,
    changed_at timestamp with time zone NOT NULL,
    error text,
    CONSTRAINT riskqueue_deliveries_status_check CHECK ((status = ANY (ARRAY['waiting'::text, 'delivered'::text, 'failed'::text, 'withdrawn'::text])))
);


--
-- Name: deliveries; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.deliveries AS
 SELECT d.job_id,
    j.schedule,
    j.model,
    j.as_of,
    d.sink,
    d.table_name,
    d.status,
    d.rows_delivered,
    d.changed_at,
    d.error
   FROM (public.riskqueue_deliveries d
     LEFT JOIN public.jobs j ON ((j.job_id = d.job_id)));


--
-- Name: VIEW deliveries; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.deliveries IS 'One row for each published job that goes to a table of your own';


--
-- Name: COLUMN deliveries.job_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.deliveries.job_id IS 'The job';


--
-- Name: COLUMN deliveries.schedule; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.deliveries.schedule IS 'The schedule that started the job, if any';


--
-- Name: COLUMN deliveries.model; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.deliveries.model IS 'Model name; NULL once the job is pruned';


--
-- Name: COLUMN deliveries.as_of; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.deliveries.as_of IS 'The time that the data describe';


--
-- Name: COLUMN deliveries.sink; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.deliveries.sink IS 'The NAME of RISKQUEUE_SINK_<NAME>';


--
-- Name: COLUMN deliveries.table_name; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.deliveries.table_name IS 'The table';


--
-- Name: COLUMN deliveries.status; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.deliveries.status IS 'waiting, delivered, failed or withdrawn';


--
-- Name: COLUMN deliveries.rows_delivered; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.deliveries.rows_delivered IS 'The rows that the last delivery wrote, or NULL if none has reached the table';


--
-- Name: COLUMN deliveries.changed_at; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.deliveries.changed_at IS 'When the status or the error last changed';


--
-- Name: COLUMN deliveries.error; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.deliveries.error IS 'Why it failed, or why it is being tried again';


--
-- Name: riskqueue_drift; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_drift (
    job_id bigint NOT NULL,
    feature text NOT NULL,
    missing_rate double precision NOT NULL,
    training_missing_rate double precision NOT NULL,
    psi double precision,
    mean double precision,
    training_mean double precision,
    alarm text,
    counts json NOT NULL
);


--
-- Name: riskqueue_spreads; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.riskqueue_spreads AS
 SELECT riskqueue_jobs.job_id,
    ((riskqueue_jobs.spread ->> 'p10'::text))::double precision AS score_p10,
    ((riskqueue_jobs.spread ->> 'p50'::text))::double precision AS score_p50,
    ((riskqueue_jobs.spread ->> 'p90'::text))::double precision AS score_p90
   FROM public.riskqueue_jobs;


--
-- Name: drift; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.drift AS
 SELECT d.job_id,
    d.feature,
    d.missing_rate,
    d.training_missing_rate,
    d.psi,
    d.mean,
    d.training_mean,
    d.alarm,
    s.score_p10,
    s.score_p50,
    s.score_p90
   FROM ((public.riskqueue_drift d
     JOIN public.riskqueue_spreads s ON ((s.job_id = d.job_id)))
     JOIN public.riskqueue_jobs j ON ((j.job_id = d.job_id)))
  WHERE (j.status <> 'withdrawn'::text);


--
-- Name: VIEW drift; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.drift IS 'One row for each feature of each file or query job';


--
-- Name: COLUMN drift.job_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.drift.job_id IS 'Job id';


--
-- Name: COLUMN drift.feature; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.drift.feature IS 'Feature name';


--
-- Name: COLUMN drift.missing_rate; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.drift.missing_rate IS 'Share of rows with no readable value';


--
-- Name: COLUMN drift.training_missing_rate; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.drift.training_missing_rate IS 'The same share in the training data';


--
-- Name: COLUMN drift.psi; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.drift.psi IS 'Population stability index against the training data; NULL under 30 values';


--
-- Name: COLUMN drift.mean; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.drift.mean IS 'Mean of a numeric feature; NULL under 30 values';


--
-- Name: COLUMN drift.training_mean; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.drift.training_mean IS 'Its mean in the training data';


--
-- Name: COLUMN drift.alarm; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.drift.alarm IS 'What changed by more than chance explains; NULL if nothing';


--
-- Name: COLUMN drift.score_p10; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.drift.score_p10 IS '10th percentile of the job''s probabilities, within 0.0025';


--
-- Name: COLUMN drift.score_p50; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.drift.score_p50 IS '50th percentile of the job''s probabilities, within 0.0025';


--
-- Name: COLUMN drift.score_p90; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.drift.score_p90 IS '90th percentile of the job''s probabilities, within 0.0025';


--
-- Name: riskqueue_erasures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_erasures (
    erasure_id bigint NOT NULL,
    erased_at timestamp with time zone NOT NULL,
    patients integer NOT NULL,
    rows_removed bigint NOT NULL,
    fingerprints json
);


--
-- Name: erasures; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.erasures AS
 SELECT riskqueue_erasures.erased_at,
    riskqueue_erasures.patients,
    riskqueue_erasures.rows_removed
   FROM public.riskqueue_erasures;


--
-- Name: VIEW erasures; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.erasures IS 'One row for each erasure';


--
-- Name: COLUMN erasures.erased_at; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.erasures.erased_at IS 'When it happened';


--
-- Name: COLUMN erasures.patients; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.erasures.patients IS 'How many ids were given';


--
-- Name: COLUMN erasures.rows_removed; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.erasures.rows_removed IS 'Results and rejects that were deleted';


--
-- Name: riskqueue_evaluations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_evaluations (
    summary_id bigint NOT NULL,
    evaluation_id bigint NOT NULL,
    evaluated_at timestamp with time zone NOT NULL,
    schedule text,
    job_id bigint,
    version_id bigint NOT NULL,
    shadow boolean NOT NULL,
    since timestamp with time zone NOT NULL,
    until timestamp with time zone NOT NULL,
    outcome text NOT NULL,
    group_by text,
    group_value text,
    rows_evaluated bigint NOT NULL,
    patients bigint NOT NULL,
    events bigint NOT NULL,
    auroc double precision,
    auroc_low double precision,
    auroc_high double precision,
    brier double precision NOT NULL,
    observed_rate double precision NOT NULL,
    predicted_rate double precision NOT NULL,
    calibration_slope double precision,
    calibration_warning text,
    flagged_share double precision NOT NULL,
    sensitivity double precision,
    ppv double precision,
    auroc_difference double precision,
    difference_low double precision,
    difference_high double precision
);


--
-- Name: evaluations; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.evaluations AS
 SELECT e.evaluation_id,
    e.evaluated_at,
    e.schedule,
    e.job_id,
    v.model,
    v.version AS model_version,
    e.shadow,
    e.since,
    e.until,
    e.outcome,
    e.group_by,
    e.group_value,
    e.rows_evaluated,
    e.patients,
    e.events,
    e.auroc,
    e.auroc_low,
    e.auroc_high,
    e.brier,
    e.observed_rate,
    e.predicted_rate,
    e.calibration_slope,
    e.calibration_warning,
    e.flagged_share,
    e.sensitivity,
    e.ppv,
    e.auroc_difference,
    e.difference_low,
    e.difference_high
   FROM (public.riskqueue_evaluations e
     JOIN public.riskqueue_versions v ON ((v.version_id = e.version_id)));


--
-- Name: VIEW evaluations; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.evaluations IS 'One row for each version and group of each run of evaluate';


--
-- Name: COLUMN evaluations.evaluation_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.evaluation_id IS 'Shared by the rows of one run of evaluate';


--
-- Name: COLUMN evaluations.evaluated_at; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.evaluated_at IS 'When it was run';


--
-- Name: COLUMN evaluations.schedule; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.schedule IS 'The schedule whose scores were evaluated, if any';


--
-- Name: COLUMN evaluations.job_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.job_id IS 'The job that was named; NULL for a range of nights';


--
-- Name: COLUMN evaluations.model; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.model IS 'Model name';


--
-- Name: COLUMN evaluations.model_version; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.model_version IS 'Model version';


--
-- Name: COLUMN evaluations.shadow; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.shadow IS 'Whether the version scored as a shadow';


--
-- Name: COLUMN evaluations.since; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.since IS 'The first as_of that counted';


--
-- Name: COLUMN evaluations.until; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.until IS 'The last as_of that counted';


--
-- Name: COLUMN evaluations.outcome; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.outcome IS 'What counted as the outcome';


--
-- Name: COLUMN evaluations.group_by; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.group_by IS 'month, or a --by column; NULL for the figures of all rows';


--
-- Name: COLUMN evaluations.group_value; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.group_value IS 'The group, of 10 patients or more';


--
-- Name: COLUMN evaluations.rows_evaluated; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.rows_evaluated IS 'Scores whose outcome is known';


--
-- Name: COLUMN evaluations.patients; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.patients IS 'Different ids among them';


--
-- Name: COLUMN evaluations.events; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.events IS 'Scores that the outcome followed';


--
-- Name: COLUMN evaluations.auroc; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.auroc IS 'NULL with fewer than 5 patients of either outcome';


--
-- Name: COLUMN evaluations.auroc_low; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.auroc_low IS 'The start of its 95% interval';


--
-- Name: COLUMN evaluations.auroc_high; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.auroc_high IS 'The end of its 95% interval';


--
-- Name: COLUMN evaluations.brier; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.brier IS 'The Brier score';


--
-- Name: COLUMN evaluations.observed_rate; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.observed_rate IS 'The share of scores that the outcome followed';


--
-- Name: COLUMN evaluations.predicted_rate; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.predicted_rate IS 'The mean probability';


--
-- Name: COLUMN evaluations.calibration_slope; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.calibration_slope IS '1 is right; less means that the probabilities are too extreme';


--
-- Name: COLUMN evaluations.calibration_warning; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.calibration_warning IS 'How the calibration is off; NULL if it is not clearly off';


--
-- Name: COLUMN evaluations.flagged_share; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.flagged_share IS 'The share of scores at or over the threshold';


--
-- Name: COLUMN evaluations.sensitivity; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.sensitivity IS 'The share of events that were flagged';


--
-- Name: COLUMN evaluations.ppv; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.ppv IS 'The share of flagged scores that the outcome followed';


--
-- Name: COLUMN evaluations.auroc_difference; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.auroc_difference IS 'A shadow''s AUROC less the live version''s, on the same patients and nights';


--
-- Name: COLUMN evaluations.difference_low; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.difference_low IS 'The start of its 95% interval';


--
-- Name: COLUMN evaluations.difference_high; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.evaluations.difference_high IS 'The end of its 95% interval';


--
-- Name: riskqueue_contenders; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.riskqueue_contenders AS
 SELECT u.job_id,
    u.ranked_at,
    u.submitted_at,
    u.as_of,
    u.scored_at,
    u.threshold,
    s.row_no,
    s.probability,
    s.label,
    u.model_version,
    s.record_id,
    u.model,
    s.imputed,
    s.reasons,
    s.tier,
    (s.kept)::jsonb AS kept
   FROM (public.riskqueue_unmerged u
     CROSS JOIN public.riskqueue_staged s)
  WHERE ((s.job_id = u.job_id) AND u.stands AND (s.record_id IS NOT NULL));


--
-- Name: riskqueue_latest; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_latest (
    job_id bigint NOT NULL,
    ranked_at timestamp with time zone NOT NULL,
    submitted_at timestamp with time zone NOT NULL,
    as_of timestamp with time zone NOT NULL,
    scored_at timestamp with time zone NOT NULL,
    threshold double precision NOT NULL,
    row_no integer NOT NULL,
    probability real NOT NULL,
    label integer NOT NULL,
    model_version integer NOT NULL,
    record_id text NOT NULL COLLATE pg_catalog."C",
    model text NOT NULL,
    imputed text,
    reasons text,
    tier text,
    kept jsonb
)
WITH (fillfactor='50');
ALTER TABLE ONLY public.riskqueue_latest ALTER COLUMN kept SET STATISTICS 0;


--
-- Name: latest_results; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.latest_results AS
 SELECT s.job_id,
    s.row_no,
    s.record_id,
    (s.probability)::double precision AS probability,
    s.label,
    s.threshold,
    s.imputed,
    s.reasons,
    s.model,
    s.model_version,
    s.as_of,
    s.scored_at,
    s.tier,
    s.kept
   FROM ( SELECT riskqueue_latest.job_id,
            riskqueue_latest.ranked_at,
            riskqueue_latest.submitted_at,
            riskqueue_latest.as_of,
            riskqueue_latest.scored_at,
            riskqueue_latest.threshold,
            riskqueue_latest.row_no,
            riskqueue_latest.probability,
            riskqueue_latest.label,
            riskqueue_latest.model_version,
            riskqueue_latest.record_id,
            riskqueue_latest.model,
            riskqueue_latest.imputed,
            riskqueue_latest.reasons,
            riskqueue_latest.tier,
            riskqueue_latest.kept,
            false AS is_staged
           FROM public.riskqueue_latest
        UNION ALL
         SELECT c.job_id,
            c.ranked_at,
            c.submitted_at,
            c.as_of,
            c.scored_at,
            c.threshold,
            c.row_no,
            c.probability,
            c.label,
            c.model_version,
            c.record_id,
            c.model,
            c.imputed,
            c.reasons,
            c.tier,
            c.kept,
            true
           FROM public.riskqueue_contenders c
          WHERE (NOT (EXISTS ( SELECT
                   FROM public.riskqueue_latest l
                  WHERE ((l.record_id = c.record_id) AND (l.model = c.model) AND (ROW(l.ranked_at, l.submitted_at, l.job_id, l.row_no) >= ROW(c.ranked_at, c.submitted_at, c.job_id, c.row_no))))))) s
  WHERE (((NOT s.is_staged) OR (EXISTS ( SELECT
           FROM public.riskqueue_unmerged))) AND (NOT (EXISTS ( SELECT
           FROM (public.riskqueue_unmerged u
             JOIN ( SELECT riskqueue_staged.job_id,
                    riskqueue_staged.row_no,
                    riskqueue_staged.record_id,
                    true AS is_staged
                   FROM public.riskqueue_staged
                UNION ALL
                 SELECT riskqueue_staged.job_id,
                    riskqueue_staged.row_no,
                    riskqueue_staged.record_id,
                    false
                   FROM public.riskqueue_staged) c ON (((c.job_id = u.job_id) AND c.is_staged AND ((NOT c.is_staged) OR (EXISTS ( SELECT
                   FROM public.riskqueue_unmerged))))))
          WHERE (u.stands AND (c.record_id = s.record_id) AND (u.model = s.model) AND (ROW(u.ranked_at, u.submitted_at, c.job_id, c.row_no) > ROW(s.ranked_at, s.submitted_at, s.job_id, s.row_no)))))));


--
-- Name: VIEW latest_results; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.latest_results IS 'The newest score of each patient by each model, from versions that were live and not rolled back';


--
-- Name: COLUMN latest_results.job_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.job_id IS 'The job that scored this row';


--
-- Name: COLUMN latest_results.row_no; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.row_no IS 'Position among the data rows of the input, from 1';


--
-- Name: COLUMN latest_results.record_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.record_id IS 'The patient''s id, exactly as sent; NULL if there was none';


--
-- Name: COLUMN latest_results.probability; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.probability IS 'The model''s probability of the outcome, from 0 to 1';


--
-- Name: COLUMN latest_results.label; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.label IS '1 where probability >= threshold, else 0';


--
-- Name: COLUMN latest_results.threshold; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.threshold IS 'The threshold stored with the model version';


--
-- Name: COLUMN latest_results.imputed; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.imputed IS 'The fields that were missing and filled in; NULL if none';


--
-- Name: COLUMN latest_results.reasons; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.reasons IS 'The three features that moved this score most, if the job asked for them';


--
-- Name: COLUMN latest_results.model; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.model IS 'Model name';


--
-- Name: COLUMN latest_results.model_version; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.model_version IS 'Model version';


--
-- Name: COLUMN latest_results.as_of; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.as_of IS 'The time that the data describe';


--
-- Name: COLUMN latest_results.scored_at; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.scored_at IS 'When the job was published';


--
-- Name: COLUMN latest_results.tier; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.tier IS 'The score''s tier; NULL where the version has none';


--
-- Name: COLUMN latest_results.kept; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.latest_results.kept IS 'The kept columns, as a JSON object of text';


--
-- Name: model_versions; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.model_versions AS
 SELECT riskqueue_versions.model,
    riskqueue_versions.version AS model_version,
    riskqueue_versions.state,
    riskqueue_versions.threshold,
    riskqueue_versions.created_at
   FROM public.riskqueue_versions;


--
-- Name: VIEW model_versions; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.model_versions IS 'One row for each version of each model';


--
-- Name: COLUMN model_versions.model; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.model_versions.model IS 'Model name';


--
-- Name: COLUMN model_versions.model_version; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.model_versions.model_version IS 'Model version';


--
-- Name: COLUMN model_versions.state; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.model_versions.state IS 'candidate, live, retired or rolled_back';


--
-- Name: COLUMN model_versions.threshold; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.model_versions.threshold IS 'The probability from which label is 1';


--
-- Name: COLUMN model_versions.created_at; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.model_versions.created_at IS 'When it was stored';


--
-- Name: riskqueue_rejects; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_rejects (
    job_id bigint NOT NULL,
    row_no integer NOT NULL,
    record_id text COLLATE pg_catalog."C",
    field text,
    reason text NOT NULL,
    kept jsonb
);
ALTER TABLE ONLY public.riskqueue_rejects ALTER COLUMN kept SET STATISTICS 0;

ALTER TABLE ONLY public.riskqueue_rejects REPLICA IDENTITY FULL;


--
-- Name: rejects; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.rejects AS
 SELECT r.job_id,
    r.row_no,
    r.record_id,
    r.field,
    r.reason,
    v.model,
    j.as_of,
    j.schedule,
    r.kept
   FROM ((public.riskqueue_rejects r
     JOIN public.riskqueue_jobs j ON ((j.job_id = r.job_id)))
     JOIN public.riskqueue_versions v ON ((v.version_id = j.version_id)))
  WHERE (j.status = ANY (ARRAY['succeeded'::text, 'failed'::text]));


--
-- Name: VIEW rejects; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.rejects IS 'One row for each row that was not scored';


--
-- Name: COLUMN rejects.job_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.rejects.job_id IS 'The job that read this row';


--
-- Name: COLUMN rejects.row_no; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.rejects.row_no IS 'Position among the data rows of the input, from 1';


--
-- Name: COLUMN rejects.record_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.rejects.record_id IS 'The patient''s id, exactly as sent; NULL if there was none';


--
-- Name: COLUMN rejects.field; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.rejects.field IS 'The first field at fault; NULL if the whole row is';


--
-- Name: COLUMN rejects.reason; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.rejects.reason IS 'What was expected';


--
-- Name: COLUMN rejects.model; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.rejects.model IS 'Model name';


--
-- Name: COLUMN rejects.as_of; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.rejects.as_of IS 'The time that the data describe';


--
-- Name: COLUMN rejects.schedule; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.rejects.schedule IS 'The schedule that started the job, if any';


--
-- Name: COLUMN rejects.kept; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.rejects.kept IS 'The kept columns, as a JSON object of text';


--
-- Name: request_outcomes; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.request_outcomes AS
 SELECT riskqueue_receipts.request_id,
    riskqueue_receipts.job_id,
    riskqueue_receipts.code,
    riskqueue_receipts.reason
   FROM public.riskqueue_receipts;


--
-- Name: VIEW request_outcomes; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.request_outcomes IS 'What became of each request that a worker has taken: a job, or a refusal';


--
-- Name: COLUMN request_outcomes.request_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.request_outcomes.request_id IS 'The request''s id, as in the Client''s Job.request_id';


--
-- Name: COLUMN request_outcomes.job_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.request_outcomes.job_id IS 'Its job; NULL if it was refused';


--
-- Name: COLUMN request_outcomes.code; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.request_outcomes.code IS 'A stable name for the refusal, such as unknown_model';


--
-- Name: COLUMN request_outcomes.reason; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.request_outcomes.reason IS 'Why it was refused';


--
-- Name: results; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.results AS
 SELECT s.job_id,
    s.row_no,
    s.record_id,
    (s.probability)::double precision AS probability,
    s.label,
    v.threshold,
    s.imputed,
    s.reasons,
    v.model,
    v.version AS model_version,
    j.as_of,
    j.finished_at AS scored_at,
    s.tier,
    s.kept
   FROM ((public.riskqueue_stored s
     JOIN public.riskqueue_jobs j ON ((j.job_id = s.job_id)))
     JOIN public.riskqueue_versions v ON ((v.version_id = j.version_id)))
  WHERE ((j.status = 'succeeded'::text) AND (s.slot = ANY (ARRAY[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 192, 193, 194, 195, 196, 197, 198, 199, 200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223, 224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239, 240, 241, 242, 243, 244, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254, 255, 256, 257, 258, 259, 260, 261, 262, 263, 264, 265, 266, 267, 268, 269, 270, 271, 272, 273, 274, 275, 276, 277, 278, 279, 280, 281, 282, 283, 284, 285, 286, 287, 288, 289, 290, 291, 292, 293, 294, 295, 296, 297, 298, 299, 300, 301, 302, 303, 304, 305, 306, 307, 308, 309, 310, 311, 312, 313, 314, 315, 316, 317, 318, 319, 320, 321, 322, 323, 324, 325, 326, 327, 328, 329, 330, 331, 332, 333, 334, 335, 336, 337, 338, 339, 340, 341, 342, 343, 344, 345, 346, 347, 348, 349, 350, 351, 352, 353, 354, 355, 356, 357, 358, 359, 360, 361, 362, 363, 364, 365, 366, 367, 368, 369, 370, 371, 372, 373, 374, 375, 376, 377, 378, 379, 380, 381, 382, 383, 384, 385, 386, 387, 388, 389, 390, 391, 392, 393, 394, 395, 396, 397, 398, 399])));


--
-- Name: VIEW results; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.results IS 'One row for each scored row of a succeeded job';


--
-- Name: COLUMN results.job_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.job_id IS 'The job that scored this row';


--
-- Name: COLUMN results.row_no; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.row_no IS 'Position among the data rows of the input, from 1';


--
-- Name: COLUMN results.record_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.record_id IS 'The patient''s id, exactly as sent; NULL if there was none';


--
-- Name: COLUMN results.probability; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.probability IS 'The model''s probability of the outcome, from 0 to 1';


--
-- Name: COLUMN results.label; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.label IS '1 where probability >= threshold, else 0';


--
-- Name: COLUMN results.threshold; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.threshold IS 'The threshold stored with the model version';


--
-- Name: COLUMN results.imputed; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.imputed IS 'The fields that were missing and filled in; NULL if none';


--
-- Name: COLUMN results.reasons; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.reasons IS 'The three features that moved this score most, if the job asked for them';


--
-- Name: COLUMN results.model; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.model IS 'Model name';


--
-- Name: COLUMN results.model_version; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.model_version IS 'Model version';


--
-- Name: COLUMN results.as_of; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.as_of IS 'The time that the data describe';


--
-- Name: COLUMN results.scored_at; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.scored_at IS 'When the job was published';


--
-- Name: COLUMN results.tier; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.tier IS 'The score''s tier; NULL where the version has none';


--
-- Name: COLUMN results.kept; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.results.kept IS 'The kept columns, as a JSON object of text';


--
-- Name: riskqueue_schedules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_schedules (
    name text NOT NULL,
    definition json NOT NULL,
    next_slot timestamp with time zone,
    paused boolean DEFAULT false NOT NULL,
    error text
);


--
-- Name: riskqueue_definitions; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.riskqueue_definitions AS
 SELECT riskqueue_schedules.name,
    (riskqueue_schedules.definition ->> 'cron'::text) AS cron,
    (riskqueue_schedules.definition ->> 'timezone'::text) AS timezone,
    COALESCE(( SELECT string_agg(model.value, ','::text) AS string_agg
           FROM json_array_elements_text((riskqueue_schedules.definition -> 'models'::text)) model(value)), ((riskqueue_schedules.definition -> 'options'::text) ->> 'model'::text)) AS models,
    ( SELECT string_agg(model.value, ','::text) AS string_agg
           FROM json_array_elements_text((riskqueue_schedules.definition -> 'shadows'::text)) model(value)) AS shadows,
    ((riskqueue_schedules.definition -> 'query'::text) ->> 'source'::text) AS source,
    (riskqueue_schedules.definition ->> 'file'::text) AS file,
    riskqueue_schedules.paused,
    riskqueue_schedules.next_slot,
    riskqueue_schedules.error
   FROM public.riskqueue_schedules;


--
-- Name: riskqueue_erasures_id; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.riskqueue_erasures ALTER COLUMN erasure_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.riskqueue_erasures_id
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: riskqueue_evaluations_summary_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.riskqueue_evaluations ALTER COLUMN summary_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.riskqueue_evaluations_summary_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: riskqueue_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_events (
    event_id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    body json NOT NULL
);


--
-- Name: riskqueue_events_id; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.riskqueue_events ALTER COLUMN event_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.riskqueue_events_id
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: riskqueue_installation; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_installation (
    database_id text NOT NULL,
    webhook_secret text NOT NULL,
    erasure_salt text NOT NULL
);


--
-- Name: riskqueue_jobs_id; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.riskqueue_jobs ALTER COLUMN job_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.riskqueue_jobs_id
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: riskqueue_promotions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_promotions (
    promotion_id bigint NOT NULL,
    version_id bigint NOT NULL,
    action text NOT NULL,
    happened_at timestamp with time zone NOT NULL,
    promoted_by text,
    reason text,
    CONSTRAINT riskqueue_promotions_action_check CHECK ((action = ANY (ARRAY['promote'::text, 'rollback'::text])))
);


--
-- Name: riskqueue_promotions_id; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.riskqueue_promotions ALTER COLUMN promotion_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.riskqueue_promotions_id
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: riskqueue_revision; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_revision (
    version_num character varying(32) NOT NULL
);


--
-- Name: riskqueue_shown_drift; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.riskqueue_shown_drift AS
 SELECT riskqueue_drift.job_id,
    riskqueue_drift.feature,
    riskqueue_drift.missing_rate,
    riskqueue_drift.training_missing_rate,
    riskqueue_drift.psi,
    riskqueue_drift.mean,
    riskqueue_drift.training_mean,
    riskqueue_drift.alarm,
        CASE
            WHEN (riskqueue_drift.psi IS NOT NULL) THEN riskqueue_drift.counts
            ELSE NULL::json
        END AS counts
   FROM public.riskqueue_drift;


--
-- Name: riskqueue_steps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_steps (
    step_id bigint NOT NULL,
    group_id bigint NOT NULL,
    job_id bigint,
    kind text NOT NULL,
    number integer DEFAULT 0 NOT NULL,
    state text DEFAULT 'waiting'::text NOT NULL,
    attempt integer DEFAULT 0 NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    row_count integer,
    worker_id text,
    task_id text,
    not_before timestamp with time zone,
    sent_at timestamp with time zone,
    claimed_at timestamp with time zone,
    error text,
    detail json,
    CONSTRAINT riskqueue_steps_check CHECK (((state = 'running'::text) = (worker_id IS NOT NULL))),
    CONSTRAINT riskqueue_steps_state_check CHECK ((state = ANY (ARRAY['waiting'::text, 'running'::text, 'done'::text])))
);


--
-- Name: riskqueue_steps_step_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.riskqueue_steps ALTER COLUMN step_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.riskqueue_steps_step_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: riskqueue_versions_id; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.riskqueue_versions ALTER COLUMN version_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.riskqueue_versions_id
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: riskqueue_workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_workers (
    worker_id text NOT NULL,
    node text,
    started_at timestamp with time zone NOT NULL,
    lease_until timestamp with time zone NOT NULL,
    queues text,
    trouble text
);


--
-- Name: schedules; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.schedules AS
 SELECT d.name,
    d.cron,
    d.timezone,
    d.models,
    d.shadows,
    d.source,
    d.file,
    d.paused,
    d.next_slot,
    d.error,
    ( SELECT min(j.as_of) AS min
           FROM (public.riskqueue_worklists w
             JOIN public.riskqueue_jobs j USING (job_id))
          WHERE (w.schedule = d.name)) AS worklist_as_of,
    newest.job_id AS last_job_id,
    newest.as_of AS last_as_of,
    newest.status AS last_status,
    newest.error_code AS last_error_code
   FROM (public.riskqueue_definitions d
     LEFT JOIN public.riskqueue_jobs newest ON ((newest.job_id = ( SELECT riskqueue_jobs.job_id
           FROM public.riskqueue_jobs
          WHERE ((riskqueue_jobs.schedule = d.name) AND (NOT riskqueue_jobs.shadow))
          ORDER BY COALESCE(riskqueue_jobs.group_id, riskqueue_jobs.job_id) DESC, (riskqueue_jobs.status = 'succeeded'::text), riskqueue_jobs.job_id
         LIMIT 1))));


--
-- Name: VIEW schedules; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.schedules IS 'Each schedule, its next slot and its newest run';


--
-- Name: COLUMN schedules.name; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.name IS 'Schedule name';


--
-- Name: COLUMN schedules.cron; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.cron IS 'When it runs; NULL if it runs only when told to';


--
-- Name: COLUMN schedules.timezone; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.timezone IS 'The time zone of the cron expression';


--
-- Name: COLUMN schedules.models; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.models IS 'Its models, with commas between';


--
-- Name: COLUMN schedules.shadows; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.shadows IS 'Its shadows, with commas between';


--
-- Name: COLUMN schedules.source; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.source IS 'The database that its query reads';


--
-- Name: COLUMN schedules.file; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.file IS 'The pattern of its file';


--
-- Name: COLUMN schedules.paused; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.paused IS 'Whether its slots are passed over';


--
-- Name: COLUMN schedules.next_slot; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.next_slot IS 'When it next runs; NULL if it is paused or has no cron expression';


--
-- Name: COLUMN schedules.error; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.error IS 'Why its last slot started no job for some model';


--
-- Name: COLUMN schedules.worklist_as_of; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.worklist_as_of IS 'The oldest as_of among its jobs in current_results';


--
-- Name: COLUMN schedules.last_job_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.last_job_id IS 'A job of its newest run: one that did not succeed, if any. Never a shadow';


--
-- Name: COLUMN schedules.last_as_of; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.last_as_of IS 'That job''s as_of';


--
-- Name: COLUMN schedules.last_status; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.last_status IS 'That job''s status';


--
-- Name: COLUMN schedules.last_error_code; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.schedules.last_error_code IS 'That job''s error_code, such as held';


--
-- Name: workers; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.workers AS
 SELECT riskqueue_workers.node AS worker,
    count(*) AS processes,
    count(*) FILTER (WHERE (riskqueue_workers.worker_id IN ( SELECT riskqueue_steps.worker_id
           FROM public.riskqueue_steps
          WHERE (riskqueue_steps.state = 'running'::text)))) AS busy,
    min(riskqueue_workers.started_at) AS started_at,
    max(riskqueue_workers.lease_until) AS lease_until,
    max(riskqueue_workers.queues) AS queues
   FROM public.riskqueue_workers
  WHERE ((riskqueue_workers.node IS NOT NULL) AND (riskqueue_workers.lease_until > CURRENT_TIMESTAMP))
  GROUP BY riskqueue_workers.node;


--
-- Name: VIEW workers; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.workers IS 'The Celery workers that are alive';


--
-- Name: COLUMN workers.worker; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.workers.worker IS 'The worker''s Celery node name';


--
-- Name: COLUMN workers.processes; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.workers.processes IS 'Its live pool processes';


--
-- Name: COLUMN workers.busy; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.workers.busy IS 'How many of them are running a step of a file or query job';


--
-- Name: COLUMN workers.started_at; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.workers.started_at IS 'When the oldest of them started';


--
-- Name: COLUMN workers.lease_until; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.workers.lease_until IS 'When it will count as dead, unless it renews its lease';


--
-- Name: COLUMN workers.queues; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.workers.queues IS 'The Celery queues that it serves, with commas between';


--
-- Data for Name: riskqueue_deliveries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_deliveries (job_id, sink, table_name, status, rows_delivered, changed_at, error) FROM stdin;
3	reports	scores	delivered	39	2027-01-04 20:12:22.032889+00	\N
5	reports	scores	withdrawn	0	2027-01-04 20:12:25.039524+00	\N
9	reports	scores	waiting	\N	2027-01-04 20:12:27.934358+00	\N
\.


--
-- Data for Name: riskqueue_drift; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_drift (job_id, feature, missing_rate, training_missing_rate, psi, mean, training_mean, alarm, counts) FROM stdin;
3	age	0	0	0.27181724344278296	54.84615384615385	55.86	\N	[1,5,7,4,6,2,1,3,7,3]
3	sex	0	0	0.011740706337869106	\N	\N	\N	[21,18]
3	pressure	0.02564102564102564	0.06000000000000005	0.22930679416059663	127.88684210526317	128.98421985815605	\N	[4,3,3,5,4,4,6,1,7,1]
3	smoker	0	0	0.024900185171355692	\N	\N	\N	[10,10,11,8]
3	grade	0	0	0.033572441333639874	\N	\N	\N	[16,12,11]
4	age	0	0	0.27181724344278296	54.84615384615385	55.86	\N	[1,5,7,4,6,2,1,3,7,3]
4	sex	0	0	0.011740706337869106	\N	\N	\N	[21,18]
4	pressure	0.02564102564102564	0.06000000000000005	0.22930679416059663	127.88684210526317	128.98421985815605	\N	[4,3,3,5,4,4,6,1,7,1]
4	smoker	0	0	0.024900185171355692	\N	\N	\N	[10,10,11,8]
4	grade	0	0	0.033572441333639874	\N	\N	\N	[16,12,11]
5	age	0	0	0.27181724344278296	54.84615384615385	55.86	\N	[1,5,7,4,6,2,1,3,7,3]
5	sex	0	0	0.011740706337869106	\N	\N	\N	[21,18]
5	pressure	0.02564102564102564	0.06000000000000005	0.22930679416059663	127.88684210526317	128.98421985815605	\N	[4,3,3,5,4,4,6,1,7,1]
5	smoker	0	0	0.024900185171355692	\N	\N	\N	[10,10,11,8]
5	grade	0	0	0.033572441333639874	\N	\N	\N	[16,12,11]
6	age	0	0	0.27181724344278296	54.84615384615385	55.86	\N	[1,5,7,4,6,2,1,3,7,3]
6	sex	0	0	0.011740706337869106	\N	\N	\N	[21,18]
6	pressure	0.02564102564102564	0.06000000000000005	0.22930679416059663	127.88684210526317	128.98421985815605	\N	[4,3,3,5,4,4,6,1,7,1]
6	smoker	0	0	0.024900185171355692	\N	\N	\N	[10,10,11,8]
6	grade	0	0	0.033572441333639874	\N	\N	\N	[16,12,11]
7	age	0	0	\N	\N	55.86	\N	[0,1,2,0,3,0,0,1,2,2]
7	sex	0	0	\N	\N	\N	\N	[6,5]
7	pressure	0.09090909090909091	0.06000000000000005	\N	\N	128.98421985815605	\N	[1,0,1,1,2,2,1,1,1,0]
7	smoker	0	0	\N	\N	\N	\N	[1,2,4,4]
7	grade	0	0	\N	\N	\N	\N	[4,5,2]
8	age	0	0	\N	\N	55.86	\N	[0,1,2,0,3,0,0,1,2,2]
8	sex	0	0	\N	\N	\N	\N	[6,5]
8	pressure	0.09090909090909091	0.06000000000000005	\N	\N	128.98421985815605	\N	[1,0,1,1,2,2,1,1,1,0]
8	smoker	0	0	\N	\N	\N	\N	[1,2,4,4]
8	grade	0	0	\N	\N	\N	\N	[4,5,2]
9	age	0	0	0.27181724344278296	54.84615384615385	55.86	\N	[1,5,7,4,6,2,1,3,7,3]
9	sex	0	0	0.011740706337869106	\N	\N	\N	[21,18]
9	pressure	0.02564102564102564	0.06000000000000005	0.22930679416059663	127.88684210526316	128.98421985815605	\N	[4,3,3,5,4,4,6,1,7,1]
9	smoker	0	0	0.024900185171355692	\N	\N	\N	[10,10,11,8]
9	grade	0	0	0.033572441333639874	\N	\N	\N	[16,12,11]
\.


--
-- Data for Name: riskqueue_erasures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_erasures (erasure_id, erased_at, patients, rows_removed, fingerprints) FROM stdin;
1	2027-01-04 20:12:20.608591+00	1	1	\N
\.


--
-- Data for Name: riskqueue_evaluations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_evaluations (summary_id, evaluation_id, evaluated_at, schedule, job_id, version_id, shadow, since, until, outcome, group_by, group_value, rows_evaluated, patients, events, auroc, auroc_low, auroc_high, brier, observed_rate, predicted_rate, calibration_slope, calibration_warning, flagged_share, sensitivity, ppv, auroc_difference, difference_low, difference_high) FROM stdin;
1	1	2027-01-04 20:12:25.351304+00	nightly	3	1	f	2026-01-01 23:00:00+00	2026-01-01 23:00:00+00	event = 1	\N	\N	39	39	14	0.8971428571428571	0.737319744749113	0.9644172815867751	0.1266488489286415	0.358974358974359	0.3959537577839234	1.5308594931117154	\N	0.38461538461538464	0.7857142857142857	0.7333333333333333	\N	\N	\N
2	1	2027-01-04 20:12:25.351304+00	nightly	3	2	t	2026-01-01 23:00:00+00	2026-01-01 23:00:00+00	event = 1	\N	\N	39	39	14	0.8971428571428571	0.737319744749113	0.9644172815867751	0.1266488489286415	0.358974358974359	0.3959537577839234	1.5308594931117154	\N	0.5384615384615384	0.9285714285714286	0.6190476190476191	0	0	0
\.


--
-- Data for Name: riskqueue_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_events (event_id, created_at, due_at, tries, body) FROM stdin;
1	2027-01-04 20:12:21.866223+00	2027-01-04 20:12:21.866223+00	0	{"event":"job.succeeded","job_id":3,"job_key":"published/synthetic","schedule":"nightly","status":"succeeded","model":"synthetic","model_version":1,"rows_total":40,"rows_scored":39,"rows_rejected":1,"as_of":"2026-01-01T23:00:00Z","submitted_at":"2027-01-04T20:12:20.690361Z","finished_at":"2027-01-04T20:12:21.862625Z","error":null,"notes":null,"error_code":null,"rows_flagged":15,"superseded":false,"shadow":false,"drift":[]}
2	2027-01-04 20:12:21.912599+00	2027-01-04 20:12:21.912599+00	0	{"event":"job.succeeded","job_id":4,"job_key":"published/synthetic@2","schedule":"nightly","status":"succeeded","model":"synthetic","model_version":2,"rows_total":40,"rows_scored":39,"rows_rejected":1,"as_of":"2026-01-01T23:00:00Z","submitted_at":"2027-01-04T20:12:20.690361Z","finished_at":"2027-01-04T20:12:21.907877Z","error":null,"notes":null,"error_code":null,"rows_flagged":21,"superseded":false,"shadow":true,"drift":[]}
3	2027-01-04 20:12:23.217658+00	2027-01-04 20:12:23.217658+00	0	{"event":"job.succeeded","job_id":5,"job_key":"withdrawn/synthetic","schedule":"nightly","status":"succeeded","model":"synthetic","model_version":1,"rows_total":40,"rows_scored":39,"rows_rejected":1,"as_of":"2026-01-02T23:00:00Z","submitted_at":"2027-01-04T20:12:22.222656Z","finished_at":"2027-01-04T20:12:23.207840Z","error":null,"notes":null,"error_code":null,"rows_flagged":15,"superseded":false,"shadow":false,"drift":[]}
4	2027-01-04 20:12:23.294076+00	2027-01-04 20:12:23.294076+00	0	{"event":"job.succeeded","job_id":6,"job_key":"withdrawn/synthetic@2","schedule":"nightly","status":"succeeded","model":"synthetic","model_version":2,"rows_total":40,"rows_scored":39,"rows_rejected":1,"as_of":"2026-01-02T23:00:00Z","submitted_at":"2027-01-04T20:12:22.222656Z","finished_at":"2027-01-04T20:12:23.288162Z","error":null,"notes":null,"error_code":null,"rows_flagged":21,"superseded":false,"shadow":true,"drift":[]}
5	2027-01-04 20:12:24.485683+00	2027-01-04 20:12:24.485683+00	0	{"event":"job.failed","job_id":7,"job_key":"held/synthetic","schedule":"nightly","status":"failed","model":"synthetic","model_version":1,"rows_total":12,"rows_scored":11,"rows_rejected":1,"as_of":"2026-01-03T23:00:00Z","submitted_at":"2027-01-04T20:12:23.530433Z","finished_at":"2027-01-04T20:12:24.458980Z","error":"It is held, and the worklist is unchanged.\\nThe row count is 11, which is 28% of the usual 39.\\nIf that is right, publish it with `riskqueue jobs release 7`.","notes":null,"error_code":"held","rows_flagged":4,"superseded":false,"shadow":false,"drift":[]}
6	2027-01-04 20:12:24.576502+00	2027-01-04 20:12:24.576502+00	0	{"event":"job.failed","job_id":8,"job_key":"held/synthetic@2","schedule":"nightly","status":"failed","model":"synthetic","model_version":2,"rows_total":12,"rows_scored":11,"rows_rejected":1,"as_of":"2026-01-03T23:00:00Z","submitted_at":"2027-01-04T20:12:23.530433Z","finished_at":"2027-01-04T20:12:24.562435Z","error":"It is held with job 7, and is published when that is released.","notes":null,"error_code":"held","rows_flagged":6,"superseded":false,"shadow":true,"drift":[]}
7	2027-01-04 20:12:24.825694+00	2027-01-04 20:12:24.825694+00	0	{"event":"job.withdrawn","job_id":5,"job_key":"withdrawn/synthetic","schedule":"nightly","status":"withdrawn","model":"synthetic","model_version":1,"rows_total":40,"rows_scored":39,"rows_rejected":1,"as_of":"2026-01-02T23:00:00Z","submitted_at":"2027-01-04T20:12:22.222656Z","finished_at":"2027-01-04T20:12:23.207840Z","error":null,"notes":"Withdrawn by operator: A bad extract","error_code":null,"rows_flagged":15,"superseded":false,"shadow":false,"drift":[]}
8	2027-01-04 20:12:27.850921+00	2027-01-04 20:12:27.850921+00	0	{"event":"job.succeeded","job_id":9,"job_key":"unmerged","schedule":null,"status":"succeeded","model":"synthetic","model_version":1,"rows_total":40,"rows_scored":39,"rows_rejected":1,"as_of":"2026-01-05T00:00:00Z","submitted_at":"2027-01-04T20:12:27.249156Z","finished_at":"2027-01-04T20:12:27.826953Z","error":null,"notes":null,"error_code":null,"rows_flagged":15,"superseded":false,"shadow":false,"drift":[]}
\.


--
-- Data for Name: riskqueue_installation; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_installation (database_id, webhook_secret, erasure_salt) FROM stdin;
9bf9294a01dc9263fe3554e945541974	eae0255c2b8fb10db8ee654746f671a0	d16b7eeda86fd703f90a9ff4395c5a25
\.


--
-- Data for Name: riskqueue_jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_jobs (job_id, as_of, submitted_at, finished_at, version_id, rows_scored, rows_rejected, was_live, bulk, embedded, status, job_key, digest, schedule, error, notes, source, spread, rows_flagged, group_id, shadow, error_code, repeated_ids, rows_without_id, released) FROM stdin;
1	2026-01-01 00:00:00+00	2027-01-04 20:12:20.259698+00	2027-01-04 20:12:20.501074+00	1	5	1	t	f	f	succeeded	first	eb988428d46165d0a6c2d3e3e82e9636	\N	\N	\N	\N	\N	1	\N	f	\N	\N	\N	f
2	2026-01-01 00:00:00+00	2027-01-04 20:12:20.259704+00	2027-01-04 20:12:20.501074+00	1	0	0	t	f	f	succeeded	erased	015c39211f7738e011c10c8386f3078a	\N	\N	\N	\N	\N	0	\N	f	\N	\N	\N	f
5	2026-01-02 23:00:00+00	2027-01-04 20:12:22.222656+00	2027-01-04 20:12:23.20784+00	1	39	1	t	f	t	withdrawn	withdrawn/synthetic	8d1c8cc0a9982e55f3c633a29e42341a	nightly	\N	Withdrawn by operator: A bad extract	{"options":{"model":"synthetic","keep":["facility","visit"],"explain":true,"max_rejected":0.1}}	{"counts":[0,0,0,1,0,1,0,1,0,0,0,0,1,0,1,2,1,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,1,0,0,1,1,0,0,0,1,0,1,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,1,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"p10":0.0625,"p50":0.3425,"p90":0.8325}	15	5	f	\N	0	0	f
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2027-01-04 20:12:21.862625+00	1	39	1	t	f	t	succeeded	published/synthetic	8594f485f731a7cb835bd95c942f9843	nightly	\N	\N	{"options":{"model":"synthetic","keep":["facility","visit"],"explain":true,"max_rejected":0.1}}	{"counts":[0,0,0,1,0,1,0,1,0,0,0,0,1,0,1,2,1,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,1,0,0,1,1,0,0,0,1,0,1,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,1,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"p10":0.0625,"p50":0.3425,"p90":0.8325}	15	3	f	\N	0	0	f
4	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2027-01-04 20:12:21.907877+00	2	39	1	f	f	t	succeeded	published/synthetic@2	8594f485f731a7cb835bd95c942f9843	nightly	\N	\N	{"options":{"model":"synthetic@2","keep":["facility","visit"],"explain":true,"max_rejected":0.1}}	{"counts":[0,0,0,1,0,1,0,1,0,0,0,0,1,0,1,2,1,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,1,0,0,1,1,0,0,0,1,0,1,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,1,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"p10":0.0625,"p50":0.3425,"p90":0.8325}	21	3	t	\N	\N	\N	f
7	2026-01-03 23:00:00+00	2027-01-04 20:12:23.530433+00	2027-01-04 20:12:24.45898+00	1	11	1	t	f	t	failed	held/synthetic	8eff5b5e6c2e951fd6dbbc08decf5629	nightly	It is held, and the worklist is unchanged.\nThe row count is 11, which is 28% of the usual 39.\nIf that is right, publish it with `riskqueue jobs release 7`.	\N	{"options":{"model":"synthetic","keep":["facility","visit"],"explain":true,"max_rejected":0.1},"file":"2026-01-04.csv","stamp":{"size":621,"mtime_ns":1767225600000000000},"timezone":"Europe/Berlin","awaited":{"pattern":"2026-01-04.csv","night":null,"until":"2027-01-04T20:12:23.521240Z","settle_seconds":1.0},"spool":".riskqueue/970956be3b22ca657cdd6adb42d37d32","deliver":{"sink":"reports","table":"scores"}}	{"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"p10":0.0975,"p50":0.3075,"p90":0.6975}	4	7	f	held	0	0	f
8	2026-01-03 23:00:00+00	2027-01-04 20:12:23.530433+00	2027-01-04 20:12:24.562435+00	2	11	1	f	f	t	failed	held/synthetic@2	8eff5b5e6c2e951fd6dbbc08decf5629	nightly	It is held with job 7, and is published when that is released.	\N	{"options":{"model":"synthetic@2","keep":["facility","visit"],"explain":true,"max_rejected":0.1},"file":"2026-01-04.csv","stamp":{"size":621,"mtime_ns":1767225600000000000},"timezone":"Europe/Berlin","awaited":{"pattern":"2026-01-04.csv","night":null,"until":"2027-01-04T20:12:23.521240Z","settle_seconds":1.0},"spool":".riskqueue/970956be3b22ca657cdd6adb42d37d32"}	{"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"p10":0.0975,"p50":0.3075,"p90":0.6975}	6	7	t	held	\N	\N	f
6	2026-01-02 23:00:00+00	2027-01-04 20:12:22.222656+00	2027-01-04 20:12:23.288162+00	2	39	1	f	f	t	succeeded	withdrawn/synthetic@2	8d1c8cc0a9982e55f3c633a29e42341a	nightly	\N	\N	{"options":{"model":"synthetic@2","keep":["facility","visit"],"explain":true,"max_rejected":0.1}}	{"counts":[0,0,0,1,0,1,0,1,0,0,0,0,1,0,1,2,1,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,1,0,0,1,1,0,0,0,1,0,1,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,1,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"p10":0.0625,"p50":0.3425,"p90":0.8325}	21	5	t	\N	\N	\N	f
9	2026-01-05 00:00:00+00	2027-01-04 20:12:27.249156+00	2027-01-04 20:12:27.826953+00	1	39	1	t	t	t	succeeded	unmerged	3aab7cca847e9faa35d15b72c51d177a	\N	\N	\N	{"options":{"model":"synthetic","keep":["facility","visit"],"explain":true}}	{"counts":[0,0,0,1,0,1,0,1,0,0,0,0,1,0,1,2,1,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,1,0,0,1,1,0,0,0,1,0,1,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,1,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"p10":0.0625,"p50":0.3425,"p90":0.8325}	15	9	f	\N	\N	\N	f
10	2026-01-06 00:00:00+00	2027-01-04 20:12:28.112553+00	\N	1	\N	\N	t	t	t	running	half file	f7a85d84e77d6f0ccb6f4822fb05e386	\N	\N	\N	{"options":{"model":"synthetic","keep":["facility","visit"],"explain":true},"file":"extract.csv","stamp":{"size":1736,"mtime_ns":1767225600000000000},"spool":".riskqueue/ae5e46bd814a18de591151d72f44b25f"}	\N	\N	10	f	\N	\N	\N	f
11	2026-01-07 00:00:00+00	2027-01-04 20:12:28.597611+00	\N	1	\N	\N	t	t	t	running	half query	9798d086cf866ed3ed27e25bd2a9f03d	\N	\N	\N	{"options":{"model":"synthetic","keep":["facility","visit"],"explain":true},"query":{"source":"ehr","sql":"SELECT * FROM census"},"spool":".riskqueue/1d92d1c6a63691db30508a5429ec6e1d"}	\N	\N	11	f	\N	\N	\N	f
12	2026-01-08 00:00:00+00	2027-01-04 20:12:29.251309+00	\N	1	\N	\N	t	f	t	queued	queued	f7a85d84e77d6f0ccb6f4822fb05e386	\N	\N	\N	{"options":{"model":"synthetic","keep":["facility","visit"],"explain":true},"file":"extract.csv","stamp":{"size":1736,"mtime_ns":1767225600000000000}}	\N	\N	12	f	\N	\N	\N	f
\.


--
-- Data for Name: riskqueue_latest; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_latest (job_id, ranked_at, submitted_at, as_of, scored_at, threshold, row_no, probability, label, model_version, record_id, model, imputed, reasons, tier, kept) FROM stdin;
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	1	0.30685166	0	1	100000	synthetic	pressure	smoker lowers, age lowers, sex raises	medium	{"visit": "0000", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	2	0.28536698	0	1	100001	synthetic	\N	pressure lowers, smoker raises, age lowers	medium	{"visit": "0001", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	3	0.3933355	0	1	100002	synthetic	\N	age raises, pressure lowers, grade raises	medium	{"visit": "0002", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	4	0.672165	1	1	100003	synthetic	\N	age raises, smoker lowers, sex raises	high	{"visit": "0003", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	6	0.08656176	0	1	100005	synthetic	\N	age lowers, grade raises, pressure lowers	low	{"visit": "0005", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	7	0.6976514	1	1	100006	synthetic	\N	age raises, grade raises, pressure raises	high	{"visit": "0006", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	8	0.6882659	1	1	100007	synthetic	\N	age raises, smoker lowers, pressure raises	high	{"visit": "0007", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	9	0.09663529	0	1	100008	synthetic	\N	age lowers, pressure lowers, grade raises	low	{"visit": "0008", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	10	0.26691267	0	1	100009	synthetic	\N	age lowers, pressure raises, grade raises	medium	{"visit": "0009", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	11	0.8226447	1	1	100010	synthetic	\N	age raises, pressure raises, grade raises	high	{"visit": "0010", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	12	0.24755816	0	1	100011	synthetic	\N	age lowers, pressure raises, smoker lowers	medium	{"visit": "0011", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	13	0.078015566	0	1	100012	synthetic	\N	age lowers, pressure lowers, grade raises	low	{"visit": "0012", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	14	0.7564855	1	1	100013	synthetic	\N	age raises, pressure raises	high	{"visit": "0013", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	15	0.07487856	0	1	100014	synthetic	\N	age lowers, pressure lowers, smoker lowers	low	{"visit": "0014", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	16	0.40212247	0	1	100015	synthetic	\N	pressure raises, age lowers, grade raises	medium	{"visit": "0015", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	17	0.20301235	0	1	100016	synthetic	\N	pressure lowers, age raises, smoker lowers	medium	{"visit": "0016", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	18	0.5383677	1	1	100017	synthetic	\N	pressure raises, smoker lowers, grade raises	medium	{"visit": "0017", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	19	0.08022439	0	1	100018	synthetic	\N	age lowers, grade raises, sex raises	low	{"visit": "0018", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	20	0.016613208	0	1	100019	synthetic	\N	age lowers, pressure lowers, grade raises	low	{"visit": "0019", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	21	0.60107946	1	1	100020	synthetic	\N	age raises, pressure lowers, grade raises	high	{"visit": "0020", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	22	0.83321786	1	1	100021	synthetic	\N	smoker raises, age raises, grade raises	high	{"visit": "0021", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	23	0.9012051	1	1	100022	synthetic	\N	age raises, smoker raises, pressure raises	high	{"visit": "0022", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	24	0.162604	0	1	100023	synthetic	\N	pressure lowers, grade raises, smoker lowers	low	{"visit": "0023", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	25	0.66995704	1	1	100024	synthetic	\N	age raises, smoker raises, pressure lowers	high	{"visit": "0024", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	26	0.20553575	0	1	100025	synthetic	\N	age lowers, grade raises, pressure raises	medium	{"visit": "0025", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	27	0.4493561	0	1	100026	synthetic	\N	smoker raises, pressure lowers, age lowers	medium	{"visit": "0026", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	28	0.6287125	1	1	100027	synthetic	\N	age raises, pressure raises, smoker lowers	high	{"visit": "0027", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	29	0.38420048	0	1	100028	synthetic	\N	age lowers, smoker raises, pressure raises	medium	{"visit": "0028", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	30	0.035404596	0	1	100029	synthetic	\N	pressure lowers, age lowers, smoker lowers	low	{"visit": "0029", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	31	0.26282632	0	1	100030	synthetic	\N	age lowers, smoker raises, pressure raises	medium	{"visit": "0030", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	32	0.51862967	1	1	100031	synthetic	\N	pressure raises, age lowers, grade raises	medium	{"visit": "0031", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	33	0.90100574	1	1	100032	synthetic	\N	age raises, smoker raises, grade raises	high	{"visit": "0032", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	34	0.029027352	0	1	100033	synthetic	\N	age lowers, pressure lowers, smoker lowers	low	{"visit": "0033", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	35	0.3406306	0	1	100034	synthetic	\N	pressure raises, age lowers, grade raises	medium	{"visit": "0034", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	36	0.5304623	1	1	100035	synthetic	\N	smoker raises, age lowers, pressure raises	medium	{"visit": "0035", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	37	0.83633703	1	1	100036	synthetic	\N	age raises, pressure raises	high	{"visit": "0036", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	38	0.06290292	0	1	100037	synthetic	\N	age lowers, pressure lowers, smoker lowers	low	{"visit": "0037", "facility": "Süd, \\"B\\""}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	39	0.079546064	0	1	100038	synthetic	\N	pressure lowers, smoker lowers, age lowers	low	{"visit": "0038", "facility": "North"}
3	2026-01-01 23:00:00+00	2027-01-04 20:12:20.690361+00	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00	0.468	40	0.29588687	0	1	100039	synthetic	\N	smoker raises, age lowers, pressure lowers	medium	{"visit": "0039", "facility": "Süd, \\"B\\""}
\.


--
-- Data for Name: riskqueue_promotions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_promotions (promotion_id, version_id, action, happened_at, promoted_by, reason) FROM stdin;
1	1	promote	2027-01-04 20:12:20.008298+00	operator	\N
\.


--
-- Data for Name: riskqueue_receipts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_receipts (request_id, received_at, job_id, reply_to, job_key, reason, body, code) FROM stdin;
23163ea1884004d8	2027-01-04 20:12:20.259704+00	2	\N	\N	\N	\N	\N
6404163abaf232fe	2027-01-04 20:12:20.259703+00	\N	\N	\N	The request is not valid JSON in UTF-8 (write null in place of NaN).	\\x6e6f7420612072657175657374	bad_input
e100b16c48789ce5	2027-01-04 20:12:20.259698+00	1	\N	\N	\N	\N	\N
\.


--
-- Data for Name: riskqueue_rejects; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_rejects (job_id, row_no, record_id, field, reason, kept) FROM stdin;
1	5	100004	smoker	unknown category: expected one of current, former, never, Unknown	{"visit": "0004", "facility": "North"}
3	5	100004	smoker	unknown category: expected one of current, former, never, Unknown	{"visit": "0004", "facility": "North"}
4	5	100004	smoker	unknown category: expected one of current, former, never, Unknown	{"visit": "0004", "facility": "North"}
5	5	100004	smoker	unknown category: expected one of current, former, never, Unknown	{"visit": "0004", "facility": "North"}
6	5	100004	smoker	unknown category: expected one of current, former, never, Unknown	{"visit": "0004", "facility": "North"}
7	5	100004	smoker	unknown category: expected one of current, former, never, Unknown	{"visit": "0004", "facility": "North"}
8	5	100004	smoker	unknown category: expected one of current, former, never, Unknown	{"visit": "0004", "facility": "North"}
9	5	100004	smoker	unknown category: expected one of current, former, never, Unknown	{"visit": "0004", "facility": "North"}
10	5	100004	smoker	unknown category: expected one of current, former, never, Unknown	{"visit": "0004", "facility": "North"}
11	5	100004	smoker	unknown category: expected one of current, former, never, Unknown	{"visit": "0004", "facility": "North"}
\.


--
-- Data for Name: riskqueue_revision; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_revision (version_num) FROM stdin;
0002
\.


--
-- Data for Name: riskqueue_schedules; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_schedules (name, definition, next_slot, paused, error) FROM stdin;
nightly	{"name":"nightly","cron":"30 2 * * *","timezone":"Europe/Berlin","options":{"model":"synthetic","keep":["facility","visit"],"explain":true,"max_rejected":0.1},"file":"{date}.csv","query":null,"wait_minutes":60,"settle_seconds":1.0,"models":["synthetic"],"shadows":["synthetic@2"],"deliver":{"sink":"reports","table":"scores"},"gate":true,"tolerances":{"rows":0.18,"repeats":0.0,"gaps":0.2,"distribution":0.2,"flagged":0.4}}	2027-01-05 01:30:00+00	f	\N
census	{"name":"census","cron":null,"timezone":"UTC","options":{"model":"synthetic","max_rejected":0.1},"file":null,"query":{"source":"ehr","sql":"SELECT * FROM census"},"wait_minutes":60,"settle_seconds":30,"models":["synthetic"],"shadows":[],"deliver":null,"gate":true,"tolerances":{"rows":0.18,"repeats":0.0,"gaps":0.2,"distribution":0.2,"flagged":0.4}}	\N	f	\N
\.


--
-- Data for Name: riskqueue_scores; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_scores (job_id, row_no, probability, record_id, imputed, reasons, label, slot, tier, kept) FROM stdin;
1	1	0.30685166	100000	pressure	smoker lowers, age lowers, sex raises	0	347	medium	{"visit": "0000", "facility": "North"}
1	2	0.28536692	100001	\N	pressure lowers, smoker raises, age lowers	0	347	medium	{"visit": "0001", "facility": "Süd, \\"B\\""}
1	3	0.3933355	100002	\N	age raises, pressure lowers, grade raises	0	347	medium	{"visit": "0002", "facility": "North"}
1	4	0.672165	100003	\N	age raises, smoker lowers, sex raises	1	347	high	{"visit": "0003", "facility": "Süd, \\"B\\""}
1	6	0.086561754	100005	\N	age lowers, grade raises, pressure lowers	0	347	low	{"visit": "0005", "facility": "Süd, \\"B\\""}
3	1	0.30685166	100000	pressure	smoker lowers, age lowers, sex raises	0	347	medium	{"visit": "0000", "facility": "North"}
3	2	0.28536698	100001	\N	pressure lowers, smoker raises, age lowers	0	347	medium	{"visit": "0001", "facility": "Süd, \\"B\\""}
3	3	0.3933355	100002	\N	age raises, pressure lowers, grade raises	0	347	medium	{"visit": "0002", "facility": "North"}
3	4	0.672165	100003	\N	age raises, smoker lowers, sex raises	1	347	high	{"visit": "0003", "facility": "Süd, \\"B\\""}
3	6	0.08656176	100005	\N	age lowers, grade raises, pressure lowers	0	347	low	{"visit": "0005", "facility": "Süd, \\"B\\""}
3	7	0.6976514	100006	\N	age raises, grade raises, pressure raises	1	347	high	{"visit": "0006", "facility": "North"}
3	8	0.6882659	100007	\N	age raises, smoker lowers, pressure raises	1	347	high	{"visit": "0007", "facility": "Süd, \\"B\\""}
3	9	0.09663529	100008	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0008", "facility": "North"}
3	10	0.26691267	100009	\N	age lowers, pressure raises, grade raises	0	347	medium	{"visit": "0009", "facility": "Süd, \\"B\\""}
3	11	0.8226447	100010	\N	age raises, pressure raises, grade raises	1	347	high	{"visit": "0010", "facility": "North"}
3	12	0.24755816	100011	\N	age lowers, pressure raises, smoker lowers	0	347	medium	{"visit": "0011", "facility": "Süd, \\"B\\""}
3	13	0.078015566	100012	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0012", "facility": "North"}
3	14	0.7564855	100013	\N	age raises, pressure raises	1	347	high	{"visit": "0013", "facility": "Süd, \\"B\\""}
3	15	0.07487856	100014	\N	age lowers, pressure lowers, smoker lowers	0	347	low	{"visit": "0014", "facility": "North"}
3	16	0.40212247	100015	\N	pressure raises, age lowers, grade raises	0	347	medium	{"visit": "0015", "facility": "Süd, \\"B\\""}
3	17	0.20301235	100016	\N	pressure lowers, age raises, smoker lowers	0	347	medium	{"visit": "0016", "facility": "North"}
3	18	0.5383677	100017	\N	pressure raises, smoker lowers, grade raises	1	347	medium	{"visit": "0017", "facility": "Süd, \\"B\\""}
3	19	0.08022439	100018	\N	age lowers, grade raises, sex raises	0	347	low	{"visit": "0018", "facility": "North"}
3	20	0.016613208	100019	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0019", "facility": "Süd, \\"B\\""}
3	21	0.60107946	100020	\N	age raises, pressure lowers, grade raises	1	347	high	{"visit": "0020", "facility": "North"}
3	22	0.83321786	100021	\N	smoker raises, age raises, grade raises	1	347	high	{"visit": "0021", "facility": "Süd, \\"B\\""}
3	23	0.9012051	100022	\N	age raises, smoker raises, pressure raises	1	347	high	{"visit": "0022", "facility": "North"}
3	24	0.162604	100023	\N	pressure lowers, grade raises, smoker lowers	0	347	low	{"visit": "0023", "facility": "Süd, \\"B\\""}
3	25	0.66995704	100024	\N	age raises, smoker raises, pressure lowers	1	347	high	{"visit": "0024", "facility": "North"}
3	26	0.20553575	100025	\N	age lowers, grade raises, pressure raises	0	347	medium	{"visit": "0025", "facility": "Süd, \\"B\\""}
3	27	0.4493561	100026	\N	smoker raises, pressure lowers, age lowers	0	347	medium	{"visit": "0026", "facility": "North"}
3	28	0.6287125	100027	\N	age raises, pressure raises, smoker lowers	1	347	high	{"visit": "0027", "facility": "Süd, \\"B\\""}
3	29	0.38420048	100028	\N	age lowers, smoker raises, pressure raises	0	347	medium	{"visit": "0028", "facility": "North"}
3	30	0.035404596	100029	\N	pressure lowers, age lowers, smoker lowers	0	347	low	{"visit": "0029", "facility": "Süd, \\"B\\""}
3	31	0.26282632	100030	\N	age lowers, smoker raises, pressure raises	0	347	medium	{"visit": "0030", "facility": "North"}
3	32	0.51862967	100031	\N	pressure raises, age lowers, grade raises	1	347	medium	{"visit": "0031", "facility": "Süd, \\"B\\""}
3	33	0.90100574	100032	\N	age raises, smoker raises, grade raises	1	347	high	{"visit": "0032", "facility": "North"}
3	34	0.029027352	100033	\N	age lowers, pressure lowers, smoker lowers	0	347	low	{"visit": "0033", "facility": "Süd, \\"B\\""}
3	35	0.3406306	100034	\N	pressure raises, age lowers, grade raises	0	347	medium	{"visit": "0034", "facility": "North"}
3	36	0.5304623	100035	\N	smoker raises, age lowers, pressure raises	1	347	medium	{"visit": "0035", "facility": "Süd, \\"B\\""}
3	37	0.83633703	100036	\N	age raises, pressure raises	1	347	high	{"visit": "0036", "facility": "North"}
3	38	0.06290292	100037	\N	age lowers, pressure lowers, smoker lowers	0	347	low	{"visit": "0037", "facility": "Süd, \\"B\\""}
3	39	0.079546064	100038	\N	pressure lowers, smoker lowers, age lowers	0	347	low	{"visit": "0038", "facility": "North"}
3	40	0.29588687	100039	\N	smoker raises, age lowers, pressure lowers	0	347	medium	{"visit": "0039", "facility": "Süd, \\"B\\""}
4	1	0.30685166	100000	pressure	smoker lowers, age lowers, sex raises	1	347	medium	{"visit": "0000", "facility": "North"}
4	2	0.28536698	100001	\N	pressure lowers, smoker raises, age lowers	0	347	medium	{"visit": "0001", "facility": "Süd, \\"B\\""}
4	3	0.3933355	100002	\N	age raises, pressure lowers, grade raises	1	347	medium	{"visit": "0002", "facility": "North"}
4	4	0.672165	100003	\N	age raises, smoker lowers, sex raises	1	347	high	{"visit": "0003", "facility": "Süd, \\"B\\""}
4	6	0.08656176	100005	\N	age lowers, grade raises, pressure lowers	0	347	low	{"visit": "0005", "facility": "Süd, \\"B\\""}
4	7	0.6976514	100006	\N	age raises, grade raises, pressure raises	1	347	high	{"visit": "0006", "facility": "North"}
4	8	0.6882659	100007	\N	age raises, smoker lowers, pressure raises	1	347	high	{"visit": "0007", "facility": "Süd, \\"B\\""}
4	9	0.09663529	100008	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0008", "facility": "North"}
4	10	0.26691267	100009	\N	age lowers, pressure raises, grade raises	0	347	medium	{"visit": "0009", "facility": "Süd, \\"B\\""}
4	11	0.8226447	100010	\N	age raises, pressure raises, grade raises	1	347	high	{"visit": "0010", "facility": "North"}
4	12	0.24755816	100011	\N	age lowers, pressure raises, smoker lowers	0	347	medium	{"visit": "0011", "facility": "Süd, \\"B\\""}
4	13	0.078015566	100012	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0012", "facility": "North"}
4	14	0.7564855	100013	\N	age raises, pressure raises	1	347	high	{"visit": "0013", "facility": "Süd, \\"B\\""}
4	15	0.07487856	100014	\N	age lowers, pressure lowers, smoker lowers	0	347	low	{"visit": "0014", "facility": "North"}
4	16	0.40212247	100015	\N	pressure raises, age lowers, grade raises	1	347	medium	{"visit": "0015", "facility": "Süd, \\"B\\""}
4	17	0.20301235	100016	\N	pressure lowers, age raises, smoker lowers	0	347	medium	{"visit": "0016", "facility": "North"}
4	18	0.5383677	100017	\N	pressure raises, smoker lowers, grade raises	1	347	medium	{"visit": "0017", "facility": "Süd, \\"B\\""}
4	19	0.08022439	100018	\N	age lowers, grade raises, sex raises	0	347	low	{"visit": "0018", "facility": "North"}
4	20	0.016613208	100019	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0019", "facility": "Süd, \\"B\\""}
4	21	0.60107946	100020	\N	age raises, pressure lowers, grade raises	1	347	high	{"visit": "0020", "facility": "North"}
4	22	0.83321786	100021	\N	smoker raises, age raises, grade raises	1	347	high	{"visit": "0021", "facility": "Süd, \\"B\\""}
4	23	0.9012051	100022	\N	age raises, smoker raises, pressure raises	1	347	high	{"visit": "0022", "facility": "North"}
4	24	0.162604	100023	\N	pressure lowers, grade raises, smoker lowers	0	347	low	{"visit": "0023", "facility": "Süd, \\"B\\""}
4	25	0.66995704	100024	\N	age raises, smoker raises, pressure lowers	1	347	high	{"visit": "0024", "facility": "North"}
4	26	0.20553575	100025	\N	age lowers, grade raises, pressure raises	0	347	medium	{"visit": "0025", "facility": "Süd, \\"B\\""}
4	27	0.4493561	100026	\N	smoker raises, pressure lowers, age lowers	1	347	medium	{"visit": "0026", "facility": "North"}
4	28	0.6287125	100027	\N	age raises, pressure raises, smoker lowers	1	347	high	{"visit": "0027", "facility": "Süd, \\"B\\""}
4	29	0.38420048	100028	\N	age lowers, smoker raises, pressure raises	1	347	medium	{"visit": "0028", "facility": "North"}
4	30	0.035404596	100029	\N	pressure lowers, age lowers, smoker lowers	0	347	low	{"visit": "0029", "facility": "Süd, \\"B\\""}
4	31	0.26282632	100030	\N	age lowers, smoker raises, pressure raises	0	347	medium	{"visit": "0030", "facility": "North"}
4	32	0.51862967	100031	\N	pressure raises, age lowers, grade raises	1	347	medium	{"visit": "0031", "facility": "Süd, \\"B\\""}
4	33	0.90100574	100032	\N	age raises, smoker raises, grade raises	1	347	high	{"visit": "0032", "facility": "North"}
4	34	0.029027352	100033	\N	age lowers, pressure lowers, smoker lowers	0	347	low	{"visit": "0033", "facility": "Süd, \\"B\\""}
4	35	0.3406306	100034	\N	pressure raises, age lowers, grade raises	1	347	medium	{"visit": "0034", "facility": "North"}
4	36	0.5304623	100035	\N	smoker raises, age lowers, pressure raises	1	347	medium	{"visit": "0035", "facility": "Süd, \\"B\\""}
4	37	0.83633703	100036	\N	age raises, pressure raises	1	347	high	{"visit": "0036", "facility": "North"}
4	38	0.06290292	100037	\N	age lowers, pressure lowers, smoker lowers	0	347	low	{"visit": "0037", "facility": "Süd, \\"B\\""}
4	39	0.079546064	100038	\N	pressure lowers, smoker lowers, age lowers	0	347	low	{"visit": "0038", "facility": "North"}
4	40	0.29588687	100039	\N	smoker raises, age lowers, pressure lowers	0	347	medium	{"visit": "0039", "facility": "Süd, \\"B\\""}
5	1	0.30685166	100000	pressure	smoker lowers, age lowers, sex raises	0	347	medium	{"visit": "0000", "facility": "North"}
5	2	0.28536698	100001	\N	pressure lowers, smoker raises, age lowers	0	347	medium	{"visit": "0001", "facility": "Süd, \\"B\\""}
5	3	0.3933355	100002	\N	age raises, pressure lowers, grade raises	0	347	medium	{"visit": "0002", "facility": "North"}
5	4	0.672165	100003	\N	age raises, smoker lowers, sex raises	1	347	high	{"visit": "0003", "facility": "Süd, \\"B\\""}
5	6	0.08656176	100005	\N	age lowers, grade raises, pressure lowers	0	347	low	{"visit": "0005", "facility": "Süd, \\"B\\""}
5	7	0.6976514	100006	\N	age raises, grade raises, pressure raises	1	347	high	{"visit": "0006", "facility": "North"}
5	8	0.6882659	100007	\N	age raises, smoker lowers, pressure raises	1	347	high	{"visit": "0007", "facility": "Süd, \\"B\\""}
5	9	0.09663529	100008	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0008", "facility": "North"}
5	10	0.26691267	100009	\N	age lowers, pressure raises, grade raises	0	347	medium	{"visit": "0009", "facility": "Süd, \\"B\\""}
5	11	0.8226447	100010	\N	age raises, pressure raises, grade raises	1	347	high	{"visit": "0010", "facility": "North"}
5	12	0.24755816	100011	\N	age lowers, pressure raises, smoker lowers	0	347	medium	{"visit": "0011", "facility": "Süd, \\"B\\""}
5	13	0.078015566	100012	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0012", "facility": "North"}
5	14	0.7564855	100013	\N	age raises, pressure raises	1	347	high	{"visit": "0013", "facility": "Süd, \\"B\\""}
5	15	0.07487856	100014	\N	age lowers, pressure lowers, smoker lowers	0	347	low	{"visit": "0014", "facility": "North"}
5	16	0.40212247	100015	\N	pressure raises, age lowers, grade raises	0	347	medium	{"visit": "0015", "facility": "Süd, \\"B\\""}
5	17	0.20301235	100016	\N	pressure lowers, age raises, smoker lowers	0	347	medium	{"visit": "0016", "facility": "North"}
5	18	0.5383677	100017	\N	pressure raises, smoker lowers, grade raises	1	347	medium	{"visit": "0017", "facility": "Süd, \\"B\\""}
5	19	0.08022439	100018	\N	age lowers, grade raises, sex raises	0	347	low	{"visit": "0018", "facility": "North"}
5	20	0.016613208	100019	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0019", "facility": "Süd, \\"B\\""}
5	21	0.60107946	100020	\N	age raises, pressure lowers, grade raises	1	347	high	{"visit": "0020", "facility": "North"}
5	22	0.83321786	100021	\N	smoker raises, age raises, grade raises	1	347	high	{"visit": "0021", "facility": "Süd, \\"B\\""}
5	23	0.9012051	100022	\N	age raises, smoker raises, pressure raises	1	347	high	{"visit": "0022", "facility": "North"}
5	24	0.162604	100023	\N	pressure lowers, grade raises, smoker lowers	0	347	low	{"visit": "0023", "facility": "Süd, \\"B\\""}
5	25	0.66995704	100024	\N	age raises, smoker raises, pressure lowers	1	347	high	{"visit": "0024", "facility": "North"}
5	26	0.20553575	100025	\N	age lowers, grade raises, pressure raises	0	347	medium	{"visit": "0025", "facility": "Süd, \\"B\\""}
5	27	0.4493561	100026	\N	smoker raises, pressure lowers, age lowers	0	347	medium	{"visit": "0026", "facility": "North"}
5	28	0.6287125	100027	\N	age raises, pressure raises, smoker lowers	1	347	high	{"visit": "0027", "facility": "Süd, \\"B\\""}
5	29	0.38420048	100028	\N	age lowers, smoker raises, pressure raises	0	347	medium	{"visit": "0028", "facility": "North"}
5	30	0.035404596	100029	\N	pressure lowers, age lowers, smoker lowers	0	347	low	{"visit": "0029", "facility": "Süd, \\"B\\""}
5	31	0.26282632	100030	\N	age lowers, smoker raises, pressure raises	0	347	medium	{"visit": "0030", "facility": "North"}
5	32	0.51862967	100031	\N	pressure raises, age lowers, grade raises	1	347	medium	{"visit": "0031", "facility": "Süd, \\"B\\""}
5	33	0.90100574	100032	\N	age raises, smoker raises, grade raises	1	347	high	{"visit": "0032", "facility": "North"}
5	34	0.029027352	100033	\N	age lowers, pressure lowers, smoker lowers	0	347	low	{"visit": "0033", "facility": "Süd, \\"B\\""}
5	35	0.3406306	100034	\N	pressure raises, age lowers, grade raises	0	347	medium	{"visit": "0034", "facility": "North"}
5	36	0.5304623	100035	\N	smoker raises, age lowers, pressure raises	1	347	medium	{"visit": "0035", "facility": "Süd, \\"B\\""}
5	37	0.83633703	100036	\N	age raises, pressure raises	1	347	high	{"visit": "0036", "facility": "North"}
5	38	0.06290292	100037	\N	age lowers, pressure lowers, smoker lowers	0	347	low	{"visit": "0037", "facility": "Süd, \\"B\\""}
5	39	0.079546064	100038	\N	pressure lowers, smoker lowers, age lowers	0	347	low	{"visit": "0038", "facility": "North"}
5	40	0.29588687	100039	\N	smoker raises, age lowers, pressure lowers	0	347	medium	{"visit": "0039", "facility": "Süd, \\"B\\""}
6	1	0.30685166	100000	pressure	smoker lowers, age lowers, sex raises	1	347	medium	{"visit": "0000", "facility": "North"}
6	2	0.28536698	100001	\N	pressure lowers, smoker raises, age lowers	0	347	medium	{"visit": "0001", "facility": "Süd, \\"B\\""}
6	3	0.3933355	100002	\N	age raises, pressure lowers, grade raises	1	347	medium	{"visit": "0002", "facility": "North"}
6	4	0.672165	100003	\N	age raises, smoker lowers, sex raises	1	347	high	{"visit": "0003", "facility": "Süd, \\"B\\""}
6	6	0.08656176	100005	\N	age lowers, grade raises, pressure lowers	0	347	low	{"visit": "0005", "facility": "Süd, \\"B\\""}
6	7	0.6976514	100006	\N	age raises, grade raises, pressure raises	1	347	high	{"visit": "0006", "facility": "North"}
6	8	0.6882659	100007	\N	age raises, smoker lowers, pressure raises	1	347	high	{"visit": "0007", "facility": "Süd, \\"B\\""}
6	9	0.09663529	100008	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0008", "facility": "North"}
6	10	0.26691267	100009	\N	age lowers, pressure raises, grade raises	0	347	medium	{"visit": "0009", "facility": "Süd, \\"B\\""}
6	11	0.8226447	100010	\N	age raises, pressure raises, grade raises	1	347	high	{"visit": "0010", "facility": "North"}
6	12	0.24755816	100011	\N	age lowers, pressure raises, smoker lowers	0	347	medium	{"visit": "0011", "facility": "Süd, \\"B\\""}
6	13	0.078015566	100012	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0012", "facility": "North"}
6	14	0.7564855	100013	\N	age raises, pressure raises	1	347	high	{"visit": "0013", "facility": "Süd, \\"B\\""}
6	15	0.07487856	100014	\N	age lowers, pressure lowers, smoker lowers	0	347	low	{"visit": "0014", "facility": "North"}
6	16	0.40212247	100015	\N	pressure raises, age lowers, grade raises	1	347	medium	{"visit": "0015", "facility": "Süd, \\"B\\""}
6	17	0.20301235	100016	\N	pressure lowers, age raises, smoker lowers	0	347	medium	{"visit": "0016", "facility": "North"}
6	18	0.5383677	100017	\N	pressure raises, smoker lowers, grade raises	1	347	medium	{"visit": "0017", "facility": "Süd, \\"B\\""}
6	19	0.08022439	100018	\N	age lowers, grade raises, sex raises	0	347	low	{"visit": "0018", "facility": "North"}
6	20	0.016613208	100019	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0019", "facility": "Süd, \\"B\\""}
6	21	0.60107946	100020	\N	age raises, pressure lowers, grade raises	1	347	high	{"visit": "0020", "facility": "North"}
6	22	0.83321786	100021	\N	smoker raises, age raises, grade raises	1	347	high	{"visit": "0021", "facility": "Süd, \\"B\\""}
6	23	0.9012051	100022	\N	age raises, smoker raises, pressure raises	1	347	high	{"visit": "0022", "facility": "North"}
6	24	0.162604	100023	\N	pressure lowers, grade raises, smoker lowers	0	347	low	{"visit": "0023", "facility": "Süd, \\"B\\""}
6	25	0.66995704	100024	\N	age raises, smoker raises, pressure lowers	1	347	high	{"visit": "0024", "facility": "North"}
6	26	0.20553575	100025	\N	age lowers, grade raises, pressure raises	0	347	medium	{"visit": "0025", "facility": "Süd, \\"B\\""}
6	27	0.4493561	100026	\N	smoker raises, pressure lowers, age lowers	1	347	medium	{"visit": "0026", "facility": "North"}
6	28	0.6287125	100027	\N	age raises, pressure raises, smoker lowers	1	347	high	{"visit": "0027", "facility": "Süd, \\"B\\""}
6	29	0.38420048	100028	\N	age lowers, smoker raises, pressure raises	1	347	medium	{"visit": "0028", "facility": "North"}
6	30	0.035404596	100029	\N	pressure lowers, age lowers, smoker lowers	0	347	low	{"visit": "0029", "facility": "Süd, \\"B\\""}
6	31	0.26282632	100030	\N	age lowers, smoker raises, pressure raises	0	347	medium	{"visit": "0030", "facility": "North"}
6	32	0.51862967	100031	\N	pressure raises, age lowers, grade raises	1	347	medium	{"visit": "0031", "facility": "Süd, \\"B\\""}
6	33	0.90100574	100032	\N	age raises, smoker raises, grade raises	1	347	high	{"visit": "0032", "facility": "North"}
6	34	0.029027352	100033	\N	age lowers, pressure lowers, smoker lowers	0	347	low	{"visit": "0033", "facility": "Süd, \\"B\\""}
6	35	0.3406306	100034	\N	pressure raises, age lowers, grade raises	1	347	medium	{"visit": "0034", "facility": "North"}
6	36	0.5304623	100035	\N	smoker raises, age lowers, pressure raises	1	347	medium	{"visit": "0035", "facility": "Süd, \\"B\\""}
6	37	0.83633703	100036	\N	age raises, pressure raises	1	347	high	{"visit": "0036", "facility": "North"}
6	38	0.06290292	100037	\N	age lowers, pressure lowers, smoker lowers	0	347	low	{"visit": "0037", "facility": "Süd, \\"B\\""}
6	39	0.079546064	100038	\N	pressure lowers, smoker lowers, age lowers	0	347	low	{"visit": "0038", "facility": "North"}
6	40	0.29588687	100039	\N	smoker raises, age lowers, pressure lowers	0	347	medium	{"visit": "0039", "facility": "Süd, \\"B\\""}
7	1	0.30685166	100000	pressure	smoker lowers, age lowers, sex raises	0	347	medium	{"visit": "0000", "facility": "North"}
7	2	0.28536698	100001	\N	pressure lowers, smoker raises, age lowers	0	347	medium	{"visit": "0001", "facility": "Süd, \\"B\\""}
7	3	0.3933355	100002	\N	age raises, pressure lowers, grade raises	0	347	medium	{"visit": "0002", "facility": "North"}
7	4	0.672165	100003	\N	age raises, smoker lowers, sex raises	1	347	high	{"visit": "0003", "facility": "Süd, \\"B\\""}
7	6	0.08656176	100005	\N	age lowers, grade raises, pressure lowers	0	347	low	{"visit": "0005", "facility": "Süd, \\"B\\""}
7	7	0.6976514	100006	\N	age raises, grade raises, pressure raises	1	347	high	{"visit": "0006", "facility": "North"}
7	8	0.6882659	100007	\N	age raises, smoker lowers, pressure raises	1	347	high	{"visit": "0007", "facility": "Süd, \\"B\\""}
7	9	0.09663529	100008	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0008", "facility": "North"}
7	10	0.26691267	100009	\N	age lowers, pressure raises, grade raises	0	347	medium	{"visit": "0009", "facility": "Süd, \\"B\\""}
7	11	0.8226447	100010	\N	age raises, pressure raises, grade raises	1	347	high	{"visit": "0010", "facility": "North"}
7	12	0.24755816	100011	\N	age lowers, pressure raises, smoker lowers	0	347	medium	{"visit": "0011", "facility": "Süd, \\"B\\""}
8	1	0.30685166	100000	pressure	smoker lowers, age lowers, sex raises	1	347	medium	{"visit": "0000", "facility": "North"}
8	2	0.28536698	100001	\N	pressure lowers, smoker raises, age lowers	0	347	medium	{"visit": "0001", "facility": "Süd, \\"B\\""}
8	3	0.3933355	100002	\N	age raises, pressure lowers, grade raises	1	347	medium	{"visit": "0002", "facility": "North"}
8	4	0.672165	100003	\N	age raises, smoker lowers, sex raises	1	347	high	{"visit": "0003", "facility": "Süd, \\"B\\""}
8	6	0.08656176	100005	\N	age lowers, grade raises, pressure lowers	0	347	low	{"visit": "0005", "facility": "Süd, \\"B\\""}
8	7	0.6976514	100006	\N	age raises, grade raises, pressure raises	1	347	high	{"visit": "0006", "facility": "North"}
8	8	0.6882659	100007	\N	age raises, smoker lowers, pressure raises	1	347	high	{"visit": "0007", "facility": "Süd, \\"B\\""}
8	9	0.09663529	100008	\N	age lowers, pressure lowers, grade raises	0	347	low	{"visit": "0008", "facility": "North"}
8	10	0.26691267	100009	\N	age lowers, pressure raises, grade raises	0	347	medium	{"visit": "0009", "facility": "Süd, \\"B\\""}
8	11	0.8226447	100010	\N	age raises, pressure raises, grade raises	1	347	high	{"visit": "0010", "facility": "North"}
8	12	0.24755816	100011	\N	age lowers, pressure raises, smoker lowers	0	347	medium	{"visit": "0011", "facility": "Süd, \\"B\\""}
\.


--
-- Data for Name: riskqueue_staged; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_staged (job_id, row_no, probability, label, record_id, imputed, reasons, tier, kept) FROM stdin;
9	1	0.30685166	0	100000	pressure	smoker lowers, age lowers, sex raises	medium	{"facility":"North","visit":"0000"}
9	2	0.28536698	0	100001	\N	pressure lowers, smoker raises, age lowers	medium	{"facility":"Süd, \\"B\\"","visit":"0001"}
9	3	0.3933355	0	100002	\N	age raises, pressure lowers, grade raises	medium	{"facility":"North","visit":"0002"}
9	4	0.672165	1	100003	\N	age raises, smoker lowers, sex raises	high	{"facility":"Süd, \\"B\\"","visit":"0003"}
9	6	0.08656176	0	100005	\N	age lowers, grade raises, pressure lowers	low	{"facility":"Süd, \\"B\\"","visit":"0005"}
9	7	0.6976514	1	100006	\N	age raises, grade raises, pressure raises	high	{"facility":"North","visit":"0006"}
9	8	0.6882659	1	100007	\N	age raises, smoker lowers, pressure raises	high	{"facility":"Süd, \\"B\\"","visit":"0007"}
9	9	0.09663529	0	100008	\N	age lowers, pressure lowers, grade raises	low	{"facility":"North","visit":"0008"}
9	10	0.26691267	0	100009	\N	age lowers, pressure raises, grade raises	medium	{"facility":"Süd, \\"B\\"","visit":"0009"}
9	11	0.8226447	1	100010	\N	age raises, pressure raises, grade raises	high	{"facility":"North","visit":"0010"}
9	12	0.24755816	0	100011	\N	age lowers, pressure raises, smoker lowers	medium	{"facility":"Süd, \\"B\\"","visit":"0011"}
9	13	0.078015566	0	100012	\N	age lowers, pressure lowers, grade raises	low	{"facility":"North","visit":"0012"}
9	14	0.7564855	1	100013	\N	age raises, pressure raises	high	{"facility":"Süd, \\"B\\"","visit":"0013"}
9	15	0.07487856	0	100014	\N	age lowers, pressure lowers, smoker lowers	low	{"facility":"North","visit":"0014"}
9	16	0.40212247	0	100015	\N	pressure raises, age lowers, grade raises	medium	{"facility":"Süd, \\"B\\"","visit":"0015"}
9	17	0.20301235	0	100016	\N	pressure lowers, age raises, smoker lowers	medium	{"facility":"North","visit":"0016"}
9	18	0.5383677	1	100017	\N	pressure raises, smoker lowers, grade raises	medium	{"facility":"Süd, \\"B\\"","visit":"0017"}
9	19	0.08022439	0	100018	\N	age lowers, grade raises, sex raises	low	{"facility":"North","visit":"0018"}
9	20	0.016613208	0	100019	\N	age lowers, pressure lowers, grade raises	low	{"facility":"Süd, \\"B\\"","visit":"0019"}
9	21	0.60107946	1	100020	\N	age raises, pressure lowers, grade raises	high	{"facility":"North","visit":"0020"}
9	22	0.83321786	1	100021	\N	smoker raises, age raises, grade raises	high	{"facility":"Süd, \\"B\\"","visit":"0021"}
9	23	0.9012051	1	100022	\N	age raises, smoker raises, pressure raises	high	{"facility":"North","visit":"0022"}
9	24	0.16260402	0	100023	\N	pressure lowers, grade raises, smoker lowers	low	{"facility":"Süd, \\"B\\"","visit":"0023"}
9	25	0.669957	1	100024	\N	age raises, smoker raises, pressure lowers	high	{"facility":"North","visit":"0024"}
9	26	0.20553575	0	100025	\N	age lowers, grade raises, pressure raises	medium	{"facility":"Süd, \\"B\\"","visit":"0025"}
9	27	0.4493561	0	100026	\N	smoker raises, pressure lowers, age lowers	medium	{"facility":"North","visit":"0026"}
9	28	0.6287125	1	100027	\N	age raises, pressure raises, smoker lowers	high	{"facility":"Süd, \\"B\\"","visit":"0027"}
9	29	0.38420048	0	100028	\N	age lowers, smoker raises, pressure raises	medium	{"facility":"North","visit":"0028"}
9	30	0.035404596	0	100029	\N	pressure lowers, age lowers, smoker lowers	low	{"facility":"Süd, \\"B\\"","visit":"0029"}
9	31	0.26282632	0	100030	\N	age lowers, smoker raises, pressure raises	medium	{"facility":"North","visit":"0030"}
9	32	0.51862967	1	100031	\N	pressure raises, age lowers, grade raises	medium	{"facility":"Süd, \\"B\\"","visit":"0031"}
9	33	0.90100574	1	100032	\N	age raises, smoker raises, grade raises	high	{"facility":"North","visit":"0032"}
9	34	0.02902736	0	100033	\N	age lowers, pressure lowers, smoker lowers	low	{"facility":"Süd, \\"B\\"","visit":"0033"}
9	35	0.3406306	0	100034	\N	pressure raises, age lowers, grade raises	medium	{"facility":"North","visit":"0034"}
9	36	0.5304623	1	100035	\N	smoker raises, age lowers, pressure raises	medium	{"facility":"Süd, \\"B\\"","visit":"0035"}
9	37	0.83633703	1	100036	\N	age raises, pressure raises	high	{"facility":"North","visit":"0036"}
9	38	0.06290292	0	100037	\N	age lowers, pressure lowers, smoker lowers	low	{"facility":"Süd, \\"B\\"","visit":"0037"}
9	39	0.079546064	0	100038	\N	pressure lowers, smoker lowers, age lowers	low	{"facility":"North","visit":"0038"}
9	40	0.29588687	0	100039	\N	smoker raises, age lowers, pressure lowers	medium	{"facility":"Süd, \\"B\\"","visit":"0039"}
10	1	0.30685166	0	100000	pressure	smoker lowers, age lowers, sex raises	medium	{"facility":"North","visit":"0000"}
10	2	0.28536698	0	100001	\N	pressure lowers, smoker raises, age lowers	medium	{"facility":"Süd, \\"B\\"","visit":"0001"}
10	3	0.3933355	0	100002	\N	age raises, pressure lowers, grade raises	medium	{"facility":"North","visit":"0002"}
10	4	0.672165	1	100003	\N	age raises, smoker lowers, sex raises	high	{"facility":"Süd, \\"B\\"","visit":"0003"}
10	6	0.08656176	0	100005	\N	age lowers, grade raises, pressure lowers	low	{"facility":"Süd, \\"B\\"","visit":"0005"}
10	7	0.6976514	1	100006	\N	age raises, grade raises, pressure raises	high	{"facility":"North","visit":"0006"}
10	8	0.6882659	1	100007	\N	age raises, smoker lowers, pressure raises	high	{"facility":"Süd, \\"B\\"","visit":"0007"}
10	9	0.09663529	0	100008	\N	age lowers, pressure lowers, grade raises	low	{"facility":"North","visit":"0008"}
10	10	0.26691267	0	100009	\N	age lowers, pressure raises, grade raises	medium	{"facility":"Süd, \\"B\\"","visit":"0009"}
10	11	0.8226447	1	100010	\N	age raises, pressure raises, grade raises	high	{"facility":"North","visit":"0010"}
10	12	0.24755816	0	100011	\N	age lowers, pressure raises, smoker lowers	medium	{"facility":"Süd, \\"B\\"","visit":"0011"}
10	13	0.078015566	0	100012	\N	age lowers, pressure lowers, grade raises	low	{"facility":"North","visit":"0012"}
11	1	0.30685166	0	100000	pressure	smoker lowers, age lowers, sex raises	medium	{"facility":"North","visit":"0000"}
11	2	0.28536698	0	100001	\N	pressure lowers, smoker raises, age lowers	medium	{"facility":"Süd, \\"B\\"","visit":"0001"}
11	3	0.3933355	0	100002	\N	age raises, pressure lowers, grade raises	medium	{"facility":"North","visit":"0002"}
11	4	0.672165	1	100003	\N	age raises, smoker lowers, sex raises	high	{"facility":"Süd, \\"B\\"","visit":"0003"}
11	6	0.08656176	0	100005	\N	age lowers, grade raises, pressure lowers	low	{"facility":"Süd, \\"B\\"","visit":"0005"}
11	7	0.6976514	1	100006	\N	age raises, grade raises, pressure raises	high	{"facility":"North","visit":"0006"}
11	8	0.6882659	1	100007	\N	age raises, smoker lowers, pressure raises	high	{"facility":"Süd, \\"B\\"","visit":"0007"}
11	9	0.09663529	0	100008	\N	age lowers, pressure lowers, grade raises	low	{"facility":"North","visit":"0008"}
11	10	0.26691267	0	100009	\N	age lowers, pressure raises, grade raises	medium	{"facility":"Süd, \\"B\\"","visit":"0009"}
11	11	0.8226447	1	100010	\N	age raises, pressure raises, grade raises	high	{"facility":"North","visit":"0010"}
11	12	0.24755816	0	100011	\N	age lowers, pressure raises, smoker lowers	medium	{"facility":"Süd, \\"B\\"","visit":"0011"}
11	13	0.078015566	0	100012	\N	age lowers, pressure lowers, grade raises	low	{"facility":"North","visit":"0012"}
11	14	0.7564856	1	100013	\N	age raises, pressure raises	high	{"facility":"Süd, \\"B\\"","visit":"0013"}
11	15	0.07487855	0	100014	\N	age lowers, pressure lowers, smoker lowers	low	{"facility":"North","visit":"0014"}
\.


--
-- Data for Name: riskqueue_steps; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_steps (step_id, group_id, job_id, kind, number, state, attempt, tries, row_count, worker_id, task_id, not_before, sent_at, claimed_at, error, detail) FROM stdin;
23	10	\N	plan	0	done	1	1	\N	\N	\N	\N	\N	2027-01-04 20:12:28.177206+00	\N	\N
21	9	9	merge	0	waiting	0	0	\N	\N	\N	\N	\N	\N	\N	\N
22	9	9	deliver	0	waiting	0	0	\N	\N	\N	\N	\N	\N	\N	\N
24	10	10	publish	0	waiting	0	0	\N	\N	\N	\N	\N	\N	\N	\N
25	10	\N	score	1	done	1	1	13	\N	\N	\N	\N	2027-01-04 20:12:28.40574+00	\N	{"10":{"scored":12,"rejected":1,"flagged":4,"without_id":0,"profiles":[{"rows":12,"missing":[0,0,1,0,0],"totals":[705.0,5.0,1403.5,25.0,11.0],"counts":[[0.0,1.0,3.0,0.0,3.0,0.0,0.0,1.0,2.0,2.0],[7.0,5.0],[1.0,0.0,2.0,1.0,2.0,2.0,1.0,1.0,1.0,0.0],[1.0,2.0,4.0,5.0],[4.0,5.0,3.0]],"scores":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}}
29	11	11	publish	0	waiting	0	0	\N	\N	\N	\N	\N	\N	\N	\N
26	10	\N	score	2	waiting	0	0	13	\N	\N	\N	\N	\N	\N	{"first_row":14,"rows":13,"name":"extract.csv","offset":593,"length":551,"checksum":"ae7f1471106f668c","multiline":false,"layout":{"type":"csv","separator":",","width":8,"header_width":8,"positions":{"age":1,"sex":2,"pressure":3,"smoker":4,"grade":5,"\\u001ffacility":6,"\\u001fvisit":7},"id_position":0,"decimal":".","padded":false,"header":"cGF0aWVudF9pZCxhZ2Usc2V4LHByZXNzdXJlLHNtb2tlcixncmFkZSxmYWNpbGl0eSx2aXNpdA==","from_sheet":false}}
27	10	\N	score	3	waiting	0	0	14	\N	\N	\N	\N	\N	\N	{"first_row":27,"rows":14,"name":"extract.csv","offset":1144,"length":592,"checksum":"aa0af931e0c8ac93","multiline":false,"layout":{"type":"csv","separator":",","width":8,"header_width":8,"positions":{"age":1,"sex":2,"pressure":3,"smoker":4,"grade":5,"\\u001ffacility":6,"\\u001fvisit":7},"id_position":0,"decimal":".","padded":false,"header":"cGF0aWVudF9pZCxhZ2Usc2V4LHByZXNzdXJlLHNtb2tlcixncmFkZSxmYWNpbGl0eSx2aXNpdA==","from_sheet":false}}
31	11	\N	score	2	waiting	0	0	15	\N	\N	\N	\N	\N	\N	{"first_row":16,"rows":15,"name":".riskqueue/1d92d1c6a63691db30508a5429ec6e1d/16","offset":0,"length":2160,"checksum":"3458646b98f920a6","multiline":false,"layout":{"type":"arrow","positions":{"age":1,"sex":2,"pressure":3,"smoker":4,"grade":5,"\\u001ffacility":6,"\\u001fvisit":7},"id_position":0}}
32	11	\N	score	3	waiting	0	0	10	\N	\N	\N	\N	\N	\N	{"first_row":31,"rows":10,"name":".riskqueue/1d92d1c6a63691db30508a5429ec6e1d/31","offset":0,"length":1736,"checksum":"8f4faf9ac32eabaa","multiline":false,"layout":{"type":"arrow","positions":{"age":1,"sex":2,"pressure":3,"smoker":4,"grade":5,"\\u001ffacility":6,"\\u001fvisit":7},"id_position":0}}
28	11	\N	plan	1	done	1	1	\N	\N	\N	\N	\N	2027-01-04 20:12:28.658381+00	\N	\N
30	11	\N	score	1	done	1	1	15	\N	\N	\N	\N	2027-01-04 20:12:28.923189+00	\N	{"11":{"scored":14,"rejected":1,"flagged":5,"without_id":0,"profiles":[{"rows":14,"missing":[0,0,1,0,0],"totals":[819.0,7.0,1667.7,29.0,14.0],"counts":[[0.0,1.0,4.0,0.0,3.0,0.0,0.0,1.0,3.0,2.0],[7.0,7.0],[1.0,0.0,2.0,2.0,2.0,2.0,1.0,1.0,2.0,0.0],[1.0,3.0,4.0,6.0],[4.0,6.0,4.0]],"scores":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}}
33	12	\N	plan	0	waiting	0	0	\N	\N	\N	\N	\N	\N	\N	\N
34	12	12	publish	0	waiting	0	0	\N	\N	\N	\N	\N	\N	\N	\N
\.


--
-- Data for Name: riskqueue_unmerged; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_unmerged (job_id, ranked_at, submitted_at, as_of, scored_at, threshold, model_version, model, stands, in_history) FROM stdin;
9	2026-01-05 00:00:00+00	2027-01-04 20:12:27.249156+00	2026-01-05 00:00:00+00	2027-01-04 20:12:27.826953+00	0.468	1	synthetic	t	f
\.


--
-- Data for Name: riskqueue_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_versions (version_id, model, version, state, threshold, created_at, checksum, manifest, network) FROM stdin;
1	synthetic	1	live	0.468	2027-01-04 20:12:19.984024+00	5271f33e4c5080495485072cd4e666cb8194965b8c256e5f8a91f515e22aed56	\\x7b22666f726d61745f76657273696f6e223a322c2270726570726f63657373696e67223a7b226665617475726573223a5b7b226e616d65223a22616765222c226b696e64223a226e756d626572222c226d696e696d756d223a302e302c226d6178696d756d223a3132302e307d2c7b226e616d65223a22736578222c226b696e64223a2263617465676f7279222c2276616c756573223a5b2246222c224d225d7d2c7b226e616d65223a227072657373757265222c226b696e64223a226e756d626572222c226d696e696d756d223a392e372c226d6178696d756d223a3532302e302c227265717569726564223a66616c73657d2c7b226e616d65223a22736d6f6b6572222c226b696e64223a2263617465676f7279222c2276616c756573223a5b2263757272656e74222c22666f726d6572222c226e65766572222c22556e6b6e6f776e225d7d2c7b226e616d65223a226772616465222c226b696e64223a2263617465676f7279222c2276616c756573223a5b2231222c2232222c2233225d7d5d2c2266696c6c73223a7b227072657373757265223a3132392e317d2c22696e70757473223a5b7b22656e636f64696e6773223a5b7b2274797065223a227363616c6564222c2266656174757265223a22616765222c2263656e746572223a35362e302c227363616c65223a31392e3435343631383632313137363630372c22636c6970223a5b2d342e302c342e305d7d2c7b2274797065223a226f6e65686f74222c2266656174757265223a22736578222c226c6576656c73223a5b302e302c312e305d7d2c7b2274797065223a227363616c6564222c2266656174757265223a227072657373757265222c2263656e746572223a3132392e312c227363616c65223a31362e323431353636373634353232392c22636c6970223a5b2d342e302c342e305d7d2c7b2274797065223a226f6e65686f74222c2266656174757265223a22736d6f6b6572222c226c6576656c73223a5b302e302c312e302c322e302c332e305d7d2c7b2274797065223a226f6e65686f74222c2266656174757265223a226772616465222c226c6576656c73223a5b302e302c312e302c322e305d7d2c7b2274797065223a227761736d697373696e67222c2266656174757265223a227072657373757265227d5d2c226474797065223a22666c6f61743332227d2c7b22656e636f64696e6773223a5b7b2274797065223a2272616d7073222c2266656174757265223a22616765222c226564676573223a5b32302e302c32372e302c34382e302c36362e302c38322e302c38392e305d7d2c7b2274797065223a2272616d7073222c2266656174757265223a227072657373757265222c226564676573223a5b38352e3830382c3130392e312c3132332e362c3133352e302c3134382e38343430303030303030303030322c3137302e3439365d7d5d2c226474797065223a22666c6f61743332227d5d7d2c226f7574707574223a2270726f626162696c697479222c22636c6173736573223a5b5d2c22696e766572746564223a66616c73652c22726563616c6962726174696f6e223a5b312e3032333038363137323033333134342c2d302e313239353337383635373132353631315d2c227468726573686f6c64223a302e3436382c227469657273223a5b7b226e616d65223a226c6f77222c226c6f776572223a302e307d2c7b226e616d65223a226d656469756d222c226c6f776572223a302e327d2c7b226e616d65223a2268696768222c226c6f776572223a302e367d5d2c2269645f636f6c756d6e223a2270617469656e745f6964222c22746172676574223a226576656e74222c22706f736974697665223a5b2231225d2c227265666572656e636573223a7b22616765223a7b227479706963616c223a35362e302c226d65616e223a35352e38362c226d697373696e675f72617465223a302e302c226564676573223a5b32362e302c33342e302c34322e302c34392e302c35362e302c36342e302c37312e302c37372e302c38342e305d2c22636f756e7473223a5b35392c35392c35392c35322c36342c36342c36312c35342c36352c36335d7d2c22736578223a7b227479706963616c223a312e302c226d65616e223a6e756c6c2c226d697373696e675f72617465223a302e302c226564676573223a5b312e305d2c22636f756e7473223a5b3239302c3331305d7d2c227072657373757265223a7b227479706963616c223a3132392e312c226d65616e223a3132382e39383432313938353831353630352c226d697373696e675f72617465223a302e30363030303030303030303030303030352c226564676573223a5b3130382e302c3131342e322c3131392e372c3132342e362c3132392e312c3133332e342c3133382e342c3134322e382c3135302e385d2c22636f756e7473223a5b35362c35362c35362c35352c35382c35362c35362c35372c35352c35395d7d2c22736d6f6b6572223a7b227479706963616c223a332e302c226d65616e223a6e756c6c2c226d697373696e675f72617465223a302e302c226564676573223a5b312e302c322e302c332e305d2c22636f756e7473223a5b3134392c3133312c3135372c3136335d7d2c226772616465223a7b227479706963616c223a312e302c226d65616e223a6e756c6c2c226d697373696e675f72617465223a302e302c226564676573223a5b312e302c322e305d2c22636f756e7473223a5b3139322c3230372c3230315d7d7d2c227370617273655f7368617265223a302e302c2270726f626573223a5b7b2276616c756573223a5b38342e302c302e302c3133382e342c312e302c302e305d2c2270726f626162696c697479223a302e373939373939323633343737333235347d2c7b2276616c756573223a5b37312e302c312e302c3133332e342c332e302c312e305d2c2270726f626162696c697479223a302e353639353334323432313533313637377d2c7b2276616c756573223a5b36342e302c312e302c3133332e342c322e302c302e305d2c2270726f626162696c697479223a302e343735333832393833363834353339387d2c7b2276616c756573223a5b34322e302c312e302c3132392e312c302e302c322e305d2c2270726f626162696c697479223a302e34303135393437353830333337353234347d2c7b2276616c756573223a5b34392e302c312e302c3131392e372c332e302c302e305d2c2270726f626162696c697479223a302e31383033303931333137343135323337347d2c7b2276616c756573223a5b32362e302c312e302c3135302e382c332e302c312e305d2c2270726f626162696c697479223a302e313631303036383637383835353839367d2c7b2276616c756573223a5b32362e302c312e302c3133382e342c332e302c312e305d2c2270726f626162696c697479223a302e303934303539333033343032393030377d2c7b2276616c756573223a5b32362e302c312e302c3130382e302c302e302c312e305d2c2270726f626162696c697479223a302e3035393535333932343934373937373036367d5d2c2263617264223a7b226465736372697074696f6e223a22222c22637265646974223a22222c226f726967696e223a22547261696e6564207769746820736565642030206f6e20363030206f66207468652036303020726f7773206f6620686973746f72792e6373762e222c226d6574686f64223a2234303020726f7773206f6620726563656e742e6373762c2065616368206a756467656420627920746865206368616e676520617320666974746564206f6e20746865206f7468657220666f7572206669667468732e20496620746865206d6f64656c2077617320747261696e6564206f6e207468656d2c207468697320666c6174746572732069742e222c226e65676174697665223a5b2230225d2c226e6f746573223a5b2270617469656e745f6964206973207468652070617469656e7427732069642e222c22466f756e64203120726f7720726570656174696e6720612070617469656e74206f72206120726f772e204e6f2073706c69742073657061726174657320726570656174732e225d2c226368616e676573223a5b224d6164652066726f6d2073796e74686574696340312c2077697468206e6f207265747261696e696e672e222c22526563616c6962726174656420746865206c6f672d6f646473207769746820736c6f706520312e303220616e6420696e74657263657074202d302e31332c207768696368206b65657073207468652072616e6b696e672e222c224b65707420746865207468726573686f6c6420617420302e3436382e222c22536574207468652074696572732e222c22436f6d7061726564206f6e2034303020726f7773206f6620726563656e742e6373762c2065616368206a756467656420627920746865206368616e676520617320666974746564206f6e20746865206f7468657220666f7572206669667468732e222c2254686520736861726520666c6167676564207761732033392e38252c20616e642069732033362e32252e222c225468652073656e7369746976697479207761732037302e31252c20616e642069732036352e36252e222c22546865206d65616e2070726f626162696c697479207761732034302e37252c20616e642069732033382e35252c2077686572652033382e35252068616420746865206f7574636f6d652e222c225468652042726965722073636f72652077617320302e3136342c20616e6420697320302e3136342e222c2254696572206c6f7720686f6c64732033322e3225206f662074686520726f77732c20616e642031312e3625206f66207468656d2068616420746865206f7574636f6d652e222c2254696572206d656469756d20686f6c64732034342e3025206f662074686520726f77732c20616e642033362e3925206f66207468656d2068616420746865206f7574636f6d652e222c2254696572206869676820686f6c64732032332e3825206f662074686520726f77732c20616e642037372e3925206f66207468656d2068616420746865206f7574636f6d652e225d2c22706572666f726d616e6365223a7b22726f7773223a3430302c22706f73697469766573223a3135342c226175726f63223a302e383232313934303636303936353035312c226175726f635f696e74657276616c223a5b302e373735393934383838383835323439342c302e383630353736393830383030353130335d2c22617665726167655f707265636973696f6e223a302e373737303035343132373934353533382c226272696572223a302e31363337383730373336303036313534382c226d65616e5f70726f626162696c697479223a302e3338353331393536333737343339322c226f7065726174696e67223a7b227468726573686f6c64223a302e3436382c22666c6167676564223a302e333632352c2273656e7369746976697479223a302e363535383434313535383434313535392c227370656369666963697479223a302e383231313338323131333832313133382c22707265636973696f6e223a302e3639363535313732343133373933312c226163637572616379223a302e373537357d2c22636f6e667573696f6e223a5b5b3230322c34345d2c5b35332c3130315d5d2c22726f63223a5b5b302e302c302e305d2c5b302e302c302e323031335d2c5b302e30312c302e323539375d2c5b302e30322c302e323835375d2c5b302e30332c302e333730315d2c5b302e30342c302e333736365d2c5b302e30352c302e343335315d2c5b302e30362c302e343335315d2c5b302e30372c302e3436315d2c5b302e30382c302e343637355d2c5b302e30392c302e3438375d2c5b302e312c302e353139355d2c5b302e31312c302e353435355d2c5b302e31322c302e353435355d2c5b302e31332c302e353435355d2c5b302e31342c302e353731345d2c5b302e31352c302e353834345d2c5b302e31362c302e363336345d2c5b302e31372c302e363439345d2c5b302e31382c302e363735335d2c5b302e31392c302e363735335d2c5b302e322c302e373031335d2c5b302e32312c302e373037385d2c5b302e32322c302e373134335d2c5b302e32332c302e373230385d2c5b302e32342c302e373333385d2c5b302e32352c302e373430335d2c5b302e32362c302e373430335d2c5b302e32372c302e373436385d2c5b302e32382c302e373436385d2c5b302e32392c302e373636325d2c5b302e332c302e373636325d2c5b302e33312c302e373835375d2c5b302e33322c302e373835375d2c5b302e33332c302e383138325d2c5b302e33342c302e383331325d2c5b302e33352c302e383331325d2c5b302e33362c302e383337375d2c5b302e33372c302e383337375d2c5b302e33382c302e383434325d2c5b302e33392c302e383434325d2c5b302e342c302e383633365d2c5b302e34312c302e383633365d2c5b302e34322c302e383633365d2c5b302e34332c302e383633365d2c5b302e34342c302e383633365d2c5b302e34352c302e383633365d2c5b302e34362c302e383730315d2c5b302e34372c302e383736365d2c5b302e34382c302e383833315d2c5b302e34392c302e383839365d2c5b302e352c302e383936315d2c5b302e35312c302e383936315d2c5b302e35322c302e383936315d2c5b302e35332c302e393032365d2c5b302e35342c302e393032365d2c5b302e35352c302e393032365d2c5b302e35362c302e393039315d2c5b302e35372c302e393135365d2c5b302e35382c302e393135365d2c5b302e35392c302e393135365d2c5b302e362c302e393238365d2c5b302e36312c302e393238365d2c5b302e36322c302e393335315d2c5b302e36332c302e393335315d2c5b302e36342c302e393431365d2c5b302e36352c302e393438315d2c5b302e36362c302e393438315d2c5b302e36372c302e393534355d2c5b302e36382c302e393534355d2c5b302e36392c302e393534355d2c5b302e372c302e393534355d2c5b302e37312c302e393534355d2c5b302e37322c302e393534355d2c5b302e37332c302e393534355d2c5b302e37342c302e393534355d2c5b302e37352c302e3936315d2c5b302e37362c302e3936315d2c5b302e37372c302e3936315d2c5b302e37382c302e3936315d2c5b302e37392c302e393637355d2c5b302e382c302e393637355d2c5b302e38312c302e393637355d2c5b302e38322c302e3937345d2c5b302e38332c302e3937345d2c5b302e38342c302e3937345d2c5b302e38352c302e393830355d2c5b302e38362c302e393830355d2c5b302e38372c302e3938375d2c5b302e38382c302e393933355d2c5b302e38392c302e393933355d2c5b302e392c302e393933355d2c5b302e39312c302e393933355d2c5b302e39322c312e305d2c5b302e39332c312e305d2c5b302e39342c312e305d2c5b302e39352c312e305d2c5b302e39362c312e305d2c5b302e39372c312e305d2c5b302e39382c312e305d2c5b302e39392c312e305d2c5b312e302c312e305d5d2c22707265636973696f6e5f726563616c6c223a5b5b302e30312c312e305d2c5b302e30322c312e305d2c5b302e30332c312e305d2c5b302e30342c312e305d2c5b302e30352c312e305d2c5b302e30362c312e305d2c5b302e30372c312e305d2c5b302e30382c312e305d2c5b302e30392c312e305d2c5b302e312c312e305d2c5b302e31312c312e305d2c5b302e31322c312e305d2c5b302e31332c312e305d2c5b302e31342c312e305d2c5b302e31352c312e305d2c5b302e31362c312e305d2c5b302e31372c312e305d2c5b302e31382c312e305d2c5b302e31392c312e305d2c5b302e322c312e305d2c5b302e32312c302e393730365d2c5b302e32322c302e393731345d2c5b302e32332c302e3937335d2c5b302e32342c302e393733375d2c5b302e32352c302e393531325d2c5b302e32362c302e393331385d2c5b302e32372c302e393333335d2c5b302e32382c302e393336325d2c5b302e32392c302e395d2c5b302e332c302e393033385d2c5b302e33312c302e393035375d2c5b302e33322c302e393039315d2c5b302e33332c302e393130375d2c5b302e33342c302e383938335d2c5b302e33352c302e383835325d2c5b302e33362c302e383838395d2c5b302e33372c302e383930365d2c5b302e33382c302e383535315d2c5b302e33392c302e383437325d2c5b302e342c302e383439335d2c5b302e34312c302e383533335d2c5b302e34322c302e383535335d2c5b302e34332c302e3835395d2c5b302e34342c302e383039355d2c5b302e34352c302e3831345d2c5b302e34362c302e383036385d2c5b302e34372c302e373834395d2c5b302e34382c302e373837325d2c5b302e34392c302e373637375d2c5b302e352c302e373632345d2c5b302e35312c302e3736375d2c5b302e35322c302e373634325d2c5b302e35332c302e373636345d2c5b302e35342c302e373536385d2c5b302e35352c302e373230335d2c5b302e35362c302e3731395d2c5b302e35372c302e373231335d2c5b302e35382c302e37325d2c5b302e35392c302e373130395d2c5b302e362c302e373135345d2c5b302e36312c302e373132315d2c5b302e36322c302e373136345d2c5b302e36332c302e373230365d2c5b302e36342c302e373132325d2c5b302e36352c302e373036335d2c5b302e36362c302e373038335d2c5b302e36372c302e373032375d2c5b302e36382c302e363930385d2c5b302e36392c302e363930335d2c5b302e372c302e363837395d2c5b302e37312c302e363730375d2c5b302e37322c302e363634375d2c5b302e37332c302e3635375d2c5b302e37342c302e363531345d2c5b302e37352c302e3632375d2c5b302e37362c302e3633315d2c5b302e37372c302e363136365d2c5b302e37382c302e363137335d2c5b302e37392c302e3630375d2c5b302e382c302e363037385d2c5b302e38312c302e363036385d2c5b302e38322c302e363037375d2c5b302e38332c302e363036365d2c5b302e38342c302e353835365d2c5b302e38352c302e353734365d2c5b302e38362c302e353738335d2c5b302e38372c302e353436395d2c5b302e38382c302e353337355d2c5b302e38392c302e353330385d2c5b302e392c302e353138375d2c5b302e39312c302e353033365d2c5b302e39322c302e343931335d2c5b302e39332c302e343838315d2c5b302e39342c302e343830315d2c5b302e39352c302e343734325d2c5b302e39362c302e343437315d2c5b302e39372c302e343237345d2c5b302e39382c302e343231385d2c5b302e39392c302e343134365d2c5b312e302c302e343035335d5d2c2263616c6962726174696f6e223a5b5b302e30333437343139393435353233313432382c302e3037355d2c5b302e303739393535313236363234353534342c302e315d2c5b302e3134313639313131313935393531372c302e31355d2c5b302e32323139393437313232303337343130362c302e325d2c5b302e33303035353032363431323031303139342c302e335d2c5b302e333831393033383839303330323138312c302e33355d2c5b302e343931313831393532353036333033382c302e3437355d2c5b302e3539343634393435303438303933382c302e3532355d2c5b302e373235373438373433313136383535372c302e3737355d2c5b302e383830373738333933313439333735392c302e395d5d2c227468726573686f6c6473223a5b7b227468726573686f6c64223a302e3035392c22666c6167676564223a302e383937352c2273656e7369746976697479223a302e3937343032353937343032353937342c227370656369666963697479223a302e31353034303635303430363530343036362c22707265636973696f6e223a302e343137383237323938303530313339332c226163637572616379223a302e343637357d2c7b227468726573686f6c64223a302e31342c22666c6167676564223a302e373532352c2273656e7369746976697479223a302e393431353538343431353538343431362c227370656369666963697479223a302e33363538353336353835333635383533362c22707265636973696f6e223a302e34383137323735373437353038333035362c226163637572616379223a302e353837357d2c7b227468726573686f6c64223a302e33342c22666c6167676564223a302e353032352c2273656e7369746976697479223a302e373932323037373932323037373932322c227370656369666963697479223a302e363738383631373838363137383836322c22707265636973696f6e223a302e363036393635313734313239333533322c226163637572616379223a302e373232357d2c7b227468726573686f6c64223a302e3436382c22666c6167676564223a302e333632352c2273656e7369746976697479223a302e363535383434313535383434313535392c227370656369666963697479223a302e383231313338323131333832313133382c22707265636973696f6e223a302e3639363535313732343133373933312c226163637572616379223a302e373537357d2c7b227468726573686f6c64223a302e352c22666c6167676564223a302e33352c2273656e7369746976697479223a302e363439333530363439333530363439332c227370656369666963697479223a302e383337333938333733393833373339382c22707265636973696f6e223a302e373134323835373134323835373134332c226163637572616379223a302e3736357d2c7b227468726573686f6c64223a302e35392c22666c6167676564223a302e323437352c2273656e7369746976697479223a302e352c227370656369666963697479223a302e393130353639313035363931303536392c22707265636973696f6e223a302e373737373737373737373737373737382c226163637572616379223a302e373532357d2c7b227468726573686f6c64223a302e37392c22666c6167676564223a302e313037352c2273656e7369746976697479223a302e32343637353332343637353332343637352c227370656369666963697479223a302e393739363734373936373437393637342c22707265636973696f6e223a302e383833373230393330323332353538322c226163637572616379223a302e363937357d2c7b227468726573686f6c64223a302e38372c22666c6167676564223a302e303532352c2273656e7369746976697479223a302e31333633363336333633363336333633352c227370656369666963697479223a312e302c22707265636973696f6e223a312e302c226163637572616379223a302e363637357d2c7b227468726573686f6c64223a302e39352c22666c6167676564223a302e3031352c2273656e7369746976697479223a302e30333839363130333839363130333839362c227370656369666963697479223a312e302c22707265636973696f6e223a312e302c226163637572616379223a302e36337d5d2c2267726f757073223a5b7b226e616d65223a2261676520313820746f203434222c22726f7773223a3133302c226f7574636f6d655f72617465223a302e31383436313533383436313533383436332c226d65616e5f70726f626162696c697479223a302e31363431393832373532353433323239332c226175726f63223a302e373333383833363437373938373432322c226f7065726174696e67223a7b227468726573686f6c64223a302e3436382c22666c6167676564223a302e30353338343631353338343631353338352c2273656e7369746976697479223a302e31363636363636363636363636363636362c227370656369666963697479223a302e393731363938313133323037353437322c22707265636973696f6e223a302e353731343238353731343238353731342c226163637572616379223a302e3832333037363932333037363932337d7d2c7b226e616d65223a2261676520343520746f203534222c22726f7773223a36312c226f7574636f6d655f72617465223a302e333131343735343039383336303635362c226d65616e5f70726f626162696c697479223a302e323935343536343737353437373636372c226175726f63223a302e373734343336303930323235353633392c226f7065726174696e67223a7b227468726573686f6c64223a302e3436382c22666c6167676564223a302e31383033323738363838353234353930322c2273656e7369746976697479223a302e34323130353236333135373839343733352c227370656369666963697479223a302e393238353731343238353731343238362c22707265636973696f6e223a302e373237323732373237323732373237332c226163637572616379223a302e373730343931383033323738363838357d7d2c7b226e616d65223a2261676520353520746f203634222c22726f7773223a36382c226f7574636f6d655f72617465223a302e333338323335323934313137363437312c226d65616e5f70726f626162696c697479223a302e34313031333132303032373134393432352c226175726f63223a302e373038323132353630333836343733342c226f7065726174696e67223a7b227468726573686f6c64223a302e3436382c22666c6167676564223a302e33353239343131373634373035383832362c2273656e7369746976697479223a302e343738323630383639353635323137342c227370656369666963697479223a302e373131313131313131313131313131312c22707265636973696f6e223a302e343538333333333333333333333333332c226163637572616379223a302e363332333532393431313736343730367d7d2c7b226e616d65223a2261676520363520746f203734222c22726f7773223a35362c226f7574636f6d655f72617465223a302e353137383537313432383537313432392c226d65616e5f70726f626162696c697479223a302e343931333038373339363734393432382c226175726f63223a302e383032303433343232373333303737392c226f7065726174696e67223a7b227468726573686f6c64223a302e3436382c22666c6167676564223a302e353335373134323835373134323835372c2273656e7369746976697479223a302e373933313033343438323735383632312c227370656369666963697479223a302e373430373430373430373430373430372c22707265636973696f6e223a302e373636363636363636363636363636372c226163637572616379223a302e373637383537313432383537313432397d7d2c7b226e616d65223a2261676520373520616e64206f766572222c22726f7773223a38352c226f7574636f6d655f72617465223a302e363934313137363437303538383233352c226d65616e5f70726f626162696c697479223a302e363938333137353731323437333235322c226175726f63223a302e383231333832303037383232363835382c226f7065726174696e67223a7b227468726573686f6c64223a302e3436382c22666c6167676564223a302e383538383233353239343131373634372c2273656e7369746976697479223a302e393332323033333839383330353038342c227370656369666963697479223a302e333037363932333037363932333037372c22707265636973696f6e223a302e373533343234363537353334323436362c226163637572616379223a302e373431313736343730353838323335337d7d2c7b226e616d65223a227365782046222c22726f7773223a3230382c226f7574636f6d655f72617465223a302e33363533383436313533383436313533362c226d65616e5f70726f626162696c697479223a302e33363138363738343837373932353339332c226175726f63223a302e383139373736373134353133353536362c226f7065726174696e67223a7b227468726573686f6c64223a302e3436382c22666c6167676564223a302e33303238383436313533383436313533362c2273656e7369746976697479223a302e353932313035323633313537383934372c227370656369666963697479223a302e383633363336333633363336333633362c22707265636973696f6e223a302e373134323835373134323835373134332c226163637572616379223a302e373634343233303736393233303736397d7d2c7b226e616d65223a22736578204d222c22726f7773223a3139322c226f7574636f6d655f72617465223a302e34303632352c226d65616e5f70726f626162696c697479223a302e34313037323535383833353234353832362c226175726f63223a302e383233393939313030333134383839382c226f7065726174696e67223a7b227468726573686f6c64223a302e3436382c22666c6167676564223a302e343237303833333333333333333333332c2273656e7369746976697479223a302e3731373934383731373934383731382c227370656369666963697479223a302e373731393239383234353631343033352c22707265636973696f6e223a302e363832393236383239323638323932372c226163637572616379223a302e37357d7d5d7d2c22626173656c696e655f6175726f63223a6e756c6c2c22626173656c696e655f6272696572223a6e756c6c2c226c6561726e696e675f637572766573223a7b22747261696e696e67223a5b302e343835343136373639393831333834332c302e343834313238393532303236333637322c302e343833333134333934393530383636372c302e343736383734303233363735393138362c302e343737303233333932393135373235372c302e343638323738393734323934363632352c302e34363534323735343736393332353235362c302e343636313333323037303832373438342c302e343637363534323238323130343439325d2c2276616c69646174696f6e223a5b302e343938363234323635313933393339322c302e34393835303931303930323032333331352c302e343938343939363032303739333931352c302e34393834343938303233393836383136342c302e343938363132323235303535363934362c302e343939323338353830343635333136382c302e343939393038393533393035313035362c302e353030383136373032383432373132342c302e353031363037383934383937343630395d7d2c22706f727472616974223a7b22686973746f6772616d73223a5b7b2266656174757265223a22616765222c22636f756e7473223a5b34362c34372c32372c33392c33362c34382c33352c34362c34322c34352c34322c34342c35312c35325d2c226564676573223a5b32302e302c32352e302c33302e302c33352e302c34302e302c34352e302c35302e302c35352e302c36302e302c36352e302c37302e302c37352e302c38302e302c38352e302c39302e305d2c226c6162656c73223a5b5d7d2c7b2266656174757265223a22736578222c22636f756e7473223a5b3239302c3331305d2c226564676573223a5b5d2c226c6162656c73223a5b2246222c224d225d7d2c7b2266656174757265223a227072657373757265222c22636f756e7473223a5b302c302c31362c31372c33302c34332c35352c35382c36342c36302c36352c35322c32392c33312c31322c31312c302c305d2c226564676573223a5b38352e302c39302e302c39352e302c3130302e302c3130352e302c3131302e302c3131352e302c3132302e302c3132352e302c3133302e302c3133352e302c3134302e302c3134352e302c3135302e302c3135352e302c3136302e302c3136352e302c3137302e302c3137352e305d2c226c6162656c73223a5b5d7d2c7b2266656174757265223a22736d6f6b6572222c22636f756e7473223a5b3134392c3133312c3135372c3136335d2c226564676573223a5b5d2c226c6162656c73223a5b2263757272656e74222c22666f726d6572222c226e65766572222c22556e6b6e6f776e225d7d2c7b2266656174757265223a226772616465222c22636f756e7473223a5b3139322c3230372c3230315d2c226564676573223a5b5d2c226c6162656c73223a5b2231222c2232222c2233225d7d5d2c22636f7272656c61746564223a5b22616765222c22736578222c227072657373757265222c22286f7574636f6d6529225d2c22636f7272656c6174696f6e73223a5b5b312e302c302e302c302e30362c302e34365d2c5b302e302c312e302c2d302e30372c2d302e30345d2c5b302e30362c2d302e30372c312e302c302e335d2c5b302e34362c2d302e30342c302e332c312e305d5d2c2270617463686573223a5b7b2278223a2d302e3534372c2279223a2d312e3736342c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d312e3033312c2279223a2d312e3232322c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d302e3531352c2279223a2d312e3233322c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d302e3234352c2279223a2d312e3836382c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a2d302e3137342c2279223a2d312e3631362c22726f7773223a31302c226f7574636f6d655f72617465223a302e307d2c7b2278223a2d302e3332352c2279223a2d312e3330362c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d302e3038372c2279223a2d312e3233372c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a2d312e3839372c2279223a2d302e3336342c22726f7773223a31302c226f7574636f6d655f72617465223a302e397d2c7b2278223a2d312e3437322c2279223a2d302e3436382c22726f7773223a31302c226f7574636f6d655f72617465223a302e397d2c7b2278223a2d312e3133382c2279223a2d302e3538362c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a2d312e31382c2279223a2d302e3137332c22726f7773223a31302c226f7574636f6d655f72617465223a302e397d2c7b2278223a2d302e3730352c2279223a2d302e3638322c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d302e3231342c2279223a2d302e3733382c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a2d302e3739382c2279223a2d302e3233322c22726f7773223a31302c226f7574636f6d655f72617465223a302e347d2c7b2278223a2d302e34382c2279223a2d302e3136352c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d322e3438332c2279223a302e3331362c22726f7773223a31302c226f7574636f6d655f72617465223a302e397d2c7b2278223a2d312e3833382c2279223a302e32392c22726f7773223a31302c226f7574636f6d655f72617465223a302e397d2c7b2278223a2d312e3834342c2279223a302e3535312c22726f7773223a31302c226f7574636f6d655f72617465223a302e387d2c7b2278223a2d312e3431322c2279223a302e3230382c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a2d312e3132382c2279223a302e32312c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a2d312e3336332c2279223a302e3435392c22726f7773223a31302c226f7574636f6d655f72617465223a312e307d2c7b2278223a2d312e3339362c2279223a302e3837352c22726f7773223a31302c226f7574636f6d655f72617465223a302e387d2c7b2278223a2d302e3635372c2279223a302e3231332c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a2d302e3637342c2279223a302e3633392c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a2d302e3134332c2279223a302e3233372c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a2d302e3036342c2279223a302e3639352c22726f7773223a31302c226f7574636f6d655f72617465223a302e347d2c7b2278223a2d302e3637382c2279223a312e3631372c22726f7773223a31302c226f7574636f6d655f72617465223a312e307d2c7b2278223a2d302e3237332c2279223a312e3538322c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a2d302e3034372c2279223a312e3239372c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a2d302e3032332c2279223a312e3635362c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a302e3231342c2279223a2d312e3932322c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a302e32392c2279223a2d312e3433352c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a302e3231382c2279223a2d302e3933392c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a302e3732342c2279223a2d312e3836322c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a302e3737382c2279223a2d312e3232312c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a312e3333322c2279223a2d302e3732342c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a312e3835382c2279223a2d302e3837312c22726f7773223a31302c226f7574636f6d655f72617465223a302e307d2c7b2278223a302e3338372c2279223a2d302e3338362c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a302e3438372c2279223a302e3032342c22726f7773223a31302c226f7574636f6d655f72617465223a302e387d2c7b2278223a302e3932382c2279223a2d302e3334362c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a302e39322c2279223a2d302e30312c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a312e3332312c2279223a2d302e3430332c22726f7773223a31302c226f7574636f6d655f72617465223a302e307d2c7b2278223a312e3237362c2279223a302e3031332c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a312e36352c2279223a2d302e3330392c22726f7773223a31302c226f7574636f6d655f72617465223a302e307d2c7b2278223a322e3136362c2279223a2d302e3439352c22726f7773223a31302c226f7574636f6d655f72617465223a302e307d2c7b2278223a302e33332c2279223a302e3330312c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a302e33312c2279223a302e3539312c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a302e3536312c2279223a302e3631382c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a302e3736332c2279223a302e33372c22726f7773223a31302c226f7574636f6d655f72617465223a302e347d2c7b2278223a302e3835342c2279223a302e3633342c22726f7773223a31302c226f7574636f6d655f72617465223a302e347d2c7b2278223a312e3238352c2279223a302e3435352c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a312e3738352c2279223a302e3337312c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a302e3232382c2279223a302e3937362c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a302e3239322c2279223a312e3238392c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a302e3230382c2279223a312e3439322c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a302e3238372c2279223a312e3735332c22726f7773223a31302c226f7574636f6d655f72617465223a302e387d2c7b2278223a302e3539372c2279223a302e3937312c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a302e3539382c2279223a312e3433392c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a302e3834362c2279223a312e3332312c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a312e3333392c2279223a312e3131322c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d5d2c226578706c61696e65645f76617269616e6365223a5b302e3234362c302e3233315d7d2c22696d706f7274616e6365223a7b22616765223a302e32343631372c227072657373757265223a302e31343937342c22736d6f6b6572223a302e30383932312c226772616465223a302e30313830352c22736578223a302e303032327d2c226e6574776f726b223a5b7b226e616d65223a226f746865725f636f6c756d6e73222c226b696e64223a22496e707574222c227769647468223a31302c22706172616d6574657273223a302c22736f7572636573223a5b5d7d2c7b226e616d65223a226665617475726573222c226b696e64223a22496e707574222c227769647468223a31322c22706172616d6574657273223a302c22736f7572636573223a5b5d7d2c7b226e616d65223a2272656772657373696f6e222c226b696e64223a2244656e7365222c227769647468223a312c22706172616d6574657273223a31332c22736f7572636573223a5b226665617475726573225d7d2c7b226e616d65223a226164646974697665222c226b696e64223a2244656e7365222c227769647468223a312c22706172616d6574657273223a31312c22736f7572636573223a5b226f746865725f636f6c756d6e73225d7d2c7b226e616d65223a226c6f675f6f646473222c226b696e64223a22416464222c227769647468223a312c22706172616d6574657273223a302c22736f7572636573223a5b2272656772657373696f6e222c226164646974697665225d7d2c7b226e616d65223a2270726f626162696c697479222c226b696e64223a2241637469766174696f6e2c207369676d6f6964222c227769647468223a312c22706172616d6574657273223a302c22736f7572636573223a5b226c6f675f6f646473225d7d5d2c22726563697065223a22746172676574203d205c226576656e745c225c6e706f736974697665203d205b5c22315c225d5c6e6e65676174697665203d205b5c22305c225d5c6e69645f636f6c756d6e203d205c2270617469656e745f69645c225c6e686f6c646f7574203d20302e305c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c226167655c225c6e6b696e64203d205c226e756d6265725c225c6e6d696e696d756d203d20305c6e6d6178696d756d203d203132305c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c227365785c225c6e6b696e64203d205c2263617465676f72795c225c6e76616c756573203d205b5c22465c222c205c224d5c225d5c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c2270726573737572655c225c6e6b696e64203d205c226e756d6265725c225c6e6d696e696d756d203d20392e375c6e6d6178696d756d203d203532302e305c6e7265717569726564203d2066616c73655c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c22736d6f6b65725c225c6e6b696e64203d205c2263617465676f72795c225c6e76616c756573203d205b5c2263757272656e745c222c205c22666f726d65725c222c205c226e657665725c222c205c22556e6b6e6f776e5c225d5c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c2267726164655c225c6e6b696e64203d205c2263617465676f72795c225c6e76616c756573203d205b5c22315c222c205c22325c222c205c22335c225d5c6e227d7d	\\x504b0304140000000000000021008d84afcc40000000400000000d0000006d657461646174612e6a736f6e7b226b657261735f76657273696f6e223a2022332e31362e30222c2022646174655f7361766564223a2022323032372d30312d30344032303a31313a3537227d504b03041400000000000000210028f86224110f0000110f00000b000000636f6e6669672e6a736f6e7b226d6f64756c65223a20226b657261732e7372632e6d6f64656c732e66756e6374696f6e616c222c2022636c6173735f6e616d65223a202246756e6374696f6e616c222c2022636f6e666967223a207b226e616d65223a202266756e6374696f6e616c5f36222c2022747261696e61626c65223a20747275652c20226c6179657273223a205b7b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a2022496e7075744c61796572222c2022636f6e666967223a207b2262617463685f7368617065223a205b6e756c6c2c2031325d2c20226474797065223a2022666c6f61743332222c2022737061727365223a2066616c73652c2022726167676564223a2066616c73652c20226e616d65223a20226665617475726573222c20226f7074696f6e616c223a2066616c73657d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226e616d65223a20226665617475726573222c2022696e626f756e645f6e6f646573223a205b5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a2022496e7075744c61796572222c2022636f6e666967223a207b2262617463685f7368617065223a205b6e756c6c2c2031305d2c20226474797065223a2022666c6f61743332222c2022737061727365223a2066616c73652c2022726167676564223a2066616c73652c20226e616d65223a20226f746865725f636f6c756d6e73222c20226f7074696f6e616c223a2066616c73657d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226e616d65223a20226f746865725f636f6c756d6e73222c2022696e626f756e645f6e6f646573223a205b5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202244656e7365222c2022636f6e666967223a207b226e616d65223a202272656772657373696f6e222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022756e697473223a20312c202261637469766174696f6e223a20226c696e656172222c20227573655f62696173223a20747275652c20226b65726e656c5f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022626961735f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c20226b65726e656c5f726567756c6172697a6572223a206e756c6c2c2022626961735f726567756c6172697a6572223a206e756c6c2c20226b65726e656c5f636f6e73747261696e74223a206e756c6c2c2022626961735f636f6e73747261696e74223a206e756c6c2c20227175616e74697a6174696f6e5f636f6e666967223a206e756c6c7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b6e756c6c2c2031325d7d2c20226e616d65223a202272656772657373696f6e222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2031325d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226665617475726573222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202244656e7365222c2022636f6e666967223a207b226e616d65223a20226164646974697665222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303233373131313134393731327d2c2022756e697473223a20312c202261637469766174696f6e223a20226c696e656172222c20227573655f62696173223a20747275652c20226b65726e656c5f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022626961735f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c20226b65726e656c5f726567756c6172697a6572223a206e756c6c2c2022626961735f726567756c6172697a6572223a206e756c6c2c20226b65726e656c5f636f6e73747261696e74223a206e756c6c2c2022626961735f636f6e73747261696e74223a206e756c6c2c20227175616e74697a6174696f6e5f636f6e666967223a206e756c6c7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b6e756c6c2c2031305d7d2c20226e616d65223a20226164646974697665222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2031305d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226f746865725f636f6c756d6e73222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a2022416464222c2022636f6e666967223a207b226e616d65223a20226c6f675f6f646473222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303233373131313134393731327d7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b5b6e756c6c2c20315d2c205b6e756c6c2c20315d5d7d2c20226e616d65223a20226c6f675f6f646473222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b5b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c20315d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b2272656772657373696f6e222c20302c20305d7d7d2c207b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c20315d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226164646974697665222c20302c20305d7d7d5d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202241637469766174696f6e222c2022636f6e666967223a207b226e616d65223a202270726f626162696c697479222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303233373131313134393731327d2c202261637469766174696f6e223a20227369676d6f6964227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226e616d65223a202270726f626162696c697479222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c20315d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226c6f675f6f646473222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d5d2c2022696e7075745f6c6179657273223a205b5b226665617475726573222c20302c20305d2c205b226f746865725f636f6c756d6e73222c20302c20305d5d2c20226f75747075745f6c6179657273223a205b2270726f626162696c697479222c20302c20305d7d2c2022726567697374657265645f6e616d65223a202246756e6374696f6e616c222c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a206e756c6c7d2c2022636f6d70696c655f636f6e666967223a207b7d7d504b03041400000000007ca1245e93cc3159384e0000384e0000100000006d6f64656c2e776569676874732e6835894844460d0a1a0a000000000008080004001000000000000000000000000000ffffffffffffffff384e000000000000ffffffffffffffff0000000000000000600000000000000001000000000000008800000000000000a8020000000000000100010001000000180000000000000011001000000000008800000000000000a8020000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000e005000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001800000000000000c802000000000000000000000000000076617273000000006c6179657273000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000280700000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000880500000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f4401000200100000000000000088170000000000000100000000000000b017000000000000d019000000000000080000000000000020030000000000000100000000000000480300000000000068050000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000480300000000000068050000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000c00000088070000000000000100000047434f4c01000000001000000000000001000000000000000c0000000000000066756e6374696f6e616c5f360000000002000000000000000800000000000000666561747572657303000000000000000d000000000000006f746865725f636f6c756d6e7300000004000000000000000a0000000000000072656772657373696f6e000000000000050000000000000008000000000000006164646974697665060000000000000008000000000000006c6f675f6f64647307000000000000000b0000000000000070726f626162696c69747900000000000000000000000000280f000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010001000100000018000000000000001100100000000000b017000000000000d0190000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000081d0000000000001800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004845415000000000b00000000000000050000000000000004849000000000000010003000100000018000000000000001000100000000000d84d0000000000006000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010001000100000018000000000000001100100000000000701a000000000000901c0000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000001021000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000b01c00000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f4401000600400000000000000088460000000000000100000000000000b046000000000000d0480000000000003800000000000000603f0000000000000100000000000000883f000000000000a8410000000000002800000000000000e0290000000000000100000000000000082a000000000000282c0000000000003000000000000000a4340000000000000100000000000000cc34000000000000ec360000000000000800000000000000481a0000000000000100000000000000701a000000000000901c0000000000001800000000000000b8220000000000000100000000000000e02200000000000000250000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000582200000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000b82000000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000501e0000000000000100000000000000781e0000000000009820000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000781e00000000000098200000000000000c0040000000000001000500140008006e616d6500000000190101001000000010000000010000000000080000000000010000000000000008000000880700000000000002000000010001000100000018000000000000001100100000000000e02200000000000000250000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000003828000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000202500000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000802900000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000e02700000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f4401000100080000000000000078250000000000000100000000000000a025000000000000c027000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000a025000000000000c0270000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000d000000880700000000000003000000010001000100000018000000000000001100100000000000082a000000000000282c0000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000602f000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000482c00000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000a83000000000000060000000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000004832000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001800000000000000082f00000000000000000000000000003000000000000000310000000000000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000a02c0000000000000100000000000000c82c000000000000e82e000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000c82c000000000000e82e0000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000a00000088070000000000000400000001000500010000000001000000000000010028000000000001020100000000000c0000000000000001000000000000000c000000000000000100000000000000030018000100000011201f000400000000002000170800177f00000000000000050008000100000002020201000000000800180000000000030118320000000000003000000000000000000000000000000078000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000044e6693f1ad05f3c1bd05fbc202c2e3f3928703f0c27c0bebef8c4be4e6136be5a21e13ddd590ebe8549ee3c6dc6c23e534e4f44010002000800000000000000083100000000000000000000000000000000000000000000000000000000000010000000000000009033000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010005000100000000010000000000000100180000000000010101000000000001000000000000000100000000000000030018000100000011201f000400000000002000170800177f000000000000000500080001000000020202010000000008001800000000000301a0340000000000000400000000000000000000000000000088000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000875e88bf010001000100000018000000000000001100100000000000cc34000000000000ec360000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000243a0000000000000800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004845415000000000580000000000000010000000000000000c37000000000000000000000000000076617273000000000100000000000000480000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000100030001000000180000000000000010001000000000006c3b00000000000060000000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000043d000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001800000000000000cc3900000000000000000000000000003000000000000000310000000000000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000643700000000000001000000000000008c37000000000000ac390000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000011001000000000008c37000000000000ac390000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000800000088070000000000000500000001000500010000000001000000000000010028000000000001020100000000000a0000000000000001000000000000000a000000000000000100000000000000030018000100000011201f000400000000002000170800177f000000000000000500080001000000020202010000000008001800000000000301dc3c000000000000280000000000000000000000000000007800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006f8d29bde773bf3e3ea8433efd314c3e65b7b23c48d5213ded263b3e99dff63dd9e2ad3d0906403e534e4f44010002000800000000000000cc3b00000000000000000000000000000000000000000000000000000000000010000000000000004c3e000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010005000100000000010000000000000100180000000000010101000000000001000000000000000100000000000000030018000100000011201f000400000000002000170800177f0000000000000005000800010000000202020100000000080018000000000003015c3f000000000000040000000000000000000000000000008800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010001000100000018000000000000001100100000000000883f000000000000a8410000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000e044000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000c84100000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000284600000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000884400000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f440100010008000000000000002042000000000000010000000000000048420000000000006844000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000484200000000000068440000000000000c0040000000000001000500140008006e616d6500000000190101001000000010000000010000000000080000000000010000000000000008000000880700000000000006000000010001000100000018000000000000001100100000000000b046000000000000d0480000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000904c000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000f048000000000000000000000000000076617273000000000100000000000000480000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000696e7075745f6c617965720000000000696e7075745f6c617965725f3100000064656e736500000064656e73655f3100616464000000000061637469766174696f6e0000000000000100000000000000600000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000384c00000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000f0190000000000000100000000000000f849000000000000184c000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000f849000000000000184c0000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000b000000880700000000000007000000504b01021403140000000000000021008d84afcc40000000400000000d00000000000000000000008001000000006d657461646174612e6a736f6e504b010214031400000000000000210028f86224110f0000110f00000b000000000000000000000080016b000000636f6e6669672e6a736f6e504b010214031400000000007ca1245e93cc3159384e0000384e00001000000000000000000000008001a50f00006d6f64656c2e776569676874732e6835504b05060000000003000300b20000000b5e00000000
2	synthetic	2	candidate	0.3	2027-01-04 20:12:20.081549+00	7d11e26f8fe9930ea4dfebd269dee2bbce19ed0b0f80acec89e3eeb7480ea2b4	\\x7b22666f726d61745f76657273696f6e223a322c2270726570726f63657373696e67223a7b226665617475726573223a5b7b226e616d65223a22616765222c226b696e64223a226e756d626572222c226d696e696d756d223a302e302c226d6178696d756d223a3132302e307d2c7b226e616d65223a22736578222c226b696e64223a2263617465676f7279222c2276616c756573223a5b2246222c224d225d7d2c7b226e616d65223a227072657373757265222c226b696e64223a226e756d626572222c226d696e696d756d223a392e372c226d6178696d756d223a3532302e302c227265717569726564223a66616c73657d2c7b226e616d65223a22736d6f6b6572222c226b696e64223a2263617465676f7279222c2276616c756573223a5b2263757272656e74222c22666f726d6572222c226e65766572222c22556e6b6e6f776e225d7d2c7b226e616d65223a226772616465222c226b696e64223a2263617465676f7279222c2276616c756573223a5b2231222c2232222c2233225d7d5d2c2266696c6c73223a7b227072657373757265223a3132392e317d2c22696e70757473223a5b7b22656e636f64696e6773223a5b7b2274797065223a227363616c6564222c2266656174757265223a22616765222c2263656e746572223a35362e302c227363616c65223a31392e3435343631383632313137363630372c22636c6970223a5b2d342e302c342e305d7d2c7b2274797065223a226f6e65686f74222c2266656174757265223a22736578222c226c6576656c73223a5b302e302c312e305d7d2c7b2274797065223a227363616c6564222c2266656174757265223a227072657373757265222c2263656e746572223a3132392e312c227363616c65223a31362e323431353636373634353232392c22636c6970223a5b2d342e302c342e305d7d2c7b2274797065223a226f6e65686f74222c2266656174757265223a22736d6f6b6572222c226c6576656c73223a5b302e302c312e302c322e302c332e305d7d2c7b2274797065223a226f6e65686f74222c2266656174757265223a226772616465222c226c6576656c73223a5b302e302c312e302c322e305d7d2c7b2274797065223a227761736d697373696e67222c2266656174757265223a227072657373757265227d5d2c226474797065223a22666c6f61743332227d2c7b22656e636f64696e6773223a5b7b2274797065223a2272616d7073222c2266656174757265223a22616765222c226564676573223a5b32302e302c32372e302c34382e302c36362e302c38322e302c38392e305d7d2c7b2274797065223a2272616d7073222c2266656174757265223a227072657373757265222c226564676573223a5b38352e3830382c3130392e312c3132332e362c3133352e302c3134382e38343430303030303030303030322c3137302e3439365d7d5d2c226474797065223a22666c6f61743332227d5d7d2c226f7574707574223a2270726f626162696c697479222c22636c6173736573223a5b5d2c22696e766572746564223a66616c73652c22726563616c6962726174696f6e223a5b312e3032333038363137323033333134342c2d302e313239353337383635373132353631315d2c227468726573686f6c64223a302e332c227469657273223a5b7b226e616d65223a226c6f77222c226c6f776572223a302e307d2c7b226e616d65223a226d656469756d222c226c6f776572223a302e327d2c7b226e616d65223a2268696768222c226c6f776572223a302e367d5d2c2269645f636f6c756d6e223a2270617469656e745f6964222c22746172676574223a226576656e74222c22706f736974697665223a5b2231225d2c227265666572656e636573223a7b22616765223a7b227479706963616c223a35362e302c226d65616e223a35352e38362c226d697373696e675f72617465223a302e302c226564676573223a5b32362e302c33342e302c34322e302c34392e302c35362e302c36342e302c37312e302c37372e302c38342e305d2c22636f756e7473223a5b35392c35392c35392c35322c36342c36342c36312c35342c36352c36335d7d2c22736578223a7b227479706963616c223a312e302c226d65616e223a6e756c6c2c226d697373696e675f72617465223a302e302c226564676573223a5b312e305d2c22636f756e7473223a5b3239302c3331305d7d2c227072657373757265223a7b227479706963616c223a3132392e312c226d65616e223a3132382e39383432313938353831353630352c226d697373696e675f72617465223a302e30363030303030303030303030303030352c226564676573223a5b3130382e302c3131342e322c3131392e372c3132342e362c3132392e312c3133332e342c3133382e342c3134322e382c3135302e385d2c22636f756e7473223a5b35362c35362c35362c35352c35382c35362c35362c35372c35352c35395d7d2c22736d6f6b6572223a7b227479706963616c223a332e302c226d65616e223a6e756c6c2c226d697373696e675f72617465223a302e302c226564676573223a5b312e302c322e302c332e305d2c22636f756e7473223a5b3134392c3133312c3135372c3136335d7d2c226772616465223a7b227479706963616c223a312e302c226d65616e223a6e756c6c2c226d697373696e675f72617465223a302e302c226564676573223a5b312e302c322e305d2c22636f756e7473223a5b3139322c3230372c3230315d7d7d2c227370617273655f7368617265223a302e302c2270726f626573223a5b7b2276616c756573223a5b38342e302c302e302c3133382e342c312e302c302e305d2c2270726f626162696c697479223a302e373939373939323633343737333235347d2c7b2276616c756573223a5b37312e302c312e302c3133332e342c332e302c312e305d2c2270726f626162696c697479223a302e353639353334323432313533313637377d2c7b2276616c756573223a5b36342e302c312e302c3133332e342c322e302c302e305d2c2270726f626162696c697479223a302e343735333832393833363834353339387d2c7b2276616c756573223a5b34322e302c312e302c3132392e312c302e302c322e305d2c2270726f626162696c697479223a302e34303135393437353830333337353234347d2c7b2276616c756573223a5b34392e302c312e302c3131392e372c332e302c302e305d2c2270726f626162696c697479223a302e31383033303931333137343135323337347d2c7b2276616c756573223a5b32362e302c312e302c3135302e382c332e302c312e305d2c2270726f626162696c697479223a302e313631303036383637383835353839367d2c7b2276616c756573223a5b32362e302c312e302c3133382e342c332e302c312e305d2c2270726f626162696c697479223a302e303934303539333033343032393030377d2c7b2276616c756573223a5b32362e302c312e302c3130382e302c302e302c312e305d2c2270726f626162696c697479223a302e3035393535333932343934373937373036367d5d2c2263617264223a7b226465736372697074696f6e223a22222c22637265646974223a22222c226f726967696e223a22547261696e6564207769746820736565642030206f6e20363030206f66207468652036303020726f7773206f6620686973746f72792e6373762e222c226d6574686f64223a224e6f74206d656173757265642061742074686973207468726573686f6c642e20546f206d6561737572652069742c2061646a7573742077697468202d2d6461746120616e64202d2d7461726765742e222c226e65676174697665223a5b2230225d2c226e6f746573223a5b2270617469656e745f6964206973207468652070617469656e7427732069642e222c22466f756e64203120726f7720726570656174696e6720612070617469656e74206f72206120726f772e204e6f2073706c69742073657061726174657320726570656174732e225d2c226368616e676573223a5b224d6164652066726f6d2073796e74686574696340312c2077697468206e6f207265747261696e696e672e222c224d6f76656420746865207468726573686f6c642066726f6d20302e34363820746f20302e332e222c225468652072616e6b696e672069732074686174206f662073796e74686574696340312c2077686f7365204155524f432077617320302e3832322e225d2c22706572666f726d616e6365223a6e756c6c2c22626173656c696e655f6175726f63223a6e756c6c2c22626173656c696e655f6272696572223a6e756c6c2c226c6561726e696e675f637572766573223a7b22747261696e696e67223a5b302e343835343136373639393831333834332c302e343834313238393532303236333637322c302e343833333134333934393530383636372c302e343736383734303233363735393138362c302e343737303233333932393135373235372c302e343638323738393734323934363632352c302e34363534323735343736393332353235362c302e343636313333323037303832373438342c302e343637363534323238323130343439325d2c2276616c69646174696f6e223a5b302e343938363234323635313933393339322c302e34393835303931303930323032333331352c302e343938343939363032303739333931352c302e34393834343938303233393836383136342c302e343938363132323235303535363934362c302e343939323338353830343635333136382c302e343939393038393533393035313035362c302e353030383136373032383432373132342c302e353031363037383934383937343630395d7d2c22706f727472616974223a7b22686973746f6772616d73223a5b7b2266656174757265223a22616765222c22636f756e7473223a5b34362c34372c32372c33392c33362c34382c33352c34362c34322c34352c34322c34342c35312c35325d2c226564676573223a5b32302e302c32352e302c33302e302c33352e302c34302e302c34352e302c35302e302c35352e302c36302e302c36352e302c37302e302c37352e302c38302e302c38352e302c39302e305d2c226c6162656c73223a5b5d7d2c7b2266656174757265223a22736578222c22636f756e7473223a5b3239302c3331305d2c226564676573223a5b5d2c226c6162656c73223a5b2246222c224d225d7d2c7b2266656174757265223a227072657373757265222c22636f756e7473223a5b302c302c31362c31372c33302c34332c35352c35382c36342c36302c36352c35322c32392c33312c31322c31312c302c305d2c226564676573223a5b38352e302c39302e302c39352e302c3130302e302c3130352e302c3131302e302c3131352e302c3132302e302c3132352e302c3133302e302c3133352e302c3134302e302c3134352e302c3135302e302c3135352e302c3136302e302c3136352e302c3137302e302c3137352e305d2c226c6162656c73223a5b5d7d2c7b2266656174757265223a22736d6f6b6572222c22636f756e7473223a5b3134392c3133312c3135372c3136335d2c226564676573223a5b5d2c226c6162656c73223a5b2263757272656e74222c22666f726d6572222c226e65766572222c22556e6b6e6f776e225d7d2c7b2266656174757265223a226772616465222c22636f756e7473223a5b3139322c3230372c3230315d2c226564676573223a5b5d2c226c6162656c73223a5b2231222c2232222c2233225d7d5d2c22636f7272656c61746564223a5b22616765222c22736578222c227072657373757265222c22286f7574636f6d6529225d2c22636f7272656c6174696f6e73223a5b5b312e302c302e302c302e30362c302e34365d2c5b302e302c312e302c2d302e30372c2d302e30345d2c5b302e30362c2d302e30372c312e302c302e335d2c5b302e34362c2d302e30342c302e332c312e305d5d2c2270617463686573223a5b7b2278223a2d302e3534372c2279223a2d312e3736342c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d312e3033312c2279223a2d312e3232322c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d302e3531352c2279223a2d312e3233322c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d302e3234352c2279223a2d312e3836382c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a2d302e3137342c2279223a2d312e3631362c22726f7773223a31302c226f7574636f6d655f72617465223a302e307d2c7b2278223a2d302e3332352c2279223a2d312e3330362c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d302e3038372c2279223a2d312e3233372c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a2d312e3839372c2279223a2d302e3336342c22726f7773223a31302c226f7574636f6d655f72617465223a302e397d2c7b2278223a2d312e3437322c2279223a2d302e3436382c22726f7773223a31302c226f7574636f6d655f72617465223a302e397d2c7b2278223a2d312e3133382c2279223a2d302e3538362c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a2d312e31382c2279223a2d302e3137332c22726f7773223a31302c226f7574636f6d655f72617465223a302e397d2c7b2278223a2d302e3730352c2279223a2d302e3638322c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d302e3231342c2279223a2d302e3733382c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a2d302e3739382c2279223a2d302e3233322c22726f7773223a31302c226f7574636f6d655f72617465223a302e347d2c7b2278223a2d302e34382c2279223a2d302e3136352c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d322e3438332c2279223a302e3331362c22726f7773223a31302c226f7574636f6d655f72617465223a302e397d2c7b2278223a2d312e3833382c2279223a302e32392c22726f7773223a31302c226f7574636f6d655f72617465223a302e397d2c7b2278223a2d312e3834342c2279223a302e3535312c22726f7773223a31302c226f7574636f6d655f72617465223a302e387d2c7b2278223a2d312e3431322c2279223a302e3230382c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a2d312e3132382c2279223a302e32312c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a2d312e3336332c2279223a302e3435392c22726f7773223a31302c226f7574636f6d655f72617465223a312e307d2c7b2278223a2d312e3339362c2279223a302e3837352c22726f7773223a31302c226f7574636f6d655f72617465223a302e387d2c7b2278223a2d302e3635372c2279223a302e3231332c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a2d302e3637342c2279223a302e3633392c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a2d302e3134332c2279223a302e3233372c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a2d302e3036342c2279223a302e3639352c22726f7773223a31302c226f7574636f6d655f72617465223a302e347d2c7b2278223a2d302e3637382c2279223a312e3631372c22726f7773223a31302c226f7574636f6d655f72617465223a312e307d2c7b2278223a2d302e3237332c2279223a312e3538322c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a2d302e3034372c2279223a312e3239372c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a2d302e3032332c2279223a312e3635362c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a302e3231342c2279223a2d312e3932322c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a302e32392c2279223a2d312e3433352c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a302e3231382c2279223a2d302e3933392c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a302e3732342c2279223a2d312e3836322c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a302e3737382c2279223a2d312e3232312c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a312e3333322c2279223a2d302e3732342c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a312e3835382c2279223a2d302e3837312c22726f7773223a31302c226f7574636f6d655f72617465223a302e307d2c7b2278223a302e3338372c2279223a2d302e3338362c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a302e3438372c2279223a302e3032342c22726f7773223a31302c226f7574636f6d655f72617465223a302e387d2c7b2278223a302e3932382c2279223a2d302e3334362c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a302e39322c2279223a2d302e30312c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a312e3332312c2279223a2d302e3430332c22726f7773223a31302c226f7574636f6d655f72617465223a302e307d2c7b2278223a312e3237362c2279223a302e3031332c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a312e36352c2279223a2d302e3330392c22726f7773223a31302c226f7574636f6d655f72617465223a302e307d2c7b2278223a322e3136362c2279223a2d302e3439352c22726f7773223a31302c226f7574636f6d655f72617465223a302e307d2c7b2278223a302e33332c2279223a302e3330312c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a302e33312c2279223a302e3539312c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a302e3536312c2279223a302e3631382c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a302e3736332c2279223a302e33372c22726f7773223a31302c226f7574636f6d655f72617465223a302e347d2c7b2278223a302e3835342c2279223a302e3633342c22726f7773223a31302c226f7574636f6d655f72617465223a302e347d2c7b2278223a312e3238352c2279223a302e3435352c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a312e3738352c2279223a302e3337312c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a302e3232382c2279223a302e3937362c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a302e3239322c2279223a312e3238392c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a302e3230382c2279223a312e3439322c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a302e3238372c2279223a312e3735332c22726f7773223a31302c226f7574636f6d655f72617465223a302e387d2c7b2278223a302e3539372c2279223a302e3937312c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a302e3539382c2279223a312e3433392c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a302e3834362c2279223a312e3332312c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a312e3333392c2279223a312e3131322c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d5d2c226578706c61696e65645f76617269616e6365223a5b302e3234362c302e3233315d7d2c22696d706f7274616e6365223a7b22616765223a302e32343631372c227072657373757265223a302e31343937342c22736d6f6b6572223a302e30383932312c226772616465223a302e30313830352c22736578223a302e303032327d2c226e6574776f726b223a5b7b226e616d65223a226f746865725f636f6c756d6e73222c226b696e64223a22496e707574222c227769647468223a31302c22706172616d6574657273223a302c22736f7572636573223a5b5d7d2c7b226e616d65223a226665617475726573222c226b696e64223a22496e707574222c227769647468223a31322c22706172616d6574657273223a302c22736f7572636573223a5b5d7d2c7b226e616d65223a2272656772657373696f6e222c226b696e64223a2244656e7365222c227769647468223a312c22706172616d6574657273223a31332c22736f7572636573223a5b226665617475726573225d7d2c7b226e616d65223a226164646974697665222c226b696e64223a2244656e7365222c227769647468223a312c22706172616d6574657273223a31312c22736f7572636573223a5b226f746865725f636f6c756d6e73225d7d2c7b226e616d65223a226c6f675f6f646473222c226b696e64223a22416464222c227769647468223a312c22706172616d6574657273223a302c22736f7572636573223a5b2272656772657373696f6e222c226164646974697665225d7d2c7b226e616d65223a2270726f626162696c697479222c226b696e64223a2241637469766174696f6e2c207369676d6f6964222c227769647468223a312c22706172616d6574657273223a302c22736f7572636573223a5b226c6f675f6f646473225d7d5d2c22726563697065223a22746172676574203d205c226576656e745c225c6e706f736974697665203d205b5c22315c225d5c6e6e65676174697665203d205b5c22305c225d5c6e69645f636f6c756d6e203d205c2270617469656e745f69645c225c6e686f6c646f7574203d20302e305c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c226167655c225c6e6b696e64203d205c226e756d6265725c225c6e6d696e696d756d203d20305c6e6d6178696d756d203d203132305c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c227365785c225c6e6b696e64203d205c2263617465676f72795c225c6e76616c756573203d205b5c22465c222c205c224d5c225d5c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c2270726573737572655c225c6e6b696e64203d205c226e756d6265725c225c6e6d696e696d756d203d20392e375c6e6d6178696d756d203d203532302e305c6e7265717569726564203d2066616c73655c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c22736d6f6b65725c225c6e6b696e64203d205c2263617465676f72795c225c6e76616c756573203d205b5c2263757272656e745c222c205c22666f726d65725c222c205c226e657665725c222c205c22556e6b6e6f776e5c225d5c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c2267726164655c225c6e6b696e64203d205c2263617465676f72795c225c6e76616c756573203d205b5c22315c222c205c22325c222c205c22335c225d5c6e227d7d	\\x504b0304140000000000000021008d84afcc40000000400000000d0000006d657461646174612e6a736f6e7b226b657261735f76657273696f6e223a2022332e31362e30222c2022646174655f7361766564223a2022323032372d30312d30344032303a31313a3537227d504b03041400000000000000210028f86224110f0000110f00000b000000636f6e6669672e6a736f6e7b226d6f64756c65223a20226b657261732e7372632e6d6f64656c732e66756e6374696f6e616c222c2022636c6173735f6e616d65223a202246756e6374696f6e616c222c2022636f6e666967223a207b226e616d65223a202266756e6374696f6e616c5f36222c2022747261696e61626c65223a20747275652c20226c6179657273223a205b7b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a2022496e7075744c61796572222c2022636f6e666967223a207b2262617463685f7368617065223a205b6e756c6c2c2031325d2c20226474797065223a2022666c6f61743332222c2022737061727365223a2066616c73652c2022726167676564223a2066616c73652c20226e616d65223a20226665617475726573222c20226f7074696f6e616c223a2066616c73657d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226e616d65223a20226665617475726573222c2022696e626f756e645f6e6f646573223a205b5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a2022496e7075744c61796572222c2022636f6e666967223a207b2262617463685f7368617065223a205b6e756c6c2c2031305d2c20226474797065223a2022666c6f61743332222c2022737061727365223a2066616c73652c2022726167676564223a2066616c73652c20226e616d65223a20226f746865725f636f6c756d6e73222c20226f7074696f6e616c223a2066616c73657d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226e616d65223a20226f746865725f636f6c756d6e73222c2022696e626f756e645f6e6f646573223a205b5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202244656e7365222c2022636f6e666967223a207b226e616d65223a202272656772657373696f6e222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022756e697473223a20312c202261637469766174696f6e223a20226c696e656172222c20227573655f62696173223a20747275652c20226b65726e656c5f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022626961735f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c20226b65726e656c5f726567756c6172697a6572223a206e756c6c2c2022626961735f726567756c6172697a6572223a206e756c6c2c20226b65726e656c5f636f6e73747261696e74223a206e756c6c2c2022626961735f636f6e73747261696e74223a206e756c6c2c20227175616e74697a6174696f6e5f636f6e666967223a206e756c6c7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b6e756c6c2c2031325d7d2c20226e616d65223a202272656772657373696f6e222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2031325d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226665617475726573222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202244656e7365222c2022636f6e666967223a207b226e616d65223a20226164646974697665222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303233373131313134393731327d2c2022756e697473223a20312c202261637469766174696f6e223a20226c696e656172222c20227573655f62696173223a20747275652c20226b65726e656c5f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022626961735f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c20226b65726e656c5f726567756c6172697a6572223a206e756c6c2c2022626961735f726567756c6172697a6572223a206e756c6c2c20226b65726e656c5f636f6e73747261696e74223a206e756c6c2c2022626961735f636f6e73747261696e74223a206e756c6c2c20227175616e74697a6174696f6e5f636f6e666967223a206e756c6c7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b6e756c6c2c2031305d7d2c20226e616d65223a20226164646974697665222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2031305d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226f746865725f636f6c756d6e73222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a2022416464222c2022636f6e666967223a207b226e616d65223a20226c6f675f6f646473222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303233373131313134393731327d7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b5b6e756c6c2c20315d2c205b6e756c6c2c20315d5d7d2c20226e616d65223a20226c6f675f6f646473222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b5b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c20315d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b2272656772657373696f6e222c20302c20305d7d7d2c207b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c20315d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226164646974697665222c20302c20305d7d7d5d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202241637469766174696f6e222c2022636f6e666967223a207b226e616d65223a202270726f626162696c697479222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303233373131313134393731327d2c202261637469766174696f6e223a20227369676d6f6964227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226e616d65223a202270726f626162696c697479222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c20315d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226c6f675f6f646473222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d5d2c2022696e7075745f6c6179657273223a205b5b226665617475726573222c20302c20305d2c205b226f746865725f636f6c756d6e73222c20302c20305d5d2c20226f75747075745f6c6179657273223a205b2270726f626162696c697479222c20302c20305d7d2c2022726567697374657265645f6e616d65223a202246756e6374696f6e616c222c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a206e756c6c7d2c2022636f6d70696c655f636f6e666967223a207b7d7d504b03041400000000007ca1245e93cc3159384e0000384e0000100000006d6f64656c2e776569676874732e6835894844460d0a1a0a000000000008080004001000000000000000000000000000ffffffffffffffff384e000000000000ffffffffffffffff0000000000000000600000000000000001000000000000008800000000000000a8020000000000000100010001000000180000000000000011001000000000008800000000000000a8020000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000e005000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001800000000000000c802000000000000000000000000000076617273000000006c6179657273000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000280700000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000880500000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f4401000200100000000000000088170000000000000100000000000000b017000000000000d019000000000000080000000000000020030000000000000100000000000000480300000000000068050000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000480300000000000068050000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000c00000088070000000000000100000047434f4c01000000001000000000000001000000000000000c0000000000000066756e6374696f6e616c5f360000000002000000000000000800000000000000666561747572657303000000000000000d000000000000006f746865725f636f6c756d6e7300000004000000000000000a0000000000000072656772657373696f6e000000000000050000000000000008000000000000006164646974697665060000000000000008000000000000006c6f675f6f64647307000000000000000b0000000000000070726f626162696c69747900000000000000000000000000280f000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010001000100000018000000000000001100100000000000b017000000000000d0190000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000081d0000000000001800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004845415000000000b00000000000000050000000000000004849000000000000010003000100000018000000000000001000100000000000d84d0000000000006000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010001000100000018000000000000001100100000000000701a000000000000901c0000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000001021000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000b01c00000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f4401000600400000000000000088460000000000000100000000000000b046000000000000d0480000000000003800000000000000603f0000000000000100000000000000883f000000000000a8410000000000002800000000000000e0290000000000000100000000000000082a000000000000282c0000000000003000000000000000a4340000000000000100000000000000cc34000000000000ec360000000000000800000000000000481a0000000000000100000000000000701a000000000000901c0000000000001800000000000000b8220000000000000100000000000000e02200000000000000250000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000582200000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000b82000000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000501e0000000000000100000000000000781e0000000000009820000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000781e00000000000098200000000000000c0040000000000001000500140008006e616d6500000000190101001000000010000000010000000000080000000000010000000000000008000000880700000000000002000000010001000100000018000000000000001100100000000000e02200000000000000250000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000003828000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000202500000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000802900000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000e02700000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f4401000100080000000000000078250000000000000100000000000000a025000000000000c027000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000a025000000000000c0270000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000d000000880700000000000003000000010001000100000018000000000000001100100000000000082a000000000000282c0000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000602f000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000482c00000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000a83000000000000060000000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000004832000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001800000000000000082f00000000000000000000000000003000000000000000310000000000000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000a02c0000000000000100000000000000c82c000000000000e82e000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000c82c000000000000e82e0000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000a00000088070000000000000400000001000500010000000001000000000000010028000000000001020100000000000c0000000000000001000000000000000c000000000000000100000000000000030018000100000011201f000400000000002000170800177f00000000000000050008000100000002020201000000000800180000000000030118320000000000003000000000000000000000000000000078000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000044e6693f1ad05f3c1bd05fbc202c2e3f3928703f0c27c0bebef8c4be4e6136be5a21e13ddd590ebe8549ee3c6dc6c23e534e4f44010002000800000000000000083100000000000000000000000000000000000000000000000000000000000010000000000000009033000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010005000100000000010000000000000100180000000000010101000000000001000000000000000100000000000000030018000100000011201f000400000000002000170800177f000000000000000500080001000000020202010000000008001800000000000301a0340000000000000400000000000000000000000000000088000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000875e88bf010001000100000018000000000000001100100000000000cc34000000000000ec360000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000243a0000000000000800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004845415000000000580000000000000010000000000000000c37000000000000000000000000000076617273000000000100000000000000480000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000100030001000000180000000000000010001000000000006c3b00000000000060000000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000043d000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001800000000000000cc3900000000000000000000000000003000000000000000310000000000000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000643700000000000001000000000000008c37000000000000ac390000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000011001000000000008c37000000000000ac390000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000800000088070000000000000500000001000500010000000001000000000000010028000000000001020100000000000a0000000000000001000000000000000a000000000000000100000000000000030018000100000011201f000400000000002000170800177f000000000000000500080001000000020202010000000008001800000000000301dc3c000000000000280000000000000000000000000000007800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006f8d29bde773bf3e3ea8433efd314c3e65b7b23c48d5213ded263b3e99dff63dd9e2ad3d0906403e534e4f44010002000800000000000000cc3b00000000000000000000000000000000000000000000000000000000000010000000000000004c3e000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010005000100000000010000000000000100180000000000010101000000000001000000000000000100000000000000030018000100000011201f000400000000002000170800177f0000000000000005000800010000000202020100000000080018000000000003015c3f000000000000040000000000000000000000000000008800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010001000100000018000000000000001100100000000000883f000000000000a8410000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000e044000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000c84100000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000284600000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000884400000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f440100010008000000000000002042000000000000010000000000000048420000000000006844000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000484200000000000068440000000000000c0040000000000001000500140008006e616d6500000000190101001000000010000000010000000000080000000000010000000000000008000000880700000000000006000000010001000100000018000000000000001100100000000000b046000000000000d0480000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000904c000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000f048000000000000000000000000000076617273000000000100000000000000480000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000696e7075745f6c617965720000000000696e7075745f6c617965725f3100000064656e736500000064656e73655f3100616464000000000061637469766174696f6e0000000000000100000000000000600000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000384c00000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000f0190000000000000100000000000000f849000000000000184c000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000f849000000000000184c0000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000b000000880700000000000007000000504b01021403140000000000000021008d84afcc40000000400000000d00000000000000000000008001000000006d657461646174612e6a736f6e504b010214031400000000000000210028f86224110f0000110f00000b000000000000000000000080016b000000636f6e6669672e6a736f6e504b010214031400000000007ca1245e93cc3159384e0000384e00001000000000000000000000008001a50f00006d6f64656c2e776569676874732e6835504b05060000000003000300b20000000b5e00000000
\.


--
-- Data for Name: riskqueue_workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_workers (worker_id, node, started_at, lease_until, queues, trouble) FROM stdin;
\.


--
-- Data for Name: riskqueue_worklists; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_worklists (schedule, model, job_id, model_version, threshold, as_of, scored_at) FROM stdin;
census	synthetic	\N	\N	\N	\N	\N
nightly	synthetic	3	1	0.468	2026-01-01 23:00:00+00	2027-01-04 20:12:21.862625+00
\.


--
-- Name: riskqueue_erasures_id; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.riskqueue_erasures_id', 1, true);


--
-- Name: riskqueue_evaluations_summary_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.riskqueue_evaluations_summary_id_seq', 2, true);


--
-- Name: riskqueue_events_id; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.riskqueue_events_id', 8, true);


--
-- Name: riskqueue_jobs_id; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.riskqueue_jobs_id', 12, true);


--
-- Name: riskqueue_promotions_id; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.riskqueue_promotions_id', 1, true);


--
-- Name: riskqueue_steps_step_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.riskqueue_steps_step_id_seq', 34, true);


--
-- Name: riskqueue_versions_id; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.riskqueue_versions_id', 2, true);


--
-- Name: riskqueue_deliveries riskqueue_deliveries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_deliveries
    ADD CONSTRAINT riskqueue_deliveries_pkey PRIMARY KEY (job_id);


--
-- Name: riskqueue_drift riskqueue_drift_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_drift
    ADD CONSTRAINT riskqueue_drift_pkey PRIMARY KEY (job_id, feature);


--
-- Name: riskqueue_erasures riskqueue_erasures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_erasures
    ADD CONSTRAINT riskqueue_erasures_pkey PRIMARY KEY (erasure_id);


--
-- Name: riskqueue_evaluations riskqueue_evaluations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_evaluations
    ADD CONSTRAINT riskqueue_evaluations_pkey PRIMARY KEY (summary_id);


--
-- Name: riskqueue_events riskqueue_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_events
    ADD CONSTRAINT riskqueue_events_pkey PRIMARY KEY (event_id);


--
-- Name: riskqueue_installation riskqueue_installation_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_installation
    ADD CONSTRAINT riskqueue_installation_pkey PRIMARY KEY (database_id);


--
-- Name: riskqueue_jobs riskqueue_jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_jobs
    ADD CONSTRAINT riskqueue_jobs_pkey PRIMARY KEY (job_id);


--
-- Name: riskqueue_latest riskqueue_latest_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_latest
    ADD CONSTRAINT riskqueue_latest_pkey PRIMARY KEY (record_id, model);


--
-- Name: riskqueue_promotions riskqueue_promotions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_promotions
    ADD CONSTRAINT riskqueue_promotions_pkey PRIMARY KEY (promotion_id);


--
-- Name: riskqueue_receipts riskqueue_receipts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_receipts
    ADD CONSTRAINT riskqueue_receipts_pkey PRIMARY KEY (request_id);


--
-- Name: riskqueue_revision riskqueue_revision_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_revision
    ADD CONSTRAINT riskqueue_revision_pkc PRIMARY KEY (version_num);


--
-- Name: riskqueue_schedules riskqueue_schedules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_schedules
    ADD CONSTRAINT riskqueue_schedules_pkey PRIMARY KEY (name);


--
-- Name: riskqueue_steps riskqueue_steps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_steps
    ADD CONSTRAINT riskqueue_steps_pkey PRIMARY KEY (step_id);


--
-- Name: riskqueue_unmerged riskqueue_unmerged_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_unmerged
    ADD CONSTRAINT riskqueue_unmerged_pkey PRIMARY KEY (job_id);


--
-- Name: riskqueue_versions riskqueue_versions_model_version_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_versions
    ADD CONSTRAINT riskqueue_versions_model_version_key UNIQUE (model, version);


--
-- Name: riskqueue_versions riskqueue_versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_versions
    ADD CONSTRAINT riskqueue_versions_pkey PRIMARY KEY (version_id);


--
-- Name: riskqueue_workers riskqueue_workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_workers
    ADD CONSTRAINT riskqueue_workers_pkey PRIMARY KEY (worker_id);


--
-- Name: riskqueue_worklists riskqueue_worklists_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_worklists
    ADD CONSTRAINT riskqueue_worklists_pkey PRIMARY KEY (schedule, model);


--
-- Name: riskqueue_deliveries_failed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_deliveries_failed ON public.riskqueue_deliveries USING btree (job_id) WHERE (status = 'failed'::text);


--
-- Name: riskqueue_evaluations_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_evaluations_id ON public.riskqueue_evaluations USING btree (evaluation_id);


--
-- Name: riskqueue_jobs_failed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_jobs_failed ON public.riskqueue_jobs USING btree (finished_at) WHERE (status = 'failed'::text);


--
-- Name: riskqueue_jobs_group; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_jobs_group ON public.riskqueue_jobs USING btree (group_id) WHERE (group_id IS NOT NULL);


--
-- Name: riskqueue_jobs_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX riskqueue_jobs_key ON public.riskqueue_jobs USING btree (job_key) WHERE (job_key IS NOT NULL);


--
-- Name: riskqueue_jobs_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_jobs_open ON public.riskqueue_jobs USING btree (status, job_id) WHERE (status <> 'succeeded'::text);


--
-- Name: riskqueue_jobs_schedule; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_jobs_schedule ON public.riskqueue_jobs USING btree (schedule, as_of, job_id) WHERE (schedule IS NOT NULL);


--
-- Name: riskqueue_jobs_stepped; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_jobs_stepped ON public.riskqueue_jobs USING btree (status) WHERE (source IS NOT NULL);


--
-- Name: riskqueue_latest_model; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_latest_model ON public.riskqueue_latest USING btree (model);


--
-- Name: riskqueue_receipts_dead; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_receipts_dead ON public.riskqueue_receipts USING btree (received_at) WHERE (reason IS NOT NULL);


--
-- Name: riskqueue_receipts_owed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_receipts_owed ON public.riskqueue_receipts USING btree (job_id) WHERE (reply_to IS NOT NULL);


--
-- Name: riskqueue_rejects_job; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_rejects_job ON public.riskqueue_rejects USING btree (job_id);


--
-- Name: riskqueue_scores_job; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_scores_job ON public.riskqueue_scores USING btree (job_id, record_id);


--
-- Name: riskqueue_scores_record; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_scores_record ON public.riskqueue_scores USING btree (slot, record_id);


--
-- Name: riskqueue_steps_group; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_steps_group ON public.riskqueue_steps USING btree (group_id, kind, state);


--
-- Name: riskqueue_versions_live; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX riskqueue_versions_live ON public.riskqueue_versions USING btree (model) WHERE (state = 'live'::text);


--
-- Name: riskqueue_promotions riskqueue_promotions_version_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_promotions
    ADD CONSTRAINT riskqueue_promotions_version_id_fkey FOREIGN KEY (version_id) REFERENCES public.riskqueue_versions(version_id);


--
-- PostgreSQL database dump complete
--



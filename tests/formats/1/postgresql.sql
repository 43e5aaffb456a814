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

--
-- Name: riskqueue_refresh_plans(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.riskqueue_refresh_plans() RETURNS boolean
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$SELECT pg_catalog.pg_relation_size('pg_catalog.pg_am') >= 0$$;


--
-- Name: riskqueue_without_jit(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.riskqueue_without_jit() RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    AS $$
    DECLARE callers TEXT;
    BEGIN
        GET DIAGNOSTICS callers = PG_CONTEXT;
        IF strpos(callers, chr(10)) = 0 THEN
            PERFORM pg_catalog.set_config('jit', 'off', TRUE);
        END IF;
        RETURN TRUE;
    END
$$;


SET default_tablespace = '';

--
-- Name: riskqueue_bulk_scores; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_bulk_scores (
    job_id bigint NOT NULL,
    row_no integer NOT NULL,
    probability real NOT NULL,
    record_id text COLLATE pg_catalog."C",
    imputed text,
    reasons text
)
PARTITION BY LIST (job_id);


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
    reasons text
);


--
-- Name: riskqueue_all_scores; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.riskqueue_all_scores AS
 SELECT riskqueue_scores.job_id,
    riskqueue_scores.row_no,
    riskqueue_scores.probability,
    riskqueue_scores.record_id,
    riskqueue_scores.imputed,
    riskqueue_scores.reasons
   FROM public.riskqueue_scores
UNION ALL
 SELECT riskqueue_bulk_scores.job_id,
    riskqueue_bulk_scores.row_no,
    riskqueue_bulk_scores.probability,
    riskqueue_bulk_scores.record_id,
    riskqueue_bulk_scores.imputed,
    riskqueue_bulk_scores.reasons
   FROM public.riskqueue_bulk_scores;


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
    CONSTRAINT riskqueue_jobs_check CHECK (((finished_at IS NULL) = (status = ANY (ARRAY['queued'::text, 'running'::text])))),
    CONSTRAINT riskqueue_jobs_check1 CHECK (((status <> 'succeeded'::text) OR ((rows_scored + rows_rejected) IS NOT NULL))),
    CONSTRAINT riskqueue_jobs_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'running'::text, 'succeeded'::text, 'failed'::text, 'cancelled'::text])))
);


--
-- Name: riskqueue_schedules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_schedules (
    name text NOT NULL,
    definition json NOT NULL,
    next_slot timestamp with time zone NOT NULL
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
-- Name: riskqueue_visible_jobs; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.riskqueue_visible_jobs AS
 SELECT j.job_id,
    j.as_of,
    j.submitted_at,
    j.finished_at,
    j.version_id,
    j.rows_scored,
    j.rows_rejected,
    j.was_live,
    j.bulk,
    j.embedded,
    j.status,
    j.job_key,
    j.digest,
    j.schedule,
    j.error,
    j.notes,
    j.source,
    j.spread,
        CASE
            WHEN (NOT (j.bulk AND (j.status = 'succeeded'::text) AND (j.rows_scored > 0))) THEN j.status
            WHEN ( SELECT true
               FROM public.riskqueue_bulk_scores b
              WHERE (b.job_id = j.job_id)
             LIMIT 1) THEN j.status
            WHEN ( SELECT public.riskqueue_refresh_plans() AS riskqueue_refresh_plans) THEN 'running'::text
            ELSE NULL::text
        END AS visible_status
   FROM public.riskqueue_jobs j
  WHERE public.riskqueue_without_jit();


--
-- Name: current_results; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.current_results AS
 SELECT c.name AS schedule,
    j.job_id,
    s.row_no,
    s.record_id,
    (s.probability)::double precision AS probability,
    ((s.probability >= v.threshold))::integer AS label,
    v.threshold,
    s.imputed,
    s.reasons,
    v.model,
    v.version AS model_version,
    j.as_of,
    j.finished_at AS scored_at
   FROM (((public.riskqueue_schedules c
     CROSS JOIN LATERAL ( SELECT riskqueue_visible_jobs.job_id,
            riskqueue_visible_jobs.version_id,
            riskqueue_visible_jobs.as_of,
            riskqueue_visible_jobs.finished_at
           FROM public.riskqueue_visible_jobs
          WHERE ((riskqueue_visible_jobs.schedule = c.name) AND (riskqueue_visible_jobs.visible_status = 'succeeded'::text))
          ORDER BY riskqueue_visible_jobs.as_of DESC, riskqueue_visible_jobs.job_id DESC
         LIMIT 1) j)
     JOIN public.riskqueue_versions v ON ((v.version_id = j.version_id)))
     CROSS JOIN LATERAL ( SELECT riskqueue_all_scores.job_id,
            riskqueue_all_scores.row_no,
            riskqueue_all_scores.probability,
            riskqueue_all_scores.record_id,
            riskqueue_all_scores.imputed,
            riskqueue_all_scores.reasons
           FROM public.riskqueue_all_scores
          WHERE (riskqueue_all_scores.job_id = j.job_id)
         OFFSET 0) s);


--
-- Name: VIEW current_results; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON VIEW public.current_results IS 'The rows of each schedule''s newest succeeded job';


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
    CONSTRAINT riskqueue_receipts_check CHECK (((job_id IS NULL) <> (reason IS NULL)))
);


--
-- Name: dead_letters; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.dead_letters AS
 SELECT riskqueue_receipts.request_id,
    riskqueue_receipts.received_at,
    riskqueue_receipts.job_key,
    riskqueue_receipts.reason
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
   FROM (public.riskqueue_drift d
     JOIN public.riskqueue_spreads s ON ((s.job_id = d.job_id)));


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
-- Name: jobs; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.jobs AS
 SELECT j.job_id,
    j.job_key,
    j.schedule,
    j.visible_status AS status,
    v.model,
    v.version AS model_version,
    (j.rows_scored + j.rows_rejected) AS rows_total,
    j.rows_scored,
    j.rows_rejected,
    j.as_of,
    j.submitted_at,
    j.finished_at,
    j.error,
    j.notes
   FROM (public.riskqueue_visible_jobs j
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

COMMENT ON COLUMN public.jobs.status IS 'queued, running, succeeded, failed or cancelled';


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
-- Name: riskqueue_published; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.riskqueue_published AS
 SELECT s.job_id,
    s.row_no,
    s.record_id,
    (s.probability)::double precision AS probability,
    ((s.probability >= v.threshold))::integer AS label,
    v.threshold,
    s.imputed,
    s.reasons,
    v.model,
    v.version AS model_version,
    j.as_of,
    j.finished_at AS scored_at,
    j.submitted_at,
    (j.was_live AND (v.state <> 'rolled_back'::text)) AS stands
   FROM ((public.riskqueue_all_scores s
     JOIN public.riskqueue_jobs j ON ((j.job_id = s.job_id)))
     JOIN public.riskqueue_versions v ON ((v.version_id = j.version_id)))
  WHERE ((j.status = 'succeeded'::text) AND ( SELECT public.riskqueue_refresh_plans() AS riskqueue_refresh_plans) AND public.riskqueue_without_jit());


--
-- Name: latest_results; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.latest_results AS
 SELECT DISTINCT ON (riskqueue_published.record_id, riskqueue_published.model) riskqueue_published.job_id,
    riskqueue_published.row_no,
    riskqueue_published.record_id,
    riskqueue_published.probability,
    riskqueue_published.label,
    riskqueue_published.threshold,
    riskqueue_published.imputed,
    riskqueue_published.reasons,
    riskqueue_published.model,
    riskqueue_published.model_version,
    riskqueue_published.as_of,
    riskqueue_published.scored_at
   FROM public.riskqueue_published
  WHERE (riskqueue_published.stands AND (riskqueue_published.record_id IS NOT NULL))
  ORDER BY riskqueue_published.record_id, riskqueue_published.model, riskqueue_published.as_of DESC, riskqueue_published.submitted_at DESC, riskqueue_published.job_id DESC, riskqueue_published.row_no DESC;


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
    reason text NOT NULL
);


--
-- Name: rejects; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.rejects AS
 SELECT r.job_id,
    r.row_no,
    r.record_id,
    r.field,
    r.reason
   FROM (public.riskqueue_rejects r
     JOIN public.riskqueue_jobs j ON ((j.job_id = r.job_id)))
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
-- Name: results; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.results AS
 SELECT riskqueue_published.job_id,
    riskqueue_published.row_no,
    riskqueue_published.record_id,
    riskqueue_published.probability,
    riskqueue_published.label,
    riskqueue_published.threshold,
    riskqueue_published.imputed,
    riskqueue_published.reasons,
    riskqueue_published.model,
    riskqueue_published.model_version,
    riskqueue_published.as_of,
    riskqueue_published.scored_at
   FROM public.riskqueue_published;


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
-- Name: riskqueue_bulk_2; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_bulk_2 (
    job_id bigint DEFAULT 2 NOT NULL,
    row_no integer NOT NULL,
    probability real NOT NULL,
    record_id text COLLATE pg_catalog."C",
    imputed text,
    reasons text,
    CONSTRAINT riskqueue_bulk_2_job_id_check CHECK ((job_id = 2))
);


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
-- Name: riskqueue_steps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.riskqueue_steps (
    step_id bigint NOT NULL,
    job_id bigint NOT NULL,
    kind text NOT NULL,
    number integer DEFAULT 0 NOT NULL,
    state text DEFAULT 'waiting'::text NOT NULL,
    attempt integer DEFAULT 0 NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    worker_id text,
    not_before timestamp with time zone,
    rows_scored integer,
    rows_rejected integer,
    error text,
    detail json,
    CONSTRAINT riskqueue_steps_check CHECK (((state = 'running'::text) = (worker_id IS NOT NULL))),
    CONSTRAINT riskqueue_steps_kind_check CHECK ((kind = ANY (ARRAY['plan'::text, 'score'::text, 'publish'::text, 'clean'::text]))),
    CONSTRAINT riskqueue_steps_state_check CHECK ((state = ANY (ARRAY['waiting'::text, 'running'::text, 'done'::text])))
);


--
-- Name: riskqueue_steps_id; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.riskqueue_steps ALTER COLUMN step_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.riskqueue_steps_id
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
    embedded boolean NOT NULL,
    lease_until timestamp with time zone NOT NULL
);


--
-- Name: riskqueue_bulk_2; Type: TABLE ATTACH; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_bulk_scores ATTACH PARTITION public.riskqueue_bulk_2 FOR VALUES IN ('2');


--
-- Data for Name: riskqueue_bulk_2; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_bulk_2 (job_id, row_no, probability, record_id, imputed, reasons) FROM stdin;
2	1	0.4898189	100000	pressure	\N
2	2	0.71588403	100001	\N	\N
2	3	0.30956954	100002	\N	\N
2	4	0.5777679	100003	\N	\N
2	6	0.36235866	100005	\N	\N
2	7	0.58813184	100006	\N	\N
2	8	0.74092394	100007	\N	\N
2	9	0.034195233	100008	\N	\N
2	10	0.20870286	100009	pressure	\N
2	11	0.72150826	100010	\N	\N
2	12	0.07297697	100011	\N	\N
2	13	0.103149965	100012	\N	\N
2	14	0.63788265	100013	\N	\N
2	15	0.18424967	100014	\N	\N
2	16	0.4029342	100015	\N	\N
2	17	0.4680702	100016	\N	\N
2	18	0.40605298	100017	\N	\N
2	19	0.107884906	100018	pressure	\N
2	20	0.122967385	100019	\N	\N
2	21	0.8304284	100020	\N	\N
2	22	0.6300776	100021	\N	\N
2	23	0.41569248	100022	\N	\N
2	24	0.33242705	100023	\N	\N
2	25	0.39077815	100024	\N	\N
2	26	0.43784192	100025	\N	\N
2	27	0.16508198	100026	\N	\N
2	28	0.51673657	100027	pressure	\N
2	29	0.23766638	100028	\N	\N
2	30	0.20072646	100029	\N	\N
\.


--
-- Data for Name: riskqueue_drift; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_drift (job_id, feature, missing_rate, training_missing_rate, psi, mean, training_mean, alarm, counts) FROM stdin;
2	age	0	0	0.13407057896484595	55.36666666666667	56.24	\N	[2, 3, 5, 3, 3, 2, 1, 3, 6, 2]
2	sex	0	0	0.05049500911091221	\N	\N	\N	[18, 12]
2	pressure	0.13333333333333333	0.11250000000000004	\N	\N	129.9287323943662	\N	[1, 6, 2, 2, 3, 3, 1, 4, 2, 2]
2	smoker	0	0	\N	\N	\N	\N	[7, 8, 4, 10]
2	grade	0	0	0.08165692838270944	\N	\N	\N	[10, 6, 14]
\.


--
-- Data for Name: riskqueue_erasures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_erasures (erasure_id, erased_at, patients, rows_removed, fingerprints) FROM stdin;
\.


--
-- Data for Name: riskqueue_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_events (event_id, created_at, due_at, tries, body) FROM stdin;
1	2027-01-02 16:35:07.503886+00	2027-01-02 16:35:07.503886+00	0	{"event": "job.succeeded", "job_id": 2, "job_key": "night", "schedule": null, "status": "succeeded", "model": "synthetic", "model_version": 1, "rows_total": 30, "rows_scored": 29, "rows_rejected": 1, "as_of": "2027-01-02T00:00:00Z", "submitted_at": "2027-01-02T16:35:07.346208Z", "finished_at": "2027-01-02T16:35:07.500305Z", "error": null, "notes": null, "drift": []}
\.


--
-- Data for Name: riskqueue_installation; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_installation (database_id, webhook_secret, erasure_salt) FROM stdin;
515910f2933f6d02b3fc9e99bafc4346	354c04a8d85ac47105355da929457385	01dbd66bbe27962fd1a43e9fefe0f574
\.


--
-- Data for Name: riskqueue_jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_jobs (job_id, as_of, submitted_at, finished_at, version_id, rows_scored, rows_rejected, was_live, bulk, embedded, status, job_key, digest, schedule, error, notes, source, spread) FROM stdin;
1	2027-01-01 00:00:00+00	2027-01-02 16:35:07.117401+00	2027-01-02 16:35:07.32767+00	1	5	1	t	f	f	succeeded	first	a3e3f30211cade464ba5b8ee747b2a24	\N	\N	\N	\N	\N
2	2027-01-02 00:00:00+00	2027-01-02 16:35:07.346208+00	2027-01-02 16:35:07.500305+00	1	29	1	t	t	t	succeeded	night	9b4dfa3e1124371deb979ac6bdcc5663	\N	\N	\N	{"options": {"model": "synthetic"}}	{"counts": [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "p10": 0.1025, "p50": 0.4025, "p90": 0.7225}
\.


--
-- Data for Name: riskqueue_promotions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_promotions (promotion_id, version_id, action, happened_at) FROM stdin;
1	1	promote	2027-01-02 16:35:06.974523+00
\.


--
-- Data for Name: riskqueue_receipts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_receipts (request_id, received_at, job_id, reply_to, job_key, reason, body) FROM stdin;
7faa370d8bf60a2f	2027-01-02 16:35:07.117407+00	\N	\N	dead	There is no model absent. The live versions are synthetic@1.	\\x7b226d6f64656c223a2022616273656e74222c20226b6579223a202264656164222c202261735f6f66223a2022323032372d30312d30315430303a30303a30305a222c20226578706c61696e223a20747275652c20227265636f726473223a205b7b2270617469656e745f6964223a2022313030303030222c2022616765223a2035332c2022736578223a202246222c20227072657373757265223a206e756c6c2c2022736d6f6b6572223a202263757272656e74222c20226772616465223a20337d2c207b2270617469656e745f6964223a2022313030303031222c2022616765223a2035352c2022736578223a202246222c20227072657373757265223a203136382e312c2022736d6f6b6572223a2022666f726d6572222c20226772616465223a20317d2c207b2270617469656e745f6964223a2022313030303032222c2022616765223a2037322c2022736578223a20224d222c20227072657373757265223a203131302e302c2022736d6f6b6572223a2022556e6b6e6f776e222c20226772616465223a20327d2c207b2270617469656e745f6964223a2022313030303033222c2022616765223a2038362c2022736578223a202246222c20227072657373757265223a203132332e322c2022736d6f6b6572223a20226e65766572222c20226772616465223a20337d2c207b2270617469656e745f6964223a2022313030303034222c2022616765223a2032322c2022736578223a202246222c20227072657373757265223a203136362e382c2022736d6f6b6572223a202270697065222c20226772616465223a20327d2c207b2270617469656e745f6964223a2022313030303035222c2022616765223a2033302c2022736578223a202246222c20227072657373757265223a203134312e362c2022736d6f6b6572223a202263757272656e74222c20226772616465223a20337d5d7d
f654ffcdc43c6ab1	2027-01-02 16:35:07.117401+00	1	\N	\N	\N	\N
\.


--
-- Data for Name: riskqueue_rejects; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_rejects (job_id, row_no, record_id, field, reason) FROM stdin;
1	5	100004	smoker	unknown category: expected one of current, former, never, Unknown
2	5	100004	smoker	unknown category: expected one of current, former, never, Unknown
\.


--
-- Data for Name: riskqueue_revision; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_revision (version_num) FROM stdin;
0001
\.


--
-- Data for Name: riskqueue_schedules; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_schedules (name, definition, next_slot) FROM stdin;
nightly	{"name": "nightly", "cron": "0 2 * * *", "timezone": "UTC", "options": {"model": "synthetic", "max_rejected": 0.1}, "file": "{date}.csv", "query": null, "wait_minutes": 60.0, "settle_seconds": 30.0}	2027-01-03 02:00:00+00
\.


--
-- Data for Name: riskqueue_scores; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_scores (job_id, row_no, probability, record_id, imputed, reasons) FROM stdin;
1	1	0.48981893	100000	pressure	smoker raises, age lowers, sex raises
1	2	0.71588403	100001	\N	pressure raises, smoker lowers, grade raises
1	3	0.3095695	100002	\N	pressure lowers, age raises, grade raises
1	4	0.57776797	100003	\N	age raises, pressure lowers, smoker lowers
1	6	0.3623586	100005	\N	age lowers, smoker raises, pressure raises
\.


--
-- Data for Name: riskqueue_steps; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_steps (step_id, job_id, kind, number, state, attempt, tries, worker_id, not_before, rows_scored, rows_rejected, error, detail) FROM stdin;
\.


--
-- Data for Name: riskqueue_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_versions (version_id, model, version, state, threshold, created_at, checksum, manifest, network) FROM stdin;
1	synthetic	1	live	0.374	2027-01-02 16:35:06.963105+00	808106447ff9e13411cf61e9c9ffdd397db7f1edc375f3b5d9eb6ab6f7bc2b00	\\x7b22666f726d61745f76657273696f6e223a312c2270726570726f63657373696e67223a7b226665617475726573223a5b7b226e616d65223a22616765222c226b696e64223a226e756d626572222c226d696e696d756d223a302c226d6178696d756d223a3337302e307d2c7b226e616d65223a22736578222c226b696e64223a2263617465676f7279222c2276616c756573223a5b2246222c224d225d7d2c7b226e616d65223a227072657373757265222c226b696e64223a226e756d626572222c226d696e696d756d223a392e362c226d6178696d756d223a3438302e302c227265717569726564223a66616c73657d2c7b226e616d65223a22736d6f6b6572222c226b696e64223a2263617465676f7279222c2276616c756573223a5b2263757272656e74222c22666f726d6572222c226e65766572222c22556e6b6e6f776e225d7d2c7b226e616d65223a226772616465222c226b696e64223a2263617465676f7279222c2276616c756573223a5b2231222c2232222c2233225d7d5d2c2266696c6c73223a7b227072657373757265223a3132392e377d2c22696e70757473223a5b7b22656e636f64696e6773223a5b7b2274797065223a227363616c6564222c2266656174757265223a22616765222c2263656e746572223a35372e352c227363616c65223a31392e3436393831373534313937343430342c22636c6970223a5b2d342e302c342e305d7d2c7b2274797065223a226f6e65686f74222c2266656174757265223a22736578222c226c6576656c73223a5b302e302c312e305d7d2c7b2274797065223a227363616c6564222c2266656174757265223a227072657373757265222c2263656e746572223a3132392e372c227363616c65223a31362e3533393436353631323135393637372c22636c6970223a5b2d342e302c342e305d7d2c7b2274797065223a226f6e65686f74222c2266656174757265223a22736d6f6b6572222c226c6576656c73223a5b302e302c312e302c322e302c332e305d7d2c7b2274797065223a226f6e65686f74222c2266656174757265223a226772616465222c226c6576656c73223a5b302e302c312e302c322e305d7d2c7b2274797065223a227761736d697373696e67222c2266656174757265223a227072657373757265227d5d2c226474797065223a22666c6f61743332227d2c7b22656e636f64696e6773223a5b7b2274797065223a2272616d7073222c2266656174757265223a22616765222c226564676573223a5b32302e302c32352e302c34322e302c35372e352c37312e302c38342e302c38392e305d7d2c7b2274797065223a2272616d7073222c2266656174757265223a227072657373757265222c226564676573223a5b38352e37313030303030303030303030312c3130372e372c3132312e302c3132392e372c3133392e33353939393939393939393939392c3135322e382c3136372e3939325d7d5d2c226474797065223a22666c6f61743332227d5d7d2c226f7574707574223a2270726f626162696c697479222c22696e766572746564223a66616c73652c227468726573686f6c64223a302e3337342c2269645f636f6c756d6e223a2270617469656e745f6964222c22746172676574223a226576656e74222c22706f736974697665223a5b2231225d2c227265666572656e636573223a7b22616765223a7b227479706963616c223a35372e302c226d65616e223a35362e32342c226d697373696e675f72617465223a302e302c226564676573223a5b32352e302c33352e302c34322e302c35302e302c35372e302c36342e302c37312e302c37372e302c38342e305d2c22636f756e7473223a5b33322c34362c33382c34312c33382c34302c33392c33372c34372c34325d7d2c22736578223a7b227479706963616c223a312e302c226d65616e223a6e756c6c2c226d697373696e675f72617465223a302e302c226564676573223a5b312e305d2c22636f756e7473223a5b3139342c3230365d7d2c227072657373757265223a7b227479706963616c223a3132392e372c226d65616e223a3132392e393238373332333934333636322c226d697373696e675f72617465223a302e31313235303030303030303030303030342c226564676573223a5b3130372e352c3131362e302c3132302e392c3132352e322c3132392e372c3133352e332c3133392e322c3134342e392c3135322e385d2c22636f756e7473223a5b33352c33352c33362c33352c33352c33362c33352c33362c33342c33385d7d2c22736d6f6b6572223a7b227479706963616c223a332e302c226d65616e223a6e756c6c2c226d697373696e675f72617465223a302e302c226564676573223a5b312e302c322e302c332e305d2c22636f756e7473223a5b3130362c3130302c38372c3130375d7d2c226772616465223a7b227479706963616c223a322e302c226d65616e223a6e756c6c2c226d697373696e675f72617465223a302e302c226564676573223a5b312e302c322e305d2c22636f756e7473223a5b3133332c3132382c3133395d7d7d2c2270726f626573223a5b7b2276616c756573223a5b38342e302c302e302c3133392e322c312e302c302e305d2c2270726f626162696c697479223a302e373334393231333336313734303131327d2c7b2276616c756573223a5b37312e302c312e302c3133352e332c332e302c322e305d2c2270726f626162696c697479223a302e353536323337313631313539353135347d2c7b2276616c756573223a5b36342e302c312e302c3133352e332c322e302c302e305d2c2270726f626162696c697479223a302e353337333938373535353530333834357d2c7b2276616c756573223a5b34322e302c312e302c3132392e372c302e302c322e305d2c2270726f626162696c697479223a302e33343631333630333335333530303336367d2c7b2276616c756573223a5b35302e302c312e302c3132302e392c332e302c302e305d2c2270726f626162696c697479223a302e32333139333139393933323537353232367d2c7b2276616c756573223a5b32352e302c312e302c3135322e382c332e302c312e305d2c2270726f626162696c697479223a302e33303031333334333639313832353836377d2c7b2276616c756573223a5b32352e302c312e302c3133392e322c332e302c312e305d2c2270726f626162696c697479223a302e31363636393337313732343132383732337d2c7b2276616c756573223a5b32352e302c312e302c3130372e352c302e302c312e305d2c2270726f626162696c697479223a302e30393331313837383638313138323836317d5d2c2263617264223a7b226465736372697074696f6e223a22222c22637265646974223a22222c226f726967696e223a22547261696e6564207769746820736565642030206f6e20343030206f66207468652034303020726f7773206f662073796e7468657469632e6373762e222c226d6574686f64223a22352d666f6c642063726f73732d76616c69646174696f6e206f6e2034303020726f77732e222c226e65676174697665223a5b2230225d2c226e6f746573223a5b2270617469656e745f6964206973207468652070617469656e7427732069642e222c22466f756e64203320726f777320726570656174696e6720612070617469656e74206f72206120726f772e204e6f2073706c69742073657061726174657320726570656174732e225d2c22706572666f726d616e6365223a7b22726f7773223a3430302c22706f73697469766573223a3136352c226175726f63223a302e373933333436323238323339383435322c226175726f635f696e74657276616c223a5b302e373434373139333130363836353532362c302e383334373635363338393535383035315d2c22617665726167655f707265636973696f6e223a302e373233343131393831303538323531322c226272696572223a302e31383035393639343831303832373233342c226d65616e5f70726f626162696c697479223a302e343135313837373738333839303831342c226f7065726174696e67223a7b227468726573686f6c64223a302e3337342c22666c6167676564223a302e353032352c2273656e7369746976697479223a302e3739333933393339333933393339342c227370656369666963697479223a302e373032313237363539353734343638312c22707265636973696f6e223a302e363531373431323933353332333338332c226163637572616379223a302e37347d2c22636f6e667573696f6e223a5b5b3136352c37305d2c5b33342c3133315d5d2c22726f63223a5b5b302e302c302e305d2c5b302e302c302e303630365d2c5b302e30312c302e3039375d2c5b302e30322c302e313237335d2c5b302e30332c302e323330335d2c5b302e30342c302e323732375d2c5b302e30352c302e323930395d2c5b302e30362c302e323930395d2c5b302e30372c302e333039315d2c5b302e30382c302e333537365d2c5b302e30392c302e333735385d2c5b302e312c302e343330335d2c5b302e31312c302e343438355d2c5b302e31322c302e343732375d2c5b302e31332c302e3439375d2c5b302e31342c302e3530335d2c5b302e31352c302e353333335d2c5b302e31362c302e353537365d2c5b302e31372c302e353837395d2c5b302e31382c302e363132315d2c5b302e31392c302e363132315d2c5b302e322c302e363432345d2c5b302e32312c302e363534355d2c5b302e32322c302e363534355d2c5b302e32332c302e363738385d2c5b302e32342c302e373231325d2c5b302e32352c302e373333335d2c5b302e32362c302e373531355d2c5b302e32372c302e373537365d2c5b302e32382c302e373537365d2c5b302e32392c302e373831385d2c5b302e332c302e373933395d2c5b302e33312c302e373933395d2c5b302e33322c302e373933395d2c5b302e33332c302e373933395d2c5b302e33342c302e385d2c5b302e33352c302e385d2c5b302e33362c302e383132315d2c5b302e33372c302e383234325d2c5b302e33382c302e383330335d2c5b302e33392c302e383330335d2c5b302e342c302e383432345d2c5b302e34312c302e383630365d2c5b302e34322c302e383636375d2c5b302e34332c302e383732375d2c5b302e34342c302e383732375d2c5b302e34352c302e383738385d2c5b302e34362c302e383738385d2c5b302e34372c302e383738385d2c5b302e34382c302e383738385d2c5b302e34392c302e383738385d2c5b302e352c302e383834385d2c5b302e35312c302e3839375d2c5b302e35322c302e3839375d2c5b302e35332c302e3839375d2c5b302e35342c302e3839375d2c5b302e35352c302e3930335d2c5b302e35362c302e3930335d2c5b302e35372c302e3930335d2c5b302e35382c302e3930335d2c5b302e35392c302e3930335d2c5b302e362c302e393039315d2c5b302e36312c302e393039315d2c5b302e36322c302e393135325d2c5b302e36332c302e393135325d2c5b302e36342c302e393135325d2c5b302e36352c302e393237335d2c5b302e36362c302e393237335d2c5b302e36372c302e393237335d2c5b302e36382c302e393237335d2c5b302e36392c302e393237335d2c5b302e372c302e393237335d2c5b302e37312c302e393333335d2c5b302e37322c302e393333335d2c5b302e37332c302e393339345d2c5b302e37342c302e393435355d2c5b302e37352c302e393435355d2c5b302e37362c302e393435355d2c5b302e37372c302e393531355d2c5b302e37382c302e393531355d2c5b302e37392c302e393531355d2c5b302e382c302e393531355d2c5b302e38312c302e393633365d2c5b302e38322c302e393633365d2c5b302e38332c302e393633365d2c5b302e38342c302e393639375d2c5b302e38352c302e393735385d2c5b302e38362c302e393735385d2c5b302e38372c302e393735385d2c5b302e38382c302e393831385d2c5b302e38392c302e393933395d2c5b302e392c302e393933395d2c5b302e39312c312e305d2c5b302e39322c312e305d2c5b302e39332c312e305d2c5b302e39342c312e305d2c5b302e39352c312e305d2c5b302e39362c312e305d2c5b302e39372c312e305d2c5b302e39382c312e305d2c5b302e39392c312e305d2c5b312e302c312e305d5d2c22707265636973696f6e5f726563616c6c223a5b5b302e30312c312e305d2c5b302e30322c312e305d2c5b302e30332c312e305d2c5b302e30342c312e305d2c5b302e30352c312e305d2c5b302e30362c312e305d2c5b302e30372c302e383537315d2c5b302e30382c302e3837355d2c5b302e30392c302e383832345d2c5b302e312c302e38355d2c5b302e31312c302e383633365d2c5b302e31322c302e383333335d2c5b302e31332c302e383134385d2c5b302e31342c302e383237365d2c5b302e31352c302e383333335d2c5b302e31362c302e383138325d2c5b302e31372c302e383238365d2c5b302e31382c302e383333335d2c5b302e31392c302e383432315d2c5b302e322c302e383436325d2c5b302e32312c302e383533375d2c5b302e32322c302e383630355d2c5b302e32332c302e383434345d2c5b302e32342c302e383333335d2c5b302e32352c302e38345d2c5b302e32362c302e383236395d2c5b302e32372c302e383333335d2c5b302e32382c302e383234365d2c5b302e32392c302e383237365d2c5b302e332c302e373639325d2c5b302e33312c302e373533365d2c5b302e33322c302e373537315d2c5b302e33332c302e373633395d2c5b302e33342c302e37365d2c5b302e33352c302e373633325d2c5b302e33362c302e373430375d2c5b302e33372c302e3734375d2c5b302e33382c302e373431325d2c5b302e33392c302e373338365d2c5b302e342c302e373431365d2c5b302e34312c302e373437335d2c5b302e34322c302e373532375d2c5b302e34332c302e373535335d2c5b302e34342c302e373434395d2c5b302e34352c302e373432365d2c5b302e34362c302e373435315d2c5b302e34372c302e373335385d2c5b302e34382c302e373333395d2c5b302e34392c302e373239375d2c5b302e352c302e373238315d2c5b302e35312c302e373230335d2c5b302e35322c302e373232375d2c5b302e35332c302e373135345d2c5b302e35342c302e373038375d2c5b302e35352c302e373130395d2c5b302e35362c302e373039395d2c5b302e35372c302e373134335d2c5b302e35382c302e373136345d2c5b302e35392c302e3730355d2c5b302e362c302e373037315d2c5b302e36312c302e373036335d2c5b302e36322c302e363931335d2c5b302e36332c302e363838375d2c5b302e36342c302e363932385d2c5b302e36352c302e363932335d2c5b302e36362c302e3637375d2c5b302e36372c302e3638315d2c5b302e36382c302e363638365d2c5b302e36392c302e363730365d2c5b302e372c302e363734345d2c5b302e37312c302e363738325d2c5b302e37322c302e36385d2c5b302e37332c302e3637365d2c5b302e37342c302e363732315d2c5b302e37352c302e363730335d2c5b302e37362c302e363536325d2c5b302e37372c302e363533315d2c5b302e37382c302e363534385d2c5b302e37392c302e363531375d2c5b302e382c302e363235365d2c5b302e38312c302e363137355d2c5b302e38322c302e363132365d2c5b302e38332c302e363038395d2c5b302e38342c302e353939315d2c5b302e38352c302e353934395d2c5b302e38362c302e353936365d2c5b302e38372c302e353837385d2c5b302e38382c302e353535315d2c5b302e38392c302e353534375d2c5b302e392c302e3533365d2c5b302e39312c302e353131395d2c5b302e39322c302e353031375d2c5b302e39332c302e343832385d2c5b302e39342c302e343735365d2c5b302e39352c302e343635395d2c5b302e39362c302e343535365d2c5b302e39372c302e343437325d2c5b302e39382c302e343431345d2c5b302e39392c302e343339375d2c5b312e302c302e343336355d5d2c2263616c6962726174696f6e223a5b5b302e30373037333730343535333736383033382c302e315d2c5b302e31323732333938383936353135333639332c302e3137355d2c5b302e313933393337303334393034393536382c302e3132355d2c5b302e323630373039353439313134313038312c302e31355d2c5b302e33343330333032333336383132303139352c302e3332355d2c5b302e34323532373737343739353838393835362c302e35355d2c5b302e353236313135313835303232333534312c302e3532355d2c5b302e363231363230343133363631303033312c302e375d2c5b302e373332393331393930393231343937332c302e3632355d2c5b302e383530323738363933343337353736332c302e38355d5d2c227468726573686f6c6473223a5b7b227468726573686f6c64223a302e312c22666c6167676564223a302e393037352c2273656e7369746976697479223a302e393735373537353735373537353735372c227370656369666963697479223a302e31343034323535333139313438393336332c22707265636973696f6e223a302e34343335323631373037393838393830362c226163637572616379223a302e3438357d2c7b227468726573686f6c64223a302e322c22666c6167676564223a302e3734352c2273656e7369746976697479223a302e393135313531353135313531353135322c227370656369666963697479223a302e33373434363830383531303633383239362c22707265636973696f6e223a302e353036373131343039333935393733312c226163637572616379223a302e353937357d2c7b227468726573686f6c64223a302e3337342c22666c6167676564223a302e353032352c2273656e7369746976697479223a302e3739333933393339333933393339342c227370656369666963697479223a302e373032313237363539353734343638312c22707265636973696f6e223a302e363531373431323933353332333338332c226163637572616379223a302e37347d2c7b227468726573686f6c64223a302e33382c22666c6167676564223a302e352c2273656e7369746976697479223a302e373837383738373837383738373837382c227370656369666963697479223a302e373032313237363539353734343638312c22707265636973696f6e223a302e36352c226163637572616379223a302e373337357d2c7b227468726573686f6c64223a302e352c22666c6167676564223a302e333737352c2273656e7369746976697479223a302e363330333033303330333033303330332c227370656369666963697479223a302e382c22707265636973696f6e223a302e363838373431373231383534333034362c226163637572616379223a302e37337d2c7b227468726573686f6c64223a302e36312c22666c6167676564223a302e3235352c2273656e7369746976697479223a302e34363036303630363036303630363036332c227370656369666963697479223a302e383839333631373032313237363539352c22707265636973696f6e223a302e373435303938303339323135363836332c226163637572616379223a302e373132357d2c7b227468726573686f6c64223a302e37382c22666c6167676564223a302e313037352c2273656e7369746976697479223a302e32323432343234323432343234323432342c227370656369666963697479223a302e393734343638303835313036333832392c22707265636973696f6e223a302e383630343635313136323739303639372c226163637572616379223a302e3636357d2c7b227468726573686f6c64223a302e38342c22666c6167676564223a302e3035352c2273656e7369746976697479223a302e31313531353135313531353135313531362c227370656369666963697479223a302e393837323334303432353533313931352c22707265636973696f6e223a302e383633363336333633363336333633362c226163637572616379223a302e363237357d2c7b227468726573686f6c64223a302e39332c22666c6167676564223a302e30312c2273656e7369746976697479223a302e3032343234323432343234323432343234322c227370656369666963697479223a312e302c22707265636973696f6e223a312e302c226163637572616379223a302e353937357d5d2c2267726f757073223a5b7b226e616d65223a2261676520313820746f203434222c22726f7773223a3132362c226f7574636f6d655f72617465223a302e32313432383537313432383537313432372c226d65616e5f70726f626162696c697479223a302e32303336333536303430333230393335382c226175726f63223a302e373039333135333735393832303432382c226f7065726174696e67223a7b227468726573686f6c64223a302e3337342c22666c6167676564223a302e313334393230363334393230363334392c2273656e7369746976697479223a302e33373033373033373033373033373033352c227370656369666963697479223a302e393239323932393239323932393239332c22707265636973696f6e223a302e353838323335323934313137363437312c226163637572616379223a302e383039353233383039353233383039357d7d2c7b226e616d65223a2261676520343520746f203534222c22726f7773223a35332c226f7574636f6d655f72617465223a302e333031383836373932343532383330322c226d65616e5f70726f626162696c697479223a302e333331323738313836333631373434372c226175726f63223a302e373533333738333738333738333738342c226f7065726174696e67223a7b227468726573686f6c64223a302e3337342c22666c6167676564223a302e333031383836373932343532383330322c2273656e7369746976697479223a302e353632352c227370656369666963697479223a302e383130383130383130383130383130392c22707265636973696f6e223a302e353632352c226163637572616379223a302e373335383439303536363033373733357d7d2c7b226e616d65223a2261676520353520746f203634222c22726f7773223a36342c226f7574636f6d655f72617465223a302e33343337352c226d65616e5f70726f626162696c697479223a302e343134383135343638323737303833372c226175726f63223a302e373333323235313038323235313038322c226f7065726174696e67223a7b227468726573686f6c64223a302e3337342c22666c6167676564223a302e3534363837352c2273656e7369746976697479223a302e383138313831383138313831383138322c227370656369666963697479223a302e353935323338303935323338303935322c22707265636973696f6e223a302e353134323835373134323835373134322c226163637572616379223a302e3637313837357d7d2c7b226e616d65223a2261676520363520746f203734222c22726f7773223a35372c226f7574636f6d655f72617465223a302e3534333835393634393132323830372c226d65616e5f70726f626162696c697479223a302e353239353338333237393236303833362c226175726f63223a302e373037383136333737313731323135382c226f7065726174696e67223a7b227468726573686f6c64223a302e3337342c22666c6167676564223a302e373534333835393634393132323830372c2273656e7369746976697479223a302e393033323235383036343531363132392c227370656369666963697479223a302e343233303736393233303736393233312c22707265636973696f6e223a302e363531313632373930363937363734352c226163637572616379223a302e363834323130353236333135373839357d7d2c7b226e616d65223a2261676520373520616e64206f766572222c22726f7773223a3130302c226f7574636f6d655f72617465223a302e36392c226d65616e5f70726f626162696c697479223a302e363631323734303637303838393631362c226175726f63223a302e363631393931353834383532373334392c226f7065726174696e67223a7b227468726573686f6c64223a302e3337342c22666c6167676564223a302e392c2273656e7369746976697479223a302e393536353231373339313330343334382c227370656369666963697479223a302e32323538303634353136313239303332322c22707265636973696f6e223a302e373333333333333333333333333333332c226163637572616379223a302e37337d7d2c7b226e616d65223a227365782046222c22726f7773223a3139342c226f7574636f6d655f72617465223a302e3432323638303431323337313133342c226d65616e5f70726f626162696c697479223a302e343236303734383737303833363835362c226175726f63223a302e373932393030363936383634313131342c226f7065726174696e67223a7b227468726573686f6c64223a302e3337342c22666c6167676564223a302e353135343633393137353235373733312c2273656e7369746976697479223a302e383137303733313730373331373037332c227370656369666963697479223a302e373035333537313432383537313432392c22707265636973696f6e223a302e36372c226163637572616379223a302e373532353737333139353837363238397d7d2c7b226e616d65223a22736578204d222c22726f7773223a3230362c226f7574636f6d655f72617465223a302e343032393132363231333539323233332c226d65616e5f70726f626162696c697479223a302e34303439333438373936313834333436362c226175726f63223a302e373934363930393538393537373832332c226f7065726174696e67223a7b227468726573686f6c64223a302e3337342c22666c6167676564223a302e34393032393132363231333539323233332c2273656e7369746976697479223a302e373731303834333337333439333937362c227370656369666963697479223a302e363939313836393931383639393138372c22707265636973696f6e223a302e363333363633333636333336363333372c226163637572616379223a302e373238313535333339383035383235337d7d5d7d2c22626173656c696e655f6175726f63223a302e373933343233353937363738393136382c22626173656c696e655f6272696572223a302e31383039303731323836363534383630332c226c6561726e696e675f637572766573223a7b22747261696e696e67223a5b302e353236353736323830353933383732312c302e353037383835393932353237303038312c302e353039313933363538383238373335342c302e353037363835323434303833343034352c302e353036313230313435333230383932332c302e343933373531363435303838313935382c302e34393836343831333638353431373137352c302e343739343732333039333530393637342c302e343834383632353935373936353835312c302e343732383134363139353431313638322c302e34373330383732353131383633373038352c302e343634373833313931363830393038322c302e343632333239383934333034323735352c302e343530303238333839363932333036352c302e34363439353335373135353739393836365d2c2276616c69646174696f6e223a5b302e353334343230313932323431363638372c302e353334333737303338343738383531332c302e353334333939303932313937343138322c302e353334343635333132393537373633372c302e353334373435393331363235333636322c302e353335313635373237313338353139332c302e3533363232343930313637363137382c302e353337363835393930333333353537312c302e353339333332343439343336313837372c302e353431303836313936383939343134312c302e353433333232353033353636373431392c302e353436303634333736383331303534372c302e353438353732373738373031373832322c302e353532313739393332353934323939332c302e353536313735323331393333353933385d7d2c22706f727472616974223a7b22686973746f6772616d73223a5b7b2266656174757265223a22616765222c22636f756e7473223a5b33322c32392c31372c32382c32302c33312c32322c33342c33302c32362c33312c32392c33352c33365d2c226564676573223a5b32302e302c32352e302c33302e302c33352e302c34302e302c34352e302c35302e302c35352e302c36302e302c36352e302c37302e302c37352e302c38302e302c38352e302c39302e305d2c226c6162656c73223a5b5d7d2c7b2266656174757265223a22736578222c22636f756e7473223a5b3139342c3230365d2c226564676573223a5b5d2c226c6162656c73223a5b2246222c224d225d7d2c7b2266656174757265223a227072657373757265222c22636f756e7473223a5b302c31332c32362c35332c38312c37362c34392c33342c31345d2c226564676573223a5b38302e302c39302e302c3130302e302c3131302e302c3132302e302c3133302e302c3134302e302c3135302e302c3136302e302c3137302e305d2c226c6162656c73223a5b5d7d2c7b2266656174757265223a22736d6f6b6572222c22636f756e7473223a5b3130362c3130302c38372c3130375d2c226564676573223a5b5d2c226c6162656c73223a5b2263757272656e74222c22666f726d6572222c226e65766572222c22556e6b6e6f776e225d7d2c7b2266656174757265223a226772616465222c22636f756e7473223a5b3133332c3132382c3133395d2c226564676573223a5b5d2c226c6162656c73223a5b2231222c2232222c2233225d7d5d2c22636f7272656c61746564223a5b22616765222c22736578222c227072657373757265222c22286f7574636f6d6529225d2c22636f7272656c6174696f6e73223a5b5b312e302c2d302e30322c2d302e30312c302e33385d2c5b2d302e30322c312e302c302e30352c2d302e30325d2c5b2d302e30312c302e30352c312e302c302e32395d2c5b302e33382c2d302e30322c302e32392c312e305d5d2c2270617463686573223a5b7b2278223a2d302e3532352c2279223a2d312e3932372c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a2d302e3132352c2279223a2d312e3839342c22726f7773223a31302c226f7574636f6d655f72617465223a302e307d2c7b2278223a2d302e3832392c2279223a2d312e3335392c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a2d302e3334322c2279223a2d312e3630392c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a2d302e3433392c2279223a2d312e32322c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a2d312e3133332c2279223a2d302e3736322c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d312e3038322c2279223a2d302e34352c22726f7773223a31302c226f7574636f6d655f72617465223a302e347d2c7b2278223a2d302e3532362c2279223a2d312e3031382c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a2d302e3734392c2279223a2d302e3539322c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d302e3430312c2279223a2d302e36342c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a2d312e36362c2279223a302e3233382c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a2d312e3238312c2279223a302e3037342c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a2d312e38312c2279223a302e36382c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a2d312e3334332c2279223a302e3633382c22726f7773223a31302c226f7574636f6d655f72617465223a302e397d2c7b2278223a2d312e3435332c2279223a302e3931392c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a2d312e3038382c2279223a302e3035362c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a2d302e3634392c2279223a2d302e3034342c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a2d312e3030392c2279223a302e3436382c22726f7773223a31302c226f7574636f6d655f72617465223a302e387d2c7b2278223a2d312e3039312c2279223a302e3931392c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a2d302e3330392c2279223a312e3330332c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a302e3738362c2279223a2d312e3337312c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a312e3033392c2279223a2d302e3638332c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a312e3336362c2279223a2d302e3930342c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a312e3634342c2279223a2d302e3839312c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a312e3936332c2279223a2d302e38322c22726f7773223a31302c226f7574636f6d655f72617465223a302e327d2c7b2278223a302e3432372c2279223a302e3038352c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a302e3830312c2279223a2d302e3031382c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a302e3939322c2279223a302e3035342c22726f7773223a31302c226f7574636f6d655f72617465223a302e317d2c7b2278223a312e3139312c2279223a2d302e30382c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a312e3538392c2279223a2d302e3136362c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a302e3331382c2279223a302e3831362c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a302e3537312c2279223a302e37392c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a302e3732312c2279223a302e3733372c22726f7773223a31302c226f7574636f6d655f72617465223a302e337d2c7b2278223a302e3930392c2279223a302e3630362c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a312e32312c2279223a302e3731392c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a302e3232342c2279223a312e3239342c22726f7773223a31302c226f7574636f6d655f72617465223a302e367d2c7b2278223a302e3233322c2279223a312e3634322c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a302e3630342c2279223a312e3139372c22726f7773223a31302c226f7574636f6d655f72617465223a302e357d2c7b2278223a302e3437312c2279223a312e3638362c22726f7773223a31302c226f7574636f6d655f72617465223a302e377d2c7b2278223a302e3738372c2279223a312e3532372c22726f7773223a31302c226f7574636f6d655f72617465223a312e307d5d2c226578706c61696e65645f76617269616e6365223a5b302e3234332c302e3233325d7d2c226e6574776f726b223a5b7b226e616d65223a226665617475726573222c226b696e64223a22496e707574222c227769647468223a31322c22706172616d6574657273223a302c22736f7572636573223a5b5d7d2c7b226e616d65223a22636f6e646974696f6e5f31222c226b696e64223a2244656e7365222c227769647468223a34352c22706172616d6574657273223a3538352c22736f7572636573223a5b226665617475726573225d7d2c7b226e616d65223a22636f6e646974696f6e5f32222c226b696e64223a2244656e7365222c227769647468223a34352c22706172616d6574657273223a3538352c22736f7572636573223a5b226665617475726573225d7d2c7b226e616d65223a22636f6e646974696f6e5f33222c226b696e64223a2244656e7365222c227769647468223a34352c22706172616d6574657273223a3538352c22736f7572636573223a5b226665617475726573225d7d2c7b226e616d65223a22616c6c5f6f66222c226b696e64223a224d696e696d756d222c227769647468223a34352c22706172616d6574657273223a302c22736f7572636573223a5b22636f6e646974696f6e5f31222c22636f6e646974696f6e5f32222c22636f6e646974696f6e5f33225d7d2c7b226e616d65223a2272616d7073222c226b696e64223a22496e707574222c227769647468223a31322c22706172616d6574657273223a302c22736f7572636573223a5b5d7d2c7b226e616d65223a2272756c655f686f6c6473222c226b696e64223a2252654c55222c227769647468223a34352c22706172616d6574657273223a302c22736f7572636573223a5b22616c6c5f6f66225d7d2c7b226e616d65223a2268696464656e222c226b696e64223a2244656e73652c2072656c75222c227769647468223a3132382c22706172616d6574657273223a313636342c22736f7572636573223a5b226665617475726573225d7d2c7b226e616d65223a2272656772657373696f6e222c226b696e64223a2244656e7365222c227769647468223a312c22706172616d6574657273223a31332c22736f7572636573223a5b226665617475726573225d7d2c7b226e616d65223a226e6574776f726b73222c226b696e64223a2244656e7365222c227769647468223a312c22706172616d6574657273223a3132392c22736f7572636573223a5b2268696464656e225d7d2c7b226e616d65223a2272756c6573222c226b696e64223a2244656e7365222c227769647468223a312c22706172616d6574657273223a34362c22736f7572636573223a5b2272756c655f686f6c6473225d7d2c7b226e616d65223a2262656e6473222c226b696e64223a2244656e7365222c227769647468223a312c22706172616d6574657273223a31332c22736f7572636573223a5b2272616d7073225d7d2c7b226e616d65223a226c6f675f6f646473222c226b696e64223a22416464222c227769647468223a312c22706172616d6574657273223a302c22736f7572636573223a5b2272656772657373696f6e222c226e6574776f726b73222c2272756c6573222c2262656e6473225d7d2c7b226e616d65223a2270726f626162696c697479222c226b696e64223a2241637469766174696f6e2c207369676d6f6964222c227769647468223a312c22706172616d6574657273223a302c22736f7572636573223a5b226c6f675f6f646473225d7d5d2c22726563697065223a22746172676574203d205c226576656e745c225c6e706f736974697665203d205b5c22315c225d5c6e6e65676174697665203d205b5c22305c225d5c6e69645f636f6c756d6e203d205c2270617469656e745f69645c225c6e686f6c646f7574203d20302e305c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c226167655c225c6e6b696e64203d205c226e756d6265725c225c6e6d696e696d756d203d20305c6e6d6178696d756d203d203337302e305c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c227365785c225c6e6b696e64203d205c2263617465676f72795c225c6e76616c756573203d205b5c22465c222c205c224d5c225d5c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c2270726573737572655c225c6e6b696e64203d205c226e756d6265725c225c6e6d696e696d756d203d20392e365c6e6d6178696d756d203d203438302e305c6e7265717569726564203d2066616c73655c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c22736d6f6b65725c225c6e6b696e64203d205c2263617465676f72795c225c6e76616c756573203d205b5c2263757272656e745c222c205c22666f726d65725c222c205c226e657665725c222c205c22556e6b6e6f776e5c225d5c6e5c6e5b5b66656174757265735d5d5c6e6e616d65203d205c2267726164655c225c6e6b696e64203d205c2263617465676f72795c225c6e76616c756573203d205b5c22315c222c205c22325c222c205c22335c225d5c6e227d7d	\\x504b030414000000000000002100fb75a27940000000400000000d0000006d657461646174612e6a736f6e7b226b657261735f76657273696f6e223a2022332e31362e30222c2022646174655f7361766564223a2022323032372d30312d30324031363a33343a3530227d504b030414000000000000002100e9a981ab322b0000322b00000b000000636f6e6669672e6a736f6e7b226d6f64756c65223a20226b657261732e7372632e6d6f64656c732e66756e6374696f6e616c222c2022636c6173735f6e616d65223a202246756e6374696f6e616c222c2022636f6e666967223a207b226e616d65223a202266756e6374696f6e616c5f36222c2022747261696e61626c65223a20747275652c20226c6179657273223a205b7b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a2022496e7075744c61796572222c2022636f6e666967223a207b2262617463685f7368617065223a205b6e756c6c2c2031325d2c20226474797065223a2022666c6f61743332222c2022737061727365223a2066616c73652c2022726167676564223a2066616c73652c20226e616d65223a20226665617475726573222c20226f7074696f6e616c223a2066616c73657d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226e616d65223a20226665617475726573222c2022696e626f756e645f6e6f646573223a205b5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202244656e7365222c2022636f6e666967223a207b226e616d65223a2022636f6e646974696f6e5f31222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022756e697473223a2034352c202261637469766174696f6e223a20226c696e656172222c20227573655f62696173223a20747275652c20226b65726e656c5f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022626961735f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c20226b65726e656c5f726567756c6172697a6572223a206e756c6c2c2022626961735f726567756c6172697a6572223a206e756c6c2c20226b65726e656c5f636f6e73747261696e74223a206e756c6c2c2022626961735f636f6e73747261696e74223a206e756c6c2c20227175616e74697a6174696f6e5f636f6e666967223a206e756c6c7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b6e756c6c2c2031325d7d2c20226e616d65223a2022636f6e646974696f6e5f31222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2031325d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226665617475726573222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202244656e7365222c2022636f6e666967223a207b226e616d65223a2022636f6e646974696f6e5f32222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303232363138363934373430387d2c2022756e697473223a2034352c202261637469766174696f6e223a20226c696e656172222c20227573655f62696173223a20747275652c20226b65726e656c5f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022626961735f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c20226b65726e656c5f726567756c6172697a6572223a206e756c6c2c2022626961735f726567756c6172697a6572223a206e756c6c2c20226b65726e656c5f636f6e73747261696e74223a206e756c6c2c2022626961735f636f6e73747261696e74223a206e756c6c2c20227175616e74697a6174696f6e5f636f6e666967223a206e756c6c7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b6e756c6c2c2031325d7d2c20226e616d65223a2022636f6e646974696f6e5f32222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2031325d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226665617475726573222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202244656e7365222c2022636f6e666967223a207b226e616d65223a2022636f6e646974696f6e5f33222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303232363138363934373430387d2c2022756e697473223a2034352c202261637469766174696f6e223a20226c696e656172222c20227573655f62696173223a20747275652c20226b65726e656c5f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022626961735f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c20226b65726e656c5f726567756c6172697a6572223a206e756c6c2c2022626961735f726567756c6172697a6572223a206e756c6c2c20226b65726e656c5f636f6e73747261696e74223a206e756c6c2c2022626961735f636f6e73747261696e74223a206e756c6c2c20227175616e74697a6174696f6e5f636f6e666967223a206e756c6c7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b6e756c6c2c2031325d7d2c20226e616d65223a2022636f6e646974696f6e5f33222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2031325d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226665617475726573222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a20224d696e696d756d222c2022636f6e666967223a207b226e616d65223a2022616c6c5f6f66222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303232363138363934373430387d7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b5b6e756c6c2c2034355d2c205b6e756c6c2c2034355d2c205b6e756c6c2c2034355d5d7d2c20226e616d65223a2022616c6c5f6f66222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b5b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2034355d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b22636f6e646974696f6e5f31222c20302c20305d7d7d2c207b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2034355d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b22636f6e646974696f6e5f32222c20302c20305d7d7d2c207b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2034355d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b22636f6e646974696f6e5f33222c20302c20305d7d7d5d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202244656e7365222c2022636f6e666967223a207b226e616d65223a202268696464656e222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303232363138363934373430387d2c2022756e697473223a203132382c202261637469766174696f6e223a202272656c75222c20227573655f62696173223a20747275652c20226b65726e656c5f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022626961735f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c20226b65726e656c5f726567756c6172697a6572223a206e756c6c2c2022626961735f726567756c6172697a6572223a206e756c6c2c20226b65726e656c5f636f6e73747261696e74223a206e756c6c2c2022626961735f636f6e73747261696e74223a206e756c6c2c20227175616e74697a6174696f6e5f636f6e666967223a206e756c6c7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b6e756c6c2c2031325d7d2c20226e616d65223a202268696464656e222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2031325d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226665617475726573222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202252654c55222c2022636f6e666967223a207b226e616d65223a202272756c655f686f6c6473222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303232363138363934373430387d2c20226d61785f76616c7565223a20312e302c20226e656761746976655f736c6f7065223a20302e302c20227468726573686f6c64223a20302e307d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226e616d65223a202272756c655f686f6c6473222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2034355d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b22616c6c5f6f66222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a2022496e7075744c61796572222c2022636f6e666967223a207b2262617463685f7368617065223a205b6e756c6c2c2031325d2c20226474797065223a2022666c6f61743332222c2022737061727365223a2066616c73652c2022726167676564223a2066616c73652c20226e616d65223a202272616d7073222c20226f7074696f6e616c223a2066616c73657d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226e616d65223a202272616d7073222c2022696e626f756e645f6e6f646573223a205b5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202244656e7365222c2022636f6e666967223a207b226e616d65223a202272656772657373696f6e222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303232363138363934373430387d2c2022756e697473223a20312c202261637469766174696f6e223a20226c696e656172222c20227573655f62696173223a20747275652c20226b65726e656c5f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022626961735f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c20226b65726e656c5f726567756c6172697a6572223a206e756c6c2c2022626961735f726567756c6172697a6572223a206e756c6c2c20226b65726e656c5f636f6e73747261696e74223a206e756c6c2c2022626961735f636f6e73747261696e74223a206e756c6c2c20227175616e74697a6174696f6e5f636f6e666967223a206e756c6c7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b6e756c6c2c2031325d7d2c20226e616d65223a202272656772657373696f6e222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2031325d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226665617475726573222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202244656e7365222c2022636f6e666967223a207b226e616d65223a20226e6574776f726b73222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303232363138363934373430387d2c2022756e697473223a20312c202261637469766174696f6e223a20226c696e656172222c20227573655f62696173223a20747275652c20226b65726e656c5f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022626961735f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c20226b65726e656c5f726567756c6172697a6572223a206e756c6c2c2022626961735f726567756c6172697a6572223a206e756c6c2c20226b65726e656c5f636f6e73747261696e74223a206e756c6c2c2022626961735f636f6e73747261696e74223a206e756c6c2c20227175616e74697a6174696f6e5f636f6e666967223a206e756c6c7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b6e756c6c2c203132385d7d2c20226e616d65223a20226e6574776f726b73222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c203132385d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b2268696464656e222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202244656e7365222c2022636f6e666967223a207b226e616d65223a202272756c6573222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303232363138363934373430387d2c2022756e697473223a20312c202261637469766174696f6e223a20226c696e656172222c20227573655f62696173223a20747275652c20226b65726e656c5f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022626961735f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c20226b65726e656c5f726567756c6172697a6572223a206e756c6c2c2022626961735f726567756c6172697a6572223a206e756c6c2c20226b65726e656c5f636f6e73747261696e74223a206e756c6c2c2022626961735f636f6e73747261696e74223a206e756c6c2c20227175616e74697a6174696f6e5f636f6e666967223a206e756c6c7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b6e756c6c2c2034355d7d2c20226e616d65223a202272756c6573222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2034355d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b2272756c655f686f6c6473222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202244656e7365222c2022636f6e666967223a207b226e616d65223a202262656e6473222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303232363138363934373430387d2c2022756e697473223a20312c202261637469766174696f6e223a20226c696e656172222c20227573655f62696173223a20747275652c20226b65726e656c5f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c2022626961735f696e697469616c697a6572223a207b226d6f64756c65223a20226b657261732e696e697469616c697a657273222c2022636c6173735f6e616d65223a20225a65726f73222c2022636f6e666967223a207b7d2c2022726567697374657265645f6e616d65223a206e756c6c7d2c20226b65726e656c5f726567756c6172697a6572223a206e756c6c2c2022626961735f726567756c6172697a6572223a206e756c6c2c20226b65726e656c5f636f6e73747261696e74223a206e756c6c2c2022626961735f636f6e73747261696e74223a206e756c6c2c20227175616e74697a6174696f6e5f636f6e666967223a206e756c6c7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b6e756c6c2c2031325d7d2c20226e616d65223a202262656e6473222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c2031325d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b2272616d7073222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a2022416464222c2022636f6e666967223a207b226e616d65223a20226c6f675f6f646473222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303232363138363934373430387d7d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a205b5b6e756c6c2c20315d2c205b6e756c6c2c20315d2c205b6e756c6c2c20315d2c205b6e756c6c2c20315d5d7d2c20226e616d65223a20226c6f675f6f646473222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b5b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c20315d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b2272656772657373696f6e222c20302c20305d7d7d2c207b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c20315d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226e6574776f726b73222c20302c20305d7d7d2c207b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c20315d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b2272756c6573222c20302c20305d7d7d2c207b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c20315d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b2262656e6473222c20302c20305d7d7d5d5d2c20226b7761726773223a207b7d7d5d7d2c207b226d6f64756c65223a20226b657261732e6c6179657273222c2022636c6173735f6e616d65223a202241637469766174696f6e222c2022636f6e666967223a207b226e616d65223a202270726f626162696c697479222c2022747261696e61626c65223a20747275652c20226474797065223a207b226d6f64756c65223a20226b65726173222c2022636c6173735f6e616d65223a20224454797065506f6c696379222c2022636f6e666967223a207b226e616d65223a2022666c6f61743332227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20227368617265645f6f626a6563745f6964223a203134303232363138363934373430387d2c202261637469766174696f6e223a20227369676d6f6964227d2c2022726567697374657265645f6e616d65223a206e756c6c2c20226e616d65223a202270726f626162696c697479222c2022696e626f756e645f6e6f646573223a205b7b2261726773223a205b7b22636c6173735f6e616d65223a20225f5f6b657261735f74656e736f725f5f222c2022636f6e666967223a207b227368617065223a205b6e756c6c2c20315d2c20226474797065223a2022666c6f61743332222c20226b657261735f686973746f7279223a205b226c6f675f6f646473222c20302c20305d7d7d5d2c20226b7761726773223a207b7d7d5d7d5d2c2022696e7075745f6c6179657273223a205b5b226665617475726573222c20302c20305d2c205b2272616d7073222c20302c20305d5d2c20226f75747075745f6c6179657273223a205b2270726f626162696c697479222c20302c20305d7d2c2022726567697374657265645f6e616d65223a202246756e6374696f6e616c222c20226275696c645f636f6e666967223a207b22696e7075745f7368617065223a206e756c6c7d2c2022636f6d70696c655f636f6e666967223a207b7d7d504b03041400000000005984225e6289ddb938d5000038d50000100000006d6f64656c2e776569676874732e6835894844460d0a1a0a000000000008080004001000000000000000000000000000ffffffffffffffff38d5000000000000ffffffffffffffff0000000000000000600000000000000001000000000000008800000000000000a8020000000000000100010001000000180000000000000011001000000000008800000000000000a8020000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000e005000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001800000000000000c802000000000000000000000000000076617273000000006c6179657273000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000280700000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000880500000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f4401000200100000000000000088170000000000000100000000000000b017000000000000d019000000000000080000000000000020030000000000000100000000000000480300000000000068050000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000480300000000000068050000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000c00000088070000000000000100000047434f4c01000000001000000000000001000000000000000c0000000000000066756e6374696f6e616c5f360000000002000000000000000800000000000000666561747572657303000000000000000b00000000000000636f6e646974696f6e5f31000000000004000000000000000b00000000000000636f6e646974696f6e5f32000000000005000000000000000b00000000000000636f6e646974696f6e5f33000000000006000000000000000600000000000000616c6c5f6f6600000700000000000000060000000000000068696464656e000008000000000000000a0000000000000072756c655f686f6c64730000000000000900000000000000050000000000000072616d70730000000a000000000000000a0000000000000072656772657373696f6e0000000000000b0000000000000008000000000000006e6574776f726b730c00000000000000050000000000000072756c65730000000d00000000000000050000000000000062656e64730000000e0000000000000008000000000000006c6f675f6f6464730f000000000000000b0000000000000070726f626162696c69747900000000000000000000000000500e000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010001000100000018000000000000001100100000000000b017000000000000d0190000000000005452454500000200ffffffffffffffffffffffffffffffff0000000000000000081d00000000000058000000000000004c9b00000000000040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004845415000000000b00000000000000090000000000000009c9a00000000000001000300010000001800000000000000100010000000000074a0000000000000600000000000000001000100010000001800000000000000110010000000000070a400000000000090a60000000000000000000000000000010001000100000018000000000000001100100000000000701a000000000000901c0000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000001021000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000b01c00000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f4401000700800000000000000010ce000000000000010000000000000038ce00000000000058d00000000000007800000000000000e8c6000000000000010000000000000010c700000000000030c90000000000001800000000000000b8220000000000000100000000000000e022000000000000002500000000000020000000000000006c3600000000000001000000000000009436000000000000b4380000000000002800000000000000204a0000000000000100000000000000484a000000000000684c0000000000003800000000000000fc640000000000000100000000000000246500000000000044670000000000005800000000000000dc9700000000000001000000000000000498000000000000249a00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000582200000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000b82000000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000501e0000000000000100000000000000781e0000000000009820000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000781e00000000000098200000000000000c0040000000000001000500140008006e616d6500000000190101001000000010000000010000000000080000000000010000000000000008000000880700000000000002000000010001000100000018000000000000001100100000000000e02200000000000000250000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000003828000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000202500000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000802900000000000060000000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000006033000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001800000000000000e02700000000000000000000000000003000000000000000310000000000000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f4401000100080000000000000078250000000000000100000000000000a025000000000000c027000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000a025000000000000c0270000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000b00000088070000000000000300000001000500010000000001000000000000010028000000000001020100000000000c000000000000002d000000000000000c000000000000002d00000000000000030018000100000011201f000400000000002000170800177f000000000000000500080001000000020202010000000008001800000000000301f02a000000000000700800000000000000000000000000007800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000804500000000000080c50000000000008045000000000000000000000000000080c5000000000000000000000000000080c5000080450000000000000000000080c500008045000080c5000000000000804500000000000000000000000000008045000080c50000000000000000000080c500000000000080450000000000000000000080c50000000000008045000080c5000080c50000000000000000000080450000000000008045000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080c500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000804500000000000080c5000000000000804500000000000080c5000000000000000000008045000080c5000000000000000000008045000080c500000000000000000000000000008045000000000000000000000000000080c50000000000000000000080450000804500000000000080c500000000000080c50000000000000000000080c500000000000000000000000000000000000000000000000000000000000000000000000000008045000000000000000000000000000000000000000000000000000000000000000000000000000080450000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080c500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080c50000000000000000000000000000000000000000000000000000804500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080450000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000804500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080c500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080c500000000534e4f44010002000800000000000000e0290000000000000000000000000000000000000000000000000000000000001000000000000000a83400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001000500010000000001000000000000010018000000000001010100000000002d000000000000002d00000000000000030018000100000011201f000400000000002000170800177f000000000000000500080001000000020202010000000008001800000000000301b835000000000000b4000000000000000000000000000000880000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007d5852c50e9795425ea81dc4c698ac455ecc9d45329fc2c500f0ffc456c436447d80524400f0ffc47ee49d4532a7c2457d6852458db0ec45645190c59420b8c47d80524494da79456e24b84478f78345858e5f45000800450008004578ef83c57d4052c48da8ecc5c690acc578f783456e24b8440e9793c294da7945d10d4dc50008004566f2aa457edc9dc57d4052c46e04b8c47d6852450008004500f0ffc45ecc9d4500f0ffc466eaaac50008004536240fc50100010001000000180000000000000011001000000000009436000000000000b4380000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000ec3b000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000d43800000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000343d00000000000060000000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000001447000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001800000000000000943b00000000000000000000000000003000000000000000310000000000000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f440100010008000000000000002c3900000000000001000000000000005439000000000000743b0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000011001000000000005439000000000000743b0000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000b00000088070000000000000400000001000500010000000001000000000000010028000000000001020100000000000c000000000000002d000000000000000c000000000000002d00000000000000030018000100000011201f000400000000002000170800177f000000000000000500080001000000020202010000000008001800000000000301a43e0000000000007008000000000000000000000000000078000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080c50000804500000000000000000000000000000000000000000000000000000000000000000000000000000000000080c50000000000000000000000000000000000000000000000000000804500000000000080c5000000000000000000000000000000000000000000000000000000000000000000000000000080c5000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080c5000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080c50000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080c500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010002000800000000000000943d00000000000000000000000000000000000000000000000000000000000010000000000000005c4800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001000500010000000001000000000000010018000000000001010100000000002d000000000000002d00000000000000030018000100000011201f000400000000002000170800177f0000000000000005000800010000000202020100000000080018000000000003016c49000000000000b4000000000000000000000000000000880000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803f0000803f000800450000803f000800450000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803fc698ac45568436c40000803f000800450000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803fc698ac450000803f0000803f0000803f0000803f0000803f0000803f9440b84400080045c698ac450000803f0000803f0000803f0000803f0000803f0000803f0000803f010001000100000018000000000000001100100000000000484a000000000000684c0000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000a04f000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000884c00000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000e85000000000000060000000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000c85a000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001800000000000000484f00000000000000000000000000003000000000000000310000000000000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000e04c0000000000000100000000000000084d000000000000284f000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000084d000000000000284f0000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000b00000088070000000000000500000001000500010000000001000000000000010028000000000001020100000000000c000000000000002d000000000000000c000000000000002d00000000000000030018000100000011201f000400000000002000170800177f00000000000000050008000100000002020201000000000800180000000000030158520000000000007008000000000000000000000000000078000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080c500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f4401000200080000000000000048510000000000000000000000000000000000000000000000000000000000001000000000000000105c00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001000500010000000001000000000000010018000000000001010100000000002d000000000000002d00000000000000030018000100000011201f000400000000002000170800177f000000000000000500080001000000020202010000000008001800000000000301205d000000000000b4000000000000000000000000000000880000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f000800450000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f0000803f010001000100000018000000000000001100100000000000fc5d0000000000001c600000000000005452454500000100ffffffffffffffffffffffffffffffff000000000000000054630000000000000800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004845415000000000580000000000000010000000000000003c60000000000000000000000000000076617273000000000100000000000000480000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000100030001000000180000000000000010001000000000009c6400000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000fc6200000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f4401000100080000000000000094600000000000000100000000000000bc60000000000000dc62000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000bc60000000000000dc620000000000000c0040000000000001000500140008006e616d6500000000190101001000000010000000010000000000080000000000010000000000000006000000880700000000000006000000010001000100000018000000000000001100100000000000246500000000000044670000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000007c6a000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000646700000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000c46b00000000000060000000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000003485000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001800000000000000246a00000000000000000000000000003000000000000000310000000000000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000bc670000000000000100000000000000e467000000000000046a000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000e467000000000000046a0000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000600000088070000000000000700000001000500010000000001000000000000010028000000000001020100000000000c0000000000000080000000000000000c000000000000008000000000000000030018000100000011201f000400000000002000170800177f000000000000000500080001000000020202010000000008001800000000000301346d000000000000001800000000000000000000000000007800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000005378203e48bd87bca0152a3de82436bdc947d1bd30edbcbcb63385bd766fea3d2adb40be5590063eb7cc53bec05e0abc8042aaba8b7ee8bdc139323edcba3fbd246a24be362792bd691b44be8c6366bdecce0abdd0ce84bd7cc4603d50bea6bc009426bc8e84923de0af9b3b846e6bbd00e69c3b6c21413d401959bb42c1b73dd2e3f53d00dd29be7c926e3d4d9b0f3e02e016be619049be420ddb3da83459bd9de8343e1619d63d62c1e73d585f0fbd47fcbabd6d4e4b3e1f56343e52f4d73d3cc81a3def20463eb2b59b3ddb36393e663bb3bd1a8ae13d12b8813dedee33bee8b333bd801f5bbc4dbc3b3e2e5313bec0a1e93c748da4bd01cd513e0ea5963da606843db41ab5bda028593cd735343e442f213df5c5033ee9331f3e0229ef3d9a6cb9bd6ef7fd3df4ff723d5cad16bd29ccb3bd7228a93ddb521cbe5a1cbc3d95a5043e20ac66bc8c3741be72f744be1ce23e3d0ce8f6bd07ea343e78b5803c6f6bddbd7023bc3c141c073dd8fe0dbd88a535bd00779cbc784ce83cbe42b2bd0c85d3bd5d9b223e1a48da3db0e51abd9ebfe2bda38038bee76e09be88f78e3c45bc3a3e23fc0c3e7217903d60705d3cc7f1203e4d58073eb044b63c949a463d3257ae3dd014b83cb411763d882219bd801530befaaa22be3aeb913d32e4a63de4e8773df53d30bed0ef09be028020bee002d3bcdf842f3ea6aee73d1a681abea090a7bd4406483dcc2097bd2ce1603d3e4a9a3d1744353ec0973a3b5ab7bd3de102c4bd7c9005be1f3f22be74e8d0bd87f31c3e162ce13d8bed4abe002661bdb23f813d000b7c3b9616e23d5e59f83d5b91093e343902be88b5a8bd525e0ebe75d00b3eb67180bd4248c43da40359bdb03af7bcb37c15be40b368bbb46d06bdc56befbdf283b63d4942163e2a2d8d3d5c6c4e3d40e4483c91c431be500f0bbe803c1d3c0ee2a6bdc0e00ebdbe50a13d30e613bea0d2acbb9d58053e6aa59bbdc0b5bcbdd6dd8bbdf30d383e651a08be0f1a013e25b435be16d6fe3d56e32bbed369d3bde0b7c23b5d1b0f3ee2f1923d806983bbe3ea2cbe3d113f3e7b1cbdbdbb61463ef281c13d31530cbeec0d7b3d1ec6b93de16fe0bd4f464cbedc9c2cbdb5ff253e60a764bda8b183bc50c152beb8918dbda0662ebe5e4609be90b804be16b98a3dd872b1bc7ac738be7b77483e10ba08bcbe4551be3244e03d41c51bbea41252bd0c297b3d26ddecbd98ffefbc443f7d3d79350f3e32c3c8bdfc3ba3bdba5afb3d58fcc83c4d50213e2d83343e10aa0cbce66fee3d80145f3bdc73353da05d4cbcb9760c3e9036f1bc2d0d143e80a073bdacc41c3d324cc1bdbe32f53dedd7203e78a3a3bd8ab744be9352083e7c8199bdca1946be2285993d0c554abdd14135be9df513be893520be268dc53df844fa3cfc9b91bdd109003e5126443e71b31ebe84024c3d4a1ea6bde802bd3c7ac1863d58a680bdd36f1ebed0d0f0bcc8020abec261cb3d8d18353ee373443e9b0d40be46eceebd90e8abbc0bb5a9bd04c8753d10863dbdac1717bee8fe1dbe9dde2b3ea63edebd201dc1bbf124f3bd10fafc3c718a0a3ea61a843d5ea2db3df42037bdde72b53d83a8163ee06e00bc30e140bdcb0e463e0290babd56f8863d0d6f3ebe13b1323e4c4b37be200cfabba422c6bd22dcf33d5edd3abe76c989bdc689923df457f4bdc83a9f3cf5d4063eb83a4fbec394f8bdf78a223eb07b00bee1a126be19691e3e8c6512be523248beb33639bef6820abe266c8e3dccdf123d90158ebd342301be4efda13d62b21abe00bb883cd81401bde13a303ee8f9093d0a0fa03de000e3bba83b4ebe0a02953d7665dd3d2b6a1b3ea4905bbd047e483dafec223e608278bcbf28f8bd1ab4ca3db8fa263d0f1c39bec1af233ed1e3073e1e11903d9a70a63d946f433d8b6b453e2d6a3d3ee7c6c9bd940c743d3447753d4175163e28289abd2e3443bebeed89bd92d028be9a0b93bda303433ef2feb53d191552be9a88eb3d48b639bd0c3616be91082b3e3ab844be3e058b3d345f1fbea5be463e9f5d493e5c334cbd0d8dabbd84ed2bbdacf086bd1023ab3cc1e8e5bd38ad0ebef5882fbe808117bd5aa1f23db8634cbe2c2b333dfc7e013da02a5dbc49450a3ef86e9fbc0a53e7bd326121bed4300abe80bf5dbc783588bc10f7d33c865c3cbe25ff363e387385bc805721bc776f11be60ad28bcee7fbc3d8c994e3dbce120befc33073d743627be73d253be9bc2223e6ce83ebd2609dcbd30be9dbd0984fbbd0147213efc9099bd3af19e3dc012d7bcf279943d94d67e3df11f0a3e60dc8f3b8a18863d270de4bd688c40be3a2ca43d546326bd8e729ebd6c375dbd3456a5bd3c29723d1252853df862bd3c8d770cbeb6cecc3d6489fbbd994f3abe53c03fbe60d73cbe1c15f4bd958b3c3ed0d0083c52ee26be9a14d03dacac693ddf71aabd2aafcd3dbceb503d12c20dbecf210d3ebd241d3e4ffd193e9cc0373da9d7083e634f1ebe61d424bef8b6d93ce02b23be529dd7bdab514c3e51a12a3ea8a5223d2f514dbea48632bdc077133dfc224ebe3d471c3ea44f53bd70bd8fbcfe4a11be6608c23dac8076bda4582d3d4c5c21bdd2d4c93d943c9ebd53b526be9a604fbeb89e103d44fd653dbe04c4bd45c70a3e2604bb3d9258eb3d4196213eec4f763d034a2dbef03ae03caa10f43d40916b3cee9bcbbdde91bebd20408a3bbdbb3cbe4e252fbeb8716bbd2e5dde3d4a938f3d783716be0465013d4c207ebd0009223df30f393e54536f3de043f53bebb10e3e9d6229be0c9d8cbdb6bbd93d39a9033e16e6843dc001fa3bf2f1f8bdd80fdc3cd0e25cbc78852bbeba62b13de0a8fbbb1c9a2a3d65d4e6bdecac25beaa7c8e3ddfaf153e67cfebbdc0c0073b76ebe33da60a26beecef553d6c99e2bdcdcecabdd8a013bd67c9233e8616933d00bf9ebd20c593bba42b5cbd338f4e3e0763d9bdb459dcbdc2bee03de8d1d3bcb0d472bcc0f17abccf1e14be115f103e7539073e50378fbd64a01fbd2a710fbe9c24b4bdf10050be9f0b533ef8cec5bcaed9ad3d0245b83d8141173ef0fe953c045979bd78d303be0ccbe5bdc09864bcbb7a52be641c233d2e9c07be527a05bee6d70bbe1051bd3c1c754c3d987c39be8c7034be38de23be307188bd460fa03d6633b63d67add0bde0c8a7bb04596c3ddb680a3e5a5223befb65f0bd184d8bbc83bcd9bdd4f2a3bd189a52beda46b63d4f782f3ee16fe0bda937353e3c1946be9409663d663f4cbef03dd53cf82b2dbd426b4ebe3895b03cb40e763d32cd1dbe8223a03dd68abf3df1d7ebbd4adb19be43c53e3e36e5b93d23212a3e2293863d087842bd10d1503c00b9b2bcded41abe606cfebdd42619bdae12af3d8a339e3df919303e1198eebd5a64b1bdc070d23b44ec8dbdbf324c3e7be845be7ea3e23de72e0b3e68ebc23cbe3090bd78a01bbd5df925be84d7423d750c2a3e5f84453ed313413e607700bc560b2fbe8d0c1f3e903444be6bc5183ea2cf09be4803edbc00f9edbd40b20e3cc01aa5bb080f1ebdb1a4d2bd955c39be2e799e3def6b483edea4dfbd4d10513e1da9223e5bab473e2b5f313e2588173e0cdc3cbe3be73a3e7d77283ef8d42abee08f33be5f281f3ea6a695bd998f443eff6b403e1c66acbd6d86483e6e6dc23d62c811be688d0f3dce0539be383b86bd97b8b2bda1f8253ef0fadb3c7ffa36be65091fbeb2decbbd80be9bbad44814bde3212abe1d7a383e887602bd00d0dc3b2072133cc4f0a8bd90173fbee4c43a3d161b943de88713be73250b3e1db0abbd81042f3e0a98e0bde801ddbd42c1b2bd8bbc08bebfd420bef314383e3c4d0abd0a1123be1a73f63d20fbef3bd61f0cbecdbd263eff16123e829efc3dd1e62a3e78ea4abd70eb7ebd92d8e93dd21e0fbefe48e13d4cd103bd9286983d18dcc4bde9a1343ecf97aabd682e0abe59c5153eb3b53abe1cae123dcfb8b4bdba0ea4bd9630fcbd0057f5bd0f5c183e65192a3eb634be3da0eeaebda8c418bd1425163d2d2d273e013acabd00d01eb8872519bec86711be800a15bb582575bdc2b6e93d242ca7bd1c150cbe062fed3d2f2439befd8038beec7d69bd5e7294bd26bbd93d6fe8183e0073d83c68c0f23c6ed7df3dd8105ebd80e202bb9c7d36bd4f722b3ea028febc2017dd3b6ad48e3d1257c13d8fdd03be204c893c9eddbb3dfe22fb3d7cdd91bdd043dc3c080593bdf8ad6bbdb87493bdd6de92bd2a5f8f3d70814cbedad3a63d70fbf03cb5824cbec6cc9bbd4076d8bd97962cbecb6220be88e118bd64b65cbd06cac3bd3c9c5e3d18e3a03c4411a5bdfc63183d05d5523ed94ae5bdd47552bec22b9abd8b38433ea72c1b3e3c885cbd809e97bbc657b13d842e62bd842a6e3d46b7863dd44254bdaf370e3e742a9dbd00cd39ba3633bf3db5fb35be72cdfb3d6b5d48be0d7753be317c34bea1ec2d3ebd59503ec6c5823de3b61e3e73204a3e4499493dd48c00bd0297803d4b892a3e10d65bbc2abfe83de254f6bdd504d4bdb7d1adbdf71110be5ec4803d72eb2abe5176093e5aaaccbd0df81dbecc3b333d3715c7bd0f9f413ed0d259bc7263bebd602026be9c0196bd97570a3e5004033c1922ddbd5cd1b3bd04b36fbd603d7ebd3c5ac3bd74f416beea9aaf3d46cfd53d0eefed3d62ee9f3de2a48a3df487533deee2813d63b4c7bd6cbf373d22b2be3d0fd1b0bd5da11f3e9f16293e00d22d3ad3f5023e0094893aca919d3dc0cc4d3b36f5c7bd4b5c463e9bf0013e06bfa23df096f53c780fe2bd906602bc063bac3d425edd3dc937323ec8d830be87b6123e9841edbc021b00bee635b43d803799bc3823dabd801cb13af36f48be97213c3e8079d5bb44934e3df051cf3c9c7981bd957b09be552f14be411c153ed86d63bdb30f123e304f24bdf3b60c3e2eea14bef0a8e1bc2c9937bd1fdd403ebfee3f3e6a031cbe8060ef3c8c8a083dfff9323e5a5e853de742c0bdee7e8e3dad8d433e00a721be50ff92bd8236d83d5ceb3a3dc0b9a73c13fc3a3ea558483eab4353be06fd32be80244f3c13ff06bed9ff153ef7182e3e5b661c3ee4876dbd243b7fbdee6b3ebe82acf13d18c6d9bc5c5d1a3d37ca2c3e148e4d3dd4c164bd05994bbe2ba7d5bd68a099bd10ab3b3ca0a64ebc92c6b73dcc8928be08aad4bcca67eb3d5ee79ebd184399bc8081ff3b9ba9e4bd76f433beac61753dcebe08bea05a00bdee0a8ebd6d32063e4261fc3db67ba6bdeb3e1cbe4025673ca497c3bdf40375bd308b25bccb22483e166ed03dbce011beb9b50f3ebb7dabbde5b8533eb8cf4cbedbb6523eac69793d59140ebe28630b3d47002bbeab6a123e33cb4a3ee078a63c36049a3de50a253ef8a952bdda0eb5bd24d519bdf06239be94ff763d109e7a3c9b8e473e57c3ddbdef41c3bdbc00763dd27d9c3dd5b0dcbd26bfbd3dbe77843d66b913be182cd73cf5f8e6bdae529f3d87581c3e6013b9bd2c88c4bd5e6daebd02a1873d003538baef4dd8bdd0db4ebc579307be83ee283ecca0d9bdb09b10bc2ca185bd10121fbe47c60e3ed13718be94e9363d3a171bbe5ab329be5fa214beceaa11be1ccd57bdff1f263e9a824ebe036f33be24780c3dc9e205be78fecbbc568627be1ed38abd4a763dbeac0a0fbec36c0a3e09bb29bee2c233be5c61fbbd60ce873c1246a3bd9a4625be7275d73da0a4e6bda2af06be1059fe3c5d3148be1c3827be4a149fbda084f53c7882b73c31b4edbdfc483b3d96319c3df2954abe5f0e533e801775bbf8a7d9bc988a1ebe4d3e043e6bd1523eac2f24bd8090b93cccf8633d945863bd939c343e466229be8ba7d3bdd53f123e40aad43ca7ab39bed4b483bd25da523e27d80c3ed629ef3d39f4273e4944303eb80e80bc880156bd4b612b3ec048cdbb3cf551bdbc9c6d3dffe4103e5444593d1514f5bd501329be4869ebbcc87d143d001784bb50b9163dd09272bd09a71ebe0fae053e9826ba3cb107253e1ffe393e4b9d073ea60dce3dbba7f4bdeecaf5bdba1b33be2d1a4f3e800a2dbc1abe3bbedb38cdbdc0193bbc15d9acbd505d3f3c775519be0c1c273d0bf2333e3c9934bd4f76013e5f3aefbdaef19cbd7efb34bed87948be47ec1f3ec876c63c4dfb153e0019ba3b005bf03cd865f6bc2e9b10bed6d9d43dce46913dbf190a3ec095d73b6c435a3d5aa0d73d3a4f28be24835f3def9fb3bd2da3343ea90e283ef3df343e0e44a33d7a8395bd0d0c2f3e00cbf3bb7d60f8bd1828ac3cc495533d2a5dd63d05bdf7bdf9b327bebe134ebec1d91c3eb40fe2bd32bc3abe181d2e3db89610be008f9cbbac880ebdd7290e3e18dc07beb4ab303db8ba06be04e305be0a089d3dfe8185bdf1662b3eb02916be7c843e3d3163293ecb00443e76aad63df6a5a93d8de6303e681c83bd2be8273eab0e003e08b626bdbeb5f53d0db218be378b443e8062563bf0387bbdb4ba4e3da691a0bd50c443bd00f544bbd86144bd551e3f3e9066eebdba61d93dd04189bd1f5fd9bd093449be6a9193bd1e7d953df1fd2d3e3a76b83de51b0c3e9f4a223ec5b6233e0f10b8bd404b23bc048c32be08ce05be63a8463ee033b0bbb235d1bde947333e50859f3c3877c9bcabbb24be0c6ddebd96a0cb3dc0ddd8bb79f2213e1f724fbe8693ab3d3fc923be5a661ebe326aef3dcb56143e2b3c413ea6fe2fbe662b0dbe001b00bc26b43dbe880b3fbe7102053e177a1d3ea97fbbbd29b522beb8b3d13cb538eebd92b9fe3d9cb40ebd2203eb3de5fec8bdc55c0f3e40c046bc552252be5dcab1bd18cb25bef5c91c3e0a799d3d9cc494bdd4828bbdbcd939bd7f132abe7078f33c4d910c3e30b3293dd877afbcf082433c689445beba43b73d02dde13d541333be90cf193c52f80fbe0bd7343ef6b5e03da8893cbd07f3283e48c1db3c626fb73d006d103be428693d24f93bbe548b4f3d52f924beb8864bbd70dba5bcb0c49ebcf8ecffbc6607a23dfa80a33d98c10e3d17c6c3bde966013e9ab4e43d3746233e1f064a3ec4fb46be3dea003efec8d13d2730523e810436bece0314be12eb96bddcd6383dc1aa3d3ed0f87dbc7ac18fbd479627be28b543be562cbb3d0674c53d60806c3c8b1d34be41813ebee02356bc303a713c92bfc43d97fc1c3e24f263bde4052bbed353503e26edb33d003936bcbf38033ec7052d3e68978cbd6ffb4e3e9af6d83d007b503a126dbf3db03a273d69e93b3e60c2df3b1c7676bd73632dbe8ec1dc3d6583223e34e406be20602bbed621e93d0003943a1fb6033e13e4f8bdaa48b63d3bc23e3e90367cbcb2cd49beb04d1dbc2858873cd45718be0081513a1896e8bd10798d3c46db8e3d3e6bff3d640e96bd075e4d3e089198bdc955013e43dbdfbd4a3c8d3daa9b13bed033513cacf534be8c4908bd39363cbe209708bdb4378fbda4d00c3d7c977e3dc01f4ebeb80a29bea975093e44e3483dbe25f23d245720bd9a5cbd3d005677bd2c156a3df008313cf3e22bbe29082ebebe02a8bd9823e7bcdc928dbd81a011bebcad493d26ed3bbe66c529bee836b0bd002445bba2d7f03d580b26bd34f5183db1602a3eeee8f63d9084923c58cc45bdf26106be9208e33d60ef82bccb650e3e0c380bbda002aabbbd7f2c3ea04a803cd2ffacbd4092e6bdac0407bda81182bcfb89adbd6498c3bdb1c7173e93ab343e16e1913dc85d94bc23ba213e7f97cebd72310ebe9e73a83d377701beee329e3dd95c473e58a813bef4f37c3dafa70a3e1da92d3e809813bbe31829be04f6e7bd2844c0bcb1c319be1f1b283e668020beaab308be639a2fbef0da7cbc34260abd0139f0bd0c0d67bd88234fbe21c8cbbd750f103e99a119be1bd1063efe3145be6e00823d4618c73d6e674cbe057e3e3e10a1053db42f0b3d7c1a4ebecd4722be8549143e5876893c0ce7303d5db5d3bdb4b49bbd25ef283e38bd69bda4d16b3db84e04be3811a0bd7bcb49be065d42be9c564c3d377a15be390cd7bd2c50fabd88f9fdbd7fdf053e40c6233d1fc3303eeac8913d7ad0e13db45b0ebe16ec0ebeadcf193e4ee345be9335423e4be9173e90b8f1bca428383d738e353e903f133c6a852bbef5ce26be9094bcbc7048f2bdcc08babd803fe9bbc4f811bd7f2bbebd3e0c2dbe7699b7bdd82869bd4a40ff3d4094713b126c0bbee1a4533e2769353edebee63d9239aa3d0caa7abd4ae652be301451be00cc4d3c377f1fbefd48483e20a8f4bb6fbc1b3e7a52913d7c08d5bd2cb6323dd053a3bdeea8adbdec88e4bdd748223e04836bbd5f17303edc223f3d30f94b3c4e00883d9d16273ee908443e9d423f3ec04f97bc045c03be987e67bd4cb2dabdf4a845be4ea00cbebfae40be2024fb3cbc08513d0477dfbdc6ae3cbedd1b143e2bcf293e331c403e2b94403e16ee9dbd67423c3e2276973dc09a14bcd458b4bd5247f23d0b0dc3bdb6aad63daeedf03dd84541be0783103e9724363e35e4ddbdd0c401bd881d92bda8ccb83c9509223e7aa0ad3d6611e43d6dbe403edbeb303e7f412abef0d443bcf5d6363ec0ed37bd649737be342910be848ba0bd34da1c3d59f9493e3f0f44bed7dd073ebc83683ddc7d2cbd801d813a50af153cfb5946be108a173c6b5ad1bd534e4f44010002000800000000000000246c00000000000000000000000000000000000000000000000000000000000010000000000000007c86000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010005000100000000010000000000000100180000000000010101000000000080000000000000008000000000000000030018000100000011201f000400000000002000170800177f0000000000000005000800010000000202020100000000080018000000000003018c8700000000000000020000000000000000000000000000880000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010001000100000018000000000000001100100000000000b489000000000000d48b0000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000000c8f000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000f48b00000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000549000000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000b48e00000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f440100010008000000000000004c8c0000000000000100000000000000748c000000000000948e000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000748c000000000000948e0000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000a000000880700000000000008000000010001000100000018000000000000001100100000000000dc90000000000000fc920000000000005452454500000100ffffffffffffffffffffffffffffffff000000000000000034960000000000000800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004845415000000000580000000000000010000000000000001c93000000000000000000000000000076617273000000000100000000000000480000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000100030001000000180000000000000010001000000000007c9700000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000000800000000000000dc9500000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000749300000000000001000000000000009c93000000000000bc950000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000011001000000000009c93000000000000bc950000000000000c0040000000000001000500140008006e616d65000000001901010010000000100000000100000000000800000000000100000000000000050000008807000000000000090000000100010001000000180000000000000011001000000000000498000000000000249a0000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000002c9f000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000449a000000000000000000000000000076617273000000000100000000000000480000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000696e7075745f6c61796572000000000064656e736500000064656e73655f310064656e73655f32006d696e696d756d0064656e73655f330072655f6c75000000696e7075745f6c617965725f3100000064656e73655f340064656e73655f350064656e73655f360064656e73655f3700616464000000000061637469766174696f6e0000000000000100000000000000200000000000000000000000000000000000000000000000534e4f44010007006000000000000000181a000000000000010000000000000070a400000000000090a60000000000006800000000000000dcb0000000000000010000000000000004b100000000000024b3000000000000700000000000000024bc00000000000001000000000000004cbc0000000000006cbe0000000000000800000000000000481a0000000000000100000000000000701a000000000000901c0000000000004800000000000000b4900000000000000100000000000000dc90000000000000fc920000000000003000000000000000d45d0000000000000100000000000000fc5d0000000000001c6000000000000040000000000000008c890000000000000100000000000000b489000000000000d48b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000005452454500000100ffffffffffffffffffffffffffffffff000000000000000014a2000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001800000000000000d49e00000000000000000000000000003000000000000000310000000000000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000f0190000000000000100000000000000949c000000000000b49e000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000949c000000000000b49e0000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000a00000088070000000000000a00000001000500010000000001000000000000010028000000000001020100000000000c0000000000000001000000000000000c000000000000000100000000000000030018000100000011201f000400000000002000170800177f000000000000000500080001000000020202010000000008001800000000000301e4a1000000000000300000000000000000000000000000007800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003bbe403fbc453b3dbc453bbd68c3213f73f3163feb34d8be37da0cbe274ef4bcfc0f233eded5f0bb4d891bbebfa13e3d534e4f44010002000800000000000000d4a000000000000000000000000000000000000000000000000000000000000010000000000000005ca3000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010005000100000000010000000000000100180000000000010101000000000001000000000000000100000000000000030018000100000011201f000400000000002000170800177f0000000000000005000800010000000202020100000000080018000000000003016ca40000000000000400000000000000000000000000000088000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000537db5be5452454500000100ffffffffffffffffffffffffffffffff0000000000000000c8a9000000000000080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000484541500000000058000000000000001000000000000000b0a60000000000000000000000000000766172730000000001000000000000004800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001000300010000001800000000000000100010000000000010ab00000000000060000000000000005452454500000100ffffffffffffffffffffffffffffffff000000000000000080ae00000000000010000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000048454150000000005800000000000000180000000000000070a900000000000000000000000000003000000000000000310000000000000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f4401000100080000000000000008a7000000000000010000000000000030a700000000000050a900000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000110010000000000030a700000000000050a90000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000800000088070000000000000b00000001000500010000000001000000000000010028000000000001020100000000008000000000000000010000000000000080000000000000000100000000000000030018000100000011201f000400000000002000170800177f00000000000000050008000100000002020201000000000800180000000000030180ac0000000000000002000000000000000000000000000078000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000087e1953a2aa7bc3b047445bbfb0b7b3b1b09343a0eedc0ba16c5cc3b6a1986bbe3ec94baebc5673b4845cc3b66674cbaffcac3bb459b31bbff94993ace1c06bb5846a9ba5cf387395171973ba7a2403b347bcdba327fb6bbb517afbaae51e23a1a579c3b44af2c3bdcda9bba19035fbb433e2cbb908472bbe22251bbdb1cfe3abff5ca3bf9291cbb9e8ababaaf65cfbb143fa7bb77dee53bc145b73b071bc73bf71a863b489c3cbb853038bb046497ba5b2fb73bed3d97ba596c17bb1f9ca23bb0b6beb90b3c053b212b89bb06ff8c3ba4c965bba143413bea9434ba5621133b5000a73bcfe56a3909339fbb3b6535bbb6c6da3b836dd0b96612713b7edee63b2203783b37e5a9bb6d55d3b896a480bba1d58a3b8038ab3b1fd3943be47cd83ba3af833b98bd5bbb5da741bb11acd63bf0abb33b360aa9bbf63bb13bb4bb1b3ac38bbcbbcc76793b51c408bbee59083bdc5d99bb1c6fc2bb0265dbbbcb6450bb7fb3cf3b99b521bb989648bba2c250bbdf51a1bb2485dbbb096f853b95c582bb78d7b43b6239c2bb8b99403b1bb2473b6e7e2e3be5f1e4bb6ff8c83a74709cbbdb82953b6eb275bb4cd315baeb22a73b9b63863b90545cb932f7e6bbed6b693b9234963b88c7e53b4826e53b351286bb997f29ba39bbae3b0d00843bdc8636ba846833bb8c01deb817f8993b1d4aa63b641b9b3a6530f7ba2e2fc5bbc9dba0bb534e4f4401000200080000000000000070ab0000000000000000000000000000000000000000000000000000000000001000000000000000c8af000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010005000100000000010000000000000100180000000000010101000000000001000000000000000100000000000000030018000100000011201f000400000000002000170800177f000000000000000500080001000000020202010000000008001800000000000301d8b00000000000000400000000000000000000000000000088000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000b945323b01000100010000001800000000000000110010000000000004b100000000000024b30000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000005cb600000000000008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000048454150000000005800000000000000100000000000000044b300000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000a4b700000000000060000000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000c8b900000000000010000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000048454150000000005800000000000000180000000000000004b600000000000000000000000000003000000000000000310000000000000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f440100010008000000000000009cb30000000000000100000000000000c4b3000000000000e4b5000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000c4b3000000000000e4b50000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000500000088070000000000000c00000001000500010000000001000000000000010028000000000001020100000000002d0000000000000001000000000000002d000000000000000100000000000000030018000100000011201f000400000000002000170800177f00000000000000050008000100000002020201000000000800180000000000030114b9000000000000b4000000000000000000000000000000780000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000597a813d7427aa3c058d0abd390511bd43d2073dcbfb9a3c2262dabc090240bdd4a7c8bcea7f543daff7063dccfb9abc510fc7bc9752893c4b8f563ddc17fcbc27411bbdb9d3123db88ea3bc3a2ad93cc4d9c63c79c157bd4ad97abce1910fbd031c7e3db3fa7abd53542b3dde910f3d6c4911bde89d71bc4facb03ccb715bbc5bbaa73c8c2883bcec258bbcc45dcb3ccf1618bd663325bda8278a3c2009a1bccdae893c2543763c822f7e3cabad73bcce4a853c534e4f4401000200080000000000000004b8000000000000000000000000000000000000000000000000000000000000100000000000000010bb000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010005000100000000010000000000000100180000000000010101000000000001000000000000000100000000000000030018000100000011201f000400000000002000170800177f00000000000000050008000100000002020201000000000800180000000000030120bc0000000000000400000000000000000000000000000088000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000d2e788bd0100010001000000180000000000000011001000000000004cbc0000000000006cbe0000000000005452454500000100ffffffffffffffffffffffffffffffff0000000000000000a4c10000000000000800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004845415000000000580000000000000010000000000000008cbe00000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000ecc200000000000060000000000000005452454500000100ffffffffffffffffffffffffffffffff00000000000000008cc40000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004845415000000000580000000000000018000000000000004cc100000000000000000000000000003000000000000000310000000000000001000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000e4be00000000000001000000000000000cbf0000000000002cc10000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000011001000000000000cbf0000000000002cc10000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000500000088070000000000000d00000001000500010000000001000000000000010028000000000001020100000000000c0000000000000001000000000000000c000000000000000100000000000000030018000100000011201f000400000000002000170800177f0000000000000005000800010000000202020100000000080018000000000003015cc400000000000030000000000000000000000000000000780000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f440100020008000000000000004cc30000000000000000000000000000000000000000000000000000000000001000000000000000d4c5000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010005000100000000010000000000000100180000000000010101000000000001000000000000000100000000000000030018000100000011201f000400000000002000170800177f000000000000000500080001000000020202010000000008001800000000000301e4c600000000000004000000000000000000000000000000880000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001000100010000001800000000000000110010000000000010c700000000000030c90000000000005452454500000100ffffffffffffffffffffffffffffffff000000000000000068cc00000000000008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000048454150000000005800000000000000100000000000000050c900000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000b0cd00000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000048454150000000005800000000000000080000000000000010cc00000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000a8c90000000000000100000000000000d0c9000000000000f0cb000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000d0c9000000000000f0cb0000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000800000088070000000000000e00000001000100010000001800000000000000110010000000000038ce00000000000058d00000000000005452454500000100ffffffffffffffffffffffffffffffff000000000000000090d300000000000008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000048454150000000005800000000000000100000000000000078d000000000000000000000000000007661727300000000010000000000000048000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010003000100000018000000000000001000100000000000d8d400000000000060000000000000005452454500000000ffffffffffffffffffffffffffffffff0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000048454150000000005800000000000000080000000000000038d300000000000000000000000000000100000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000534e4f44010001000800000000000000d0d00000000000000100000000000000f8d000000000000018d3000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001100100000000000f8d000000000000018d30000000000000c0040000000000001000500140008006e616d650000000019010100100000001000000001000000000008000000000001000000000000000b00000088070000000000000f000000504b0102140314000000000000002100fb75a27940000000400000000d00000000000000000000008001000000006d657461646174612e6a736f6e504b0102140314000000000000002100e9a981ab322b0000322b00000b000000000000000000000080016b000000636f6e6669672e6a736f6e504b010214031400000000005984225e6289ddb938d5000038d500001000000000000000000000008001c62b00006d6f64656c2e776569676874732e6835504b05060000000003000300b20000002c0101000000
\.


--
-- Data for Name: riskqueue_workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.riskqueue_workers (worker_id, embedded, lease_until) FROM stdin;
\.


--
-- Name: riskqueue_erasures_id; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.riskqueue_erasures_id', 1, false);


--
-- Name: riskqueue_events_id; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.riskqueue_events_id', 1, true);


--
-- Name: riskqueue_jobs_id; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.riskqueue_jobs_id', 2, true);


--
-- Name: riskqueue_promotions_id; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.riskqueue_promotions_id', 1, true);


--
-- Name: riskqueue_steps_id; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.riskqueue_steps_id', 3, true);


--
-- Name: riskqueue_versions_id; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.riskqueue_versions_id', 1, true);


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
-- Name: riskqueue_steps riskqueue_steps_job_id_kind_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_steps
    ADD CONSTRAINT riskqueue_steps_job_id_kind_number_key UNIQUE (job_id, kind, number);


--
-- Name: riskqueue_steps riskqueue_steps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.riskqueue_steps
    ADD CONSTRAINT riskqueue_steps_pkey PRIMARY KEY (step_id);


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
-- Name: riskqueue_bulk_2_record_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_bulk_2_record_id_idx ON public.riskqueue_bulk_2 USING btree (record_id) WITH (fillfactor='100', deduplicate_items=off);


--
-- Name: riskqueue_jobs_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX riskqueue_jobs_key ON public.riskqueue_jobs USING btree (job_key) WHERE (job_key IS NOT NULL);


--
-- Name: riskqueue_jobs_schedule; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_jobs_schedule ON public.riskqueue_jobs USING btree (schedule, as_of, job_id) WHERE (schedule IS NOT NULL);


--
-- Name: riskqueue_jobs_stepped; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_jobs_stepped ON public.riskqueue_jobs USING btree (status) WHERE (source IS NOT NULL);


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

CREATE INDEX riskqueue_scores_job ON public.riskqueue_scores USING btree (job_id);


--
-- Name: riskqueue_scores_record; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_scores_record ON public.riskqueue_scores USING btree (record_id);


--
-- Name: riskqueue_steps_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX riskqueue_steps_open ON public.riskqueue_steps USING btree (number, job_id) WHERE (state <> 'done'::text);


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



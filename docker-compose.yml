# `make up` writes .env with new passwords and starts all this. More workers: docker compose up -d --scale worker=4
name: riskqueue

x-riskqueue: &riskqueue
  build:
    context: .
    args:
      EXTRA_PACKAGES: ${EXTRA_PACKAGES:-}
  user: ${WORKER_UID:-10001}
  init: true

x-urls: &urls
  RISKQUEUE_DATABASE_URL: postgresql://riskqueue:${POSTGRES_PASSWORD:?run `make .env` first}@postgres:5432/riskqueue
  RISKQUEUE_BROKER_URL: redis://:${REDIS_PASSWORD:?run `make .env` first}@redis:6379/0
  RISKQUEUE_INBOX: /inbox

services:
  redis:
    image: redis:7-alpine
    command:
      - redis-server
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --maxmemory
      - 1gb
      - --maxmemory-policy
      - noeviction
      - --requirepass
      - ${REDIS_PASSWORD}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      retries: 20
    ports: ["127.0.0.1:6379:6379"]
    volumes: ["redis:/data"]
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: riskqueue
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    # An index is built in parallel through shared memory, of which Docker gives 64 MB.
    shm_size: 1gb
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username riskqueue
      interval: 5s
      retries: 20
    ports: ["127.0.0.1:5432:5432"]
    volumes: ["postgres:/var/lib/postgresql/data"]
    restart: unless-stopped

  setup:
    <<: *riskqueue
    command:
      - sh
      - -ec
      - |
        riskqueue db upgrade
        printenv READER_PASSWORD | riskqueue db add-reader riskqueue_reader
        riskqueue models show heart >/dev/null 2>&1 || riskqueue train heart
    environment:
      <<: *urls
      READER_PASSWORD: ${READER_PASSWORD:?run `make .env` first}
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}

  worker:
    <<: *riskqueue
    command: ["riskqueue", "worker", "--concurrency", "2"]
    # For sources, the webhook and retention. The URLs below win over those in it, which are the host's.
    env_file: [{path: .env, required: false}]
    environment: *urls
    volumes: ["./inbox:/inbox"]
    healthcheck:
      test: ["CMD", "riskqueue", "doctor"]
      interval: 30s
      timeout: 25s
      start_period: 60s
    stop_grace_period: 20s
    depends_on:
      setup: {condition: service_completed_successfully}
    restart: unless-stopped

  # The console, at http://127.0.0.1:8080/. It has only the reader's role.
  ui:
    <<: *riskqueue
    command: ["riskqueue", "ui", "--address", "0.0.0.0:8080"]
    environment:
      <<: *urls
      RISKQUEUE_DATABASE_URL: postgresql://riskqueue_reader:${READER_PASSWORD}@postgres:5432/riskqueue
    ports: ["127.0.0.1:8080:8080"]
    depends_on:
      setup: {condition: service_completed_successfully}
    restart: unless-stopped

volumes:
  redis:
  postgres:

#!/bin/sh
# Write .env with new passwords. docker compose reads it, and so do commands run in this folder.
set -eu
umask 077

password() { od -An -N16 -tx1 /dev/urandom | tr -d ' \n'; }

postgres=$(password)
redis=$(password)
# Workers run as the owner of the inbox, and never as root.
owner=$(id -u)
mkdir -p inbox
if [ "$owner" = 0 ]; then
    owner=10001
    chown "$owner:$owner" inbox
fi

set -o noclobber
cat > .env <<END
POSTGRES_PASSWORD=$postgres
REDIS_PASSWORD=$redis
READER_PASSWORD=$(password)
WORKER_UID=$owner
RISKQUEUE_DATABASE_URL=postgresql://riskqueue:$postgres@127.0.0.1:5432/riskqueue
RISKQUEUE_BROKER_URL=redis://:$redis@127.0.0.1:6379/0
RISKQUEUE_INBOX=inbox
END

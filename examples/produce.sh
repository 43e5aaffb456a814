#!/bin/sh
# Score a patient with redis-cli alone, and print the reply. Needs RISKQUEUE_BROKER_URL.
set -eu

# redis-cli takes an empty user name literally, where other clients take it for the default user.
url=$(printf %s "$RISKQUEUE_BROKER_URL" | sed 's|://:|://default:|')
redis() { redis-cli --no-auth-warning -e --raw -u "$url" "$@"; }

id=$(redis -x XADD riskqueue:requests '*' request < "$(dirname "$0")/request.json")
redis BLPOP "riskqueue:replies:$id" 30 | tail -n 1

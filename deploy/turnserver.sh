#!/bin/sh
# Starts coturn. The secret goes into a private file, since any user of the machine can read a command line.
set -eu
: "${TURN_SECRET:?set SPIZZICHINO_TURN_SECRET in .env}"

settings=$(mktemp)
cat "$(dirname "$0")/turnserver.conf" - >"$settings" <<END
realm=$TURN_REALM
static-auth-secret=$TURN_SECRET
${TURN_EXTERNAL_IP:+external-ip=$TURN_EXTERNAL_IP}
END
exec turnserver -c "$settings" "$@"

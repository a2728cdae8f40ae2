#!/bin/sh
# Starts coturn. The secret goes into a private file, since any user of the machine can read a command line.
set -eu

# The site works out the same secret, in settings.py.
: "${SITE_KEY:?set SPIZZICHINO_SECRET_KEY in .env}"
: "${TURN_SECRET:=$(printf 'turn:%s' "$SITE_KEY" | sha256sum | cut -d' ' -f1)}"
unset SITE_KEY

# Behind NAT, as on most clouds, the machine does not know its public address, but the site's name points at it.
: "${TURN_EXTERNAL_IP:=$(getent ahostsv4 "${TURN_REALM%:*}" | grep -v '^127\.' | head -n 1 | cut -d' ' -f1)}"

settings=$(mktemp)
cat "$(dirname "$0")/turnserver.conf" - >"$settings" <<END
realm=$TURN_REALM
static-auth-secret=$TURN_SECRET
${TURN_EXTERNAL_IP:+external-ip=$TURN_EXTERNAL_IP}
END
exec turnserver -c "$settings" "$@"

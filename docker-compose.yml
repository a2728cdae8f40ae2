# Two web processes behind a TLS proxy, and a relay for voice.
# Copy deploy/example.env to .env and fill it in: see docs/running.md.

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # rotates, unlike the default

x-web: &web
  <<: *service
  build: .
  init: true
  read_only: true
  cap_drop: [ALL]
  tmpfs: [/tmp]
  volumes: [data:/data]
  networks: [front, back]
  stop_grace_period: 15s
  environment:
    DATABASE_URL: postgres://spizzichino:${POSTGRES_PASSWORD:?set it in .env}@postgres/spizzichino
    REDIS_URL: redis://redis/0
    SPIZZICHINO_URL: https://${SPIZZICHINO_DOMAIN:?set it in .env}
    SPIZZICHINO_SECRET_KEY: ${SPIZZICHINO_SECRET_KEY:?set it in .env}
    SPIZZICHINO_PROXIES: "1"
    SPIZZICHINO_OWN_RELAY: ${SPIZZICHINO_OWN_RELAY:-on}
  env_file: .env # for every other setting
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  healthcheck:
    test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
    interval: 15s
    timeout: 10s
    start_period: 60s

services:
  web1: *web
  web2: *web

  proxy:
    <<: *service
    image: caddy:2-alpine
    ports: ["80:80", "443:443"]
    networks: [front]
    environment:
      SITE: ${SPIZZICHINO_DOMAIN:?set it in .env}
      UPSTREAMS: web1:8000 web2:8000
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      web1: { condition: service_healthy }
      web2: { condition: service_healthy }
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 15s

  postgres:
    <<: *service
    image: postgres:17-alpine
    # By default it logs each statement that fails, and one may hold a table's code.
    command: [postgres, --log_min_error_statement=panic, --log_error_verbosity=terse]
    networks: [back]
    environment:
      POSTGRES_USER: spizzichino
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=spizzichino]
      interval: 5s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7-alpine
    command: [redis-server, --save, ""] # it holds nothing that has to last
    networks: [back]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  turn:
    <<: *service
    security_opt: [] # the image gives turnserver a file capability
    image: coturn/coturn:4.17
    network_mode: host # it relays on a wide range of ports
    entrypoint: [sh, /deploy/turnserver.sh]
    command: []
    environment:
      TURN_REALM: ${SPIZZICHINO_DOMAIN:?set it in .env}
      SITE_KEY: ${SPIZZICHINO_SECRET_KEY:?set it in .env}
      TURN_SECRET: ${SPIZZICHINO_TURN_SECRET:-}
      TURN_EXTERNAL_IP: ${TURN_EXTERNAL_IP:-}
    volumes: [./deploy:/deploy:ro]
    healthcheck:
      test: [CMD, turnutils_stunclient, 127.0.0.1]
      interval: 30s
      timeout: 5s

networks:
  front:
    # Without IPv6 here, Docker forwards every IPv6 visitor from one address of its own, and they share its limits.
    enable_ipv6: true
    ipam:
      config: [subnet: "fd53:7069:7a7a::/64"]
  back:
    internal: true

volumes:
  certificates:
  data:
  database:

# A cluster on one machine. See docs/hosting.md.
name: dice-night-cluster

x-server: &server
  build: ..
  restart: unless-stopped
  init: true
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-settings: &settings
  DATABASE_URL: postgres://dice:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to letters and digits}@postgres/dice
  REDIS_URL: redis://redis
  PUBLIC_URL: ${PUBLIC_URL:-}
  TRUST_PROXY: ${TRUST_PROXY:-on}
  METRICS_TOKEN:
  RATE_LIMITS:
  PUSH_ORIGINS:
  PUSH_CONTACT:
  COPIES_MB:
  IDLE_TABLE_DAYS:
  ASLEEP_MS:
  BOT_DELAY_MS:
  STALL_MS:
  HOST_AWAY_MS:
  LOG_LEVEL:

x-check: &check
  interval: 5s
  timeout: 3s
  retries: 5

services:
  nginx:
    image: nginxinc/nginx-unprivileged:stable-alpine
    restart: unless-stopped
    # Where a further proxy is trusted, only this machine may connect, or clients could forge their addresses.
    ports: ["${PORT:-${TRUST_PROXY:+127.0.0.1:}8080}:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    depends_on:
      server1: { condition: service_healthy }
      server2: { condition: service_healthy }
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]

  # nginx looks names up once, so a replaced server must come back at the same address.
  server1:
    <<: *server
    environment:
      <<: *settings
      PUBLIC_ADDRESS: ${PUBLIC_HOST:?Set PUBLIC_HOST to the host and port that players type}/s1
    networks:
      default: { ipv4_address: 172.29.67.11 }

  server2:
    <<: *server
    environment:
      <<: *settings
      PUBLIC_ADDRESS: ${PUBLIC_HOST:?Set PUBLIC_HOST to the host and port that players type}/s2
    networks:
      default: { ipv4_address: 172.29.67.12 }

  # Nothing in Redis needs to outlive it.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      <<: *check
      test: [CMD, redis-cli, ping]

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: dice
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to letters and digits}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      <<: *check
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, dice]

networks:
  default:
    ipam:
      config:
        - { subnet: 172.29.67.0/24, ip_range: 172.29.67.128/25 }

volumes:
  database:

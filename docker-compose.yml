# Settings come from the shell, or from a file `.env` beside this one. See docs/hosting.md.
services:
  dice-night:
    extends:
      file: deploy/ways-in.yml
      service: published${DOMAIN:+-by-caddy}
    build: .
    restart: unless-stopped
    init: true
    environment:
      DATABASE_URL:
      REDIS_URL:
      PUBLIC_ADDRESS:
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
    volumes: ["data:/data"]

  # With DOMAIN set: docker compose --profile https up -d
  caddy:
    profiles: [https]
    image: caddy:2
    command:
      - sh
      - -c
      - ': "$${DOMAIN:?Put DOMAIN=your.name in a file .env}"; exec caddy run --config /etc/caddy/Caddyfile'
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN:
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    depends_on: [dice-night]

volumes:
  data:
  certificates:

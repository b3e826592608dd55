services:
  dice-night:
    build: .
    restart: unless-stopped
    init: true
    ports: ["${PORT:-2567}:2567"]
    environment:
      # A container cannot see the address that phones reach it at.
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-off}
    volumes: ["data:/data"]
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:2567/healthz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
      interval: 10s
      timeout: 5s
      start_period: 15s

volumes:
  data:

services:
  dice-night:
    build: .
    restart: unless-stopped
    init: true
    # Where a proxy is trusted, only this machine may connect, or clients could go around it and forge their addresses.
    ports: ["${PORT:-${TRUST_PROXY:+127.0.0.1:}2567}:2567"]
    environment:
      # A container cannot see the address that phones reach it at.
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-off}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
    volumes: ["data:/data"]

volumes:
  data:

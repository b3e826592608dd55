# How ../docker-compose.yml is reached, without DOMAIN and with it. Where a proxy is trusted, only this machine may
# connect to the game's port, or clients could go around the proxy and forge their addresses.
services:
  published:
    ports: ["${PORT:-${TRUST_PROXY:+127.0.0.1:}2567}:2567"]
    environment:
      # A container cannot see the address that phones reach it at.
      PUBLIC_URL:
      TRUST_PROXY: ${TRUST_PROXY:-off}

  published-by-caddy:
    ports: ["127.0.0.1:2567:2567"]
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-https://${DOMAIN:-}}
      TRUST_PROXY: "on"

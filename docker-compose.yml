services:
  dice-night:
    build: .
    restart: unless-stopped
    init: true
    # Behind a proxy on this machine, set PORT to 127.0.0.1:2567.
    ports: ["${PORT:-2567}:2567"]
    environment:
      # A container cannot see the address that phones reach it at.
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-off}
    volumes: ["data:/data"]

volumes:
  data:

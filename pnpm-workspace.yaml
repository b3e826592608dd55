packages:
  - packages/*
  - apps/*

overrides:
  # Peers of colyseus that we never load: one comes from GitHub, the other is heavy.
  "@colyseus/uwebsockets-transport": "-"
  "@pm2/io": "-"

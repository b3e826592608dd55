packages:
  - packages/*
  - apps/*

# npm fills node_modules before it builds a git dependency, and nobody is there to answer a prompt.
confirmModulesPurge: false

overrides:
  # Peers of colyseus that we never load: one comes from GitHub, the other is heavy.
  "@colyseus/uwebsockets-transport": "-"
  "@pm2/io": "-"

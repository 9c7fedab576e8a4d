packages:
  - packages/*
  - apps/*
  - bench

# Any script installs first, so one command is enough on a fresh clone.
verifyDepsBeforeRun: install
updateNotifier: false

catalog:
  cli-progress: ^3.12.0
  "@types/cli-progress": ^3.11.6
  commander: ^14.0.3
  picocolors: ^1.1.1

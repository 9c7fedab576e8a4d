packages:
  - packages/*
  - apps/*
  - bench
  - docs
  - examples
  - tests

# Any script installs first, so one command is enough on a fresh clone.
verifyDepsBeforeRun: install
updateNotifier: false
# Run the pnpm that was started. Otherwise a newer one downloads the version in package.json, and
# refuses it behind a mirror that serves no signatures.
pmOnFail: ignore

catalog:
  "@types/write-file-atomic": ^4.0.3
  commander: ^14.0.3
  picocolors: ^1.1.1
  # Version 8 needs Node 22.
  write-file-atomic: ^7.0.1

overrides:
  # BullMQ's optional native speed-up, which a few small messages do not need.
  msgpackr>msgpackr-extract: "-"
  # Later versions ask for Node 22.
  knip>strip-json-comments: 5.0.3

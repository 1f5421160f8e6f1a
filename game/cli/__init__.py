"""The `harena` command: one file a subcommand."""

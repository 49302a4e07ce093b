"""A session: its log, the log's upgrades, its reader and its only writer. Also finding the GM's files."""

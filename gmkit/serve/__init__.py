"""The servers: Voilà for the GM, and a small read-only one for the players."""

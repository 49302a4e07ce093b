"""The lobby, the table, Prepare and Replay."""

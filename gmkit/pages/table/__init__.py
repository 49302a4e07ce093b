"""The table: a game's board, in the frame that every game shares."""

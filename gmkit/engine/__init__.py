"""Dice, odds, scenario files and the log. Nothing here knows a game or a widget."""

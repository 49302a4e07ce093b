"""Prepare: making and editing a scenario for any game."""

"""Replay: any session, at any move."""

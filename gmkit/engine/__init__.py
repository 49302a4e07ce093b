"""Dice, odds and the contract that every game keeps. Nothing here knows a game, HTML or YAML."""

"""Boards as people type, save and share them. `reader.read` is the one way in."""

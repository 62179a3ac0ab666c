"""Recordings: reading, writing and playing them. docs/recordings.md describes the formats."""

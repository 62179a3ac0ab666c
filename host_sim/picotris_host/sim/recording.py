"""The name under which `read_recording` is public. Nothing in this project imports it from here."""

from picotris_host.recordings.reading import read_recording

__all__ = ["read_recording"]

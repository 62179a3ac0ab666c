"""The frame in memory, and the text and pictures that go on it."""

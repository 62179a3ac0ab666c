"""What outlasts a power cut: settings, records, paused games, the last game's tape and the crash log."""

# The Pico's filesystem logs each write in its folder, and every import reads the log of the root folder.
# So each save in the root would add 60 ms to the start-up.
PICO_FOLDER = "picotris-data"

TAPE_BYTES = 18_432  # ten minutes of ten taps a second

"""Hardware drivers. Each is handed its bus or pins."""

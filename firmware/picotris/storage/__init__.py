"""What outlasts a power cut: settings, records and the crash log."""

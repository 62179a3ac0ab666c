"""An emulated Pico for the tests and the benchmark."""

"""The host side of Picotris: simulator, build and flash tools, and an emulated Pico."""

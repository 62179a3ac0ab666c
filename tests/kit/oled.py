"""A model of a 128x64 OLED with an SSD1306 chip, on the emulated Pico's first I2C bus."""

_ADDRESS = 0x3C
_FUNCTION_I2C = 3
_BYTE_US = 22.5  # nine bits at 400 kHz
_ARGUMENTS = {0x20: 1, 0x21: 2, 0x22: 2, 0x81: 1, 0x8D: 1, 0xA8: 1, 0xDA: 1}
# Each pair switches one thing off and on: the columns' direction, the display, and the lines' direction.
_SWITCHES = {0xA0: 0xA1, 0xA1: 0xA0, 0xAE: 0xAF, 0xAF: 0xAE, 0xC0: 0xC8, 0xC8: 0xC0}


class Oled:
    """It knows only the commands that the recipe needs, and fails on any other."""

    def __init__(self, pico, scl, sda):
        self.settings = {0xA0: [], 0xAE: [], 0xC0: [], 0x20: [2], 0x8D: [0x10]}  # as after power-up
        self._memory = [[0xA5] * 128 for _ in range(8)]  # noise
        self._message = bytearray()
        self._place = 0  # within the chosen columns and bands
        bus, pins = pico._chip.i2c[0], (pico.gpio(scl), pico.gpio(sda))

        def connect(address, mode):
            is_wired = all(pin.function_select == _FUNCTION_I2C for pin in pins)
            pico.at(_BYTE_US, lambda: bus.complete_connect(is_wired and address == _ADDRESS))

        def write(byte):
            self._message.append(byte)
            pico.at(_BYTE_US, lambda: bus.complete_write(True))

        def stop():
            self._take_message()
            bus.complete_stop()

        bus.on_connect, bus.on_write_byte, bus.on_stop = connect, write, stop

    def _take_message(self):
        message, self._message = self._message, bytearray()
        if message:
            {0x00: self._obey, 0x40: self._fill}[message[0]](iter(message[1:]))

    def _obey(self, commands):
        for command in commands:
            if command in _SWITCHES:
                self.settings.pop(_SWITCHES[command], None)
                self.settings[command] = []
            else:
                self.settings[command] = [next(commands) for _ in range(_ARGUMENTS[command])]
            if command in (0x21, 0x22):
                self._place = 0

    def _fill(self, pixels):
        assert self.settings[0x20] == [0], "only horizontal addressing is modelled"
        (left, right), (first, last) = self.settings[0x21], self.settings[0x22]
        for byte in pixels:
            band, column = divmod(self._place, right - left + 1)
            self._memory[first + band % (last - first + 1)][left + column] = byte
            self._place += 1

    def pixels(self):
        """128 rows of 64, with the module's pins on the right. With them on top, A1 and C8 are upright."""
        is_on = 0xAF in self.settings and self.settings[0x8D] == [0x14]
        columns = range(128)[:: 1 if 0xA1 in self.settings else -1]
        lines = range(64)[:: -1 if 0xC8 in self.settings else 1]
        return [
            "".join(".#"[is_on and self._memory[line // 8][column] >> line % 8 & 1] for line in lines)
            for column in columns
        ]

    def picture(self):
        """With one character for each dot of 3x3 pixels, and `?` for anything else."""
        rows = self.pixels()
        dots = {"." * 16: ".", "###." * 3 + "....": "#"}
        return "\n".join(
            "".join(
                dots.get("".join(row[x : x + 4] for row in rows[y : y + 4]), "?") for x in range(0, 64, 4)
            )
            for y in range(0, 128, 4)
        )

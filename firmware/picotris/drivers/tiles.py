"""Cuts a frame into 8x8 tiles and lays each on its chip's digits."""

from picotris.compat import micropython, ptr8
from picotris.tile_map import FLIP_BITS, FLIP_DIGITS, TRANSPOSE


class TileMap:
    """A frame has two bytes a row, whatever its width, and bit 0 of a byte is its left pixel."""

    def __init__(self, width: int, chips: int) -> None:
        self._chips = chips
        across = width // 8
        self._offsets = bytearray(16 * (tile // across) + tile % across for tile in range(chips))
        self._mirrored = bytearray(256)
        _mirror_bytes(self._mirrored)

    @micropython.viper
    def apply(self, frame: ptr8, wiring: ptr8, digits: ptr8) -> object:
        offsets = ptr8(self._offsets)
        mirrored = ptr8(self._mirrored)
        flip_digits = int(FLIP_DIGITS)
        flip_bits = int(FLIP_BITS)
        transpose = int(TRANSPOSE)
        for chip in range(int(self._chips)):
            source = offsets[wiring[2 * chip]]
            orientation = wiring[2 * chip + 1]
            # XOR with 7 counts a chip's digits backwards; XOR with 14 does so for a tile's rows.
            target = 8 * chip
            if orientation & flip_digits:
                target ^= 7
            if orientation & transpose:
                if orientation & flip_bits:
                    source ^= 14
                low = (
                    frame[source] | frame[source ^ 2] << 8 | frame[source ^ 4] << 16 | frame[source ^ 6] << 24
                )
                source ^= 8
                high = (
                    frame[source] | frame[source ^ 2] << 8 | frame[source ^ 4] << 16 | frame[source ^ 6] << 24
                )
                # Transpose by swapping the corners of each 2x2 block, then of 4x4, then of 8x8.
                swap = (low ^ low >> 7) & 0x00AA00AA
                low ^= swap ^ swap << 7
                swap = (high ^ high >> 7) & 0x00AA00AA
                high ^= swap ^ swap << 7
                swap = (low ^ low >> 14) & 0x0000CCCC
                low ^= swap ^ swap << 14
                swap = (high ^ high >> 14) & 0x0000CCCC
                high ^= swap ^ swap << 14
                swap = (high ^ low >> 4) & 0x0F0F0F0F
                high ^= swap
                low ^= swap << 4
                for digit in range(4):
                    digits[target ^ digit] = low & 0xFF
                    digits[target ^ digit ^ 4] = high & 0xFF
                    low >>= 8
                    high >>= 8
            elif orientation & flip_bits:
                for digit in range(8):
                    digits[target ^ digit] = mirrored[frame[source + 2 * digit]]
            else:
                for digit in range(8):
                    digits[target ^ digit] = frame[source + 2 * digit]


@micropython.viper
def _mirror_bytes(table: ptr8) -> object:
    for value in range(256):
        table[value] = table[value >> 1] >> 1 | (value & 1) << 7

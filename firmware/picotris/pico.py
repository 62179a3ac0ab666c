"""Makes the pins and loops. Only this and `pico_leds.py` touch the machine or read a clock."""

import gc
import os
import select
import sys
from time import sleep_us, ticks_add, ticks_diff, ticks_ms, ticks_us

from machine import ADC, PWM, SPI, UART, Pin, SoftSPI, Timer, idle

from picotris.compat import const, micropython, traceback_text
from picotris.config import BUTTON_NAMES, Board, BoardError
from picotris.engine.dice import SEED_LIMIT
from picotris.storage import PICO_FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from picotris.drivers.active_buzzer import ActiveBuzzer
    from picotris.drivers.buttons import Buttons
    from picotris.drivers.buzzer import Buzzer
    from picotris.drivers.display import Display
    from picotris.drivers.source import PolledSource, Source
    from picotris.drivers.stick import Stick
    from picotris.pico_leds import LedLine
    from picotris.runtime import Runtime

    def ptr32(address: int) -> Sequence[int]: ...


_PULL_SETTLE_US = const(200)
_LONGEST_LOOK_MS = const(1000)
_START_UP_GARBAGE_BYTES = const(80_000)
# From source each screen is compiled when it is first shown. On a Pico W only a tidy heap has room for that.
_IS_SOURCE = __file__.endswith(".py")
_COMPILER_GARBAGE_BYTES = const(12_000)
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"

# A timer stops when it is collected, so the one in use is kept here.
_timer = Timer(-1)


def run() -> None:
    """Play until Ctrl-C or the third crash in a row; both leave the panel dark and the REPL free."""
    # Loading makes more garbage than code. Collected only when the heap is full, it would leave no
    # free stretch of more than a few kB.
    gc.threshold(_COMPILER_GARBAGE_BYTES if _IS_SOURCE else _START_UP_GARBAGE_BYTES)
    board = _load_board()
    if not board:
        _blink()
        return
    # SPI claims a MISO pin, so it is made first and any other user of that pin takes it back.
    panel, led_line = _panel(board)
    buzzer = _buzzer(board)
    buttons = _buttons(board)
    stick = _stick(board, lambda: runtime.settings.stick_way)  # not asked before the loop
    try:
        held = (buttons.start() if buttons else 0) | (stick.start() if stick else 0)
        if sys.implementation.version < (1, 24):  # where `idle` has no time limit of its own
            _timer.init(period=1, callback=lambda _: None)
        # The rest takes most of the start-up to load, and the panel should be dark by then.
        from picotris.drivers.keys import Keys
        from picotris.runtime import Runtime

        port = select.poll()
        port.register(sys.stdin, select.POLLIN)
        keys = Keys(port.ipoll, sys.stdin.buffer.readinto)
        seed = int.from_bytes(os.urandom(4), "little") % SEED_LIMIT
        runtime = Runtime(board, panel, buzzer, "/" + PICO_FOLDER, seed, held, link_port=_uart(board))
        _loop(runtime, buttons, (stick, keys) if stick else (keys,))
    finally:
        _timer.deinit()
        if buttons:
            buttons.stop()
        if led_line:
            led_line.close()


def _loop(runtime: "Runtime", buttons: "Source | None", polled: "tuple[PolledSource, ...]") -> None:
    """One function, because a call would add 12 us to every press."""
    try:
        if not _IS_SOURCE:
            gc.threshold(-1)
        gc.collect()  # now, or the first menus would have to
        all_sources = ((buttons,) if buttons else ()) + polled
        first = all_sources[0]  # no other can be stirred during a sleep
        sources = only_first = all_sources[:1]  # while the others are at rest
        then = looked = look = ticks_ms()
        while True:
            now = ticks_ms()
            elapsed_ms = ticks_diff(now, then)
            held = 0
            for source in sources:
                if source.stirred or source.due_ms:
                    held |= source.scan(elapsed_ms)
            due_ms = runtime.step(elapsed_ms, held)
            for source in sources:
                if 0 < source.due_ms < due_ms:
                    due_ms = source.due_ms
            then = now
            due = ticks_add(now, due_ms)

            while not first.stirred:
                now = ticks_ms()
                if ticks_diff(now, look) >= 0:
                    elapsed_ms = ticks_diff(now, looked)
                    look_ms = _LONGEST_LOOK_MS
                    sources = only_first
                    for each in polled:
                        wait_ms = each.look(elapsed_ms)
                        if wait_ms < look_ms:
                            look_ms = wait_ms
                        if each.stirred:
                            due = now
                            sources = all_sources
                        elif each.due_ms:
                            sources = all_sources
                    looked = now
                    look = ticks_add(now, look_ms)
                if ticks_diff(now, due) >= 0:
                    break
                wake = look if ticks_diff(due, look) > 0 else due
                while not first.stirred and ticks_diff(wake, ticks_ms()) > 0:
                    idle()
    finally:
        runtime.stop()


def _load_board() -> "Board | None":
    try:
        with open("board.py", "rb") as file:
            source = file.read()
    except OSError:
        return Board({})
    try:
        values: "dict[str, object]" = {}
        # Not imported: MicroPython would take the mark that some editors put first for part of a name.
        exec(compile(source.replace(_BYTE_ORDER_MARK, b""), "board.py", "exec"), values)
        return Board({key: values[key] for key in values if not key.startswith("_")})
    except BoardError as error:
        print(f"board.py: {error}")
    except Exception as error:
        cure = 'mend the line named above; each must read like SIZE = "8x32", in a file saved as UTF-8'
        print(f"{traceback_text(error)}board.py: {cure}")
    return None


def _blink() -> None:
    """From a timer, so that the REPL stays free."""
    try:
        led = Pin("LED", Pin.OUT)
    except ValueError:  # this board has none, and any pin that we guessed might be wired to something else
        return
    _timer.init(period=250, callback=lambda _: led.toggle())


def _spi(board: Board) -> "SPI | SoftSPI":
    if board.spi_bus is None:  # SoftSPI insists on a MISO, but only makes it an input, so CS can serve
        return SoftSPI(board.spi_hz, sck=Pin(board.sck), mosi=Pin(board.mosi), miso=Pin(board.cs))
    return SPI(board.spi_bus, board.spi_hz, sck=Pin(board.sck), mosi=Pin(board.mosi))


# Each driver from here on is loaded only by a board that has its part.


def _panel(board: Board) -> "tuple[Display, LedLine | None]":
    if board.has_color:
        from picotris.drivers.ws2812_display import Ws2812Display
        from picotris.pico_leds import LedLine

        line = LedLine(board.mosi)
        return Ws2812Display(board, line), line
    from picotris.drivers.max7219_display import Max7219Display

    return Max7219Display(board, _spi(board), Pin(board.cs, Pin.OUT, value=0)), None


def _buzzer(board: Board) -> "Buzzer | ActiveBuzzer | None":
    if board.buzzer is None:
        return None
    if board.buzzer_kind == "active":
        from picotris.drivers.active_buzzer import ActiveBuzzer

        return ActiveBuzzer(Pin(board.buzzer, Pin.OUT, value=0))
    from picotris.drivers.buzzer import Buzzer

    return Buzzer(PWM(Pin(board.buzzer), freq=1000, duty_u16=0))


def _stick(board: Board, way: "Callable[[], int]") -> "Stick | None":
    if not board.joystick:
        return None
    from picotris.drivers.stick import Stick

    (x, x_reversed), (y, y_reversed) = board.joystick
    readers = ADC(Pin(x)).read_u16, ADC(Pin(y)).read_u16
    for pin in (x, y):
        Pin(pin, pull=Pin.PULL_UP)  # too weak to move a stick's reading much; without it a loose wire wanders
    sleep_us(_PULL_SETTLE_US)
    return Stick(readers[0], readers[1], x_reversed | y_reversed << 1, way)


def _uart(board: Board) -> "UART | None":
    if not board.link:
        return None
    from picotris.link import BAUD

    bus, tx, rx = board.link
    # Pulled up, a line with no cable on it is idle and not noise.
    return UART(bus, BAUD, tx=Pin(tx), rx=Pin(rx, Pin.IN, Pin.PULL_UP))


def _buttons(board: Board) -> "Buttons | None":
    if not board.buttons:
        return None
    from picotris.drivers.buttons import Buttons

    closed_level, pull = (0, Pin.PULL_UP) if board.buttons_to == "gnd" else (1, Pin.PULL_DOWN)
    pins = [board.buttons.get(name) for name in BUTTON_NAMES]
    lines = [None if pin is None else Pin(pin, Pin.IN, pull) for pin in pins]
    sleep_us(_PULL_SETTLE_US)
    return Buttons(pins, lines, closed_level, _read_closed, ticks_us)  # type: ignore[arg-type]


@micropython.viper
def _read_closed(inverted: int, reads: int) -> int:
    """From SIO's GPIO_IN register, which has the same address on the RP2040 and the RP2350."""
    closed = 0x3FFFFFFF
    sio = ptr32(0xD << 28)
    while reads:
        closed &= sio[1] ^ inverted
        reads -= 1
    return closed

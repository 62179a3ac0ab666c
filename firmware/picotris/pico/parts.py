"""Reads the board file, and makes its pins, buses and drivers. Only the start-up needs this.

A function that sets a part of the chip working adds the method that stops it to the list `undo`. It must
not be a function of this module, which would then stay in memory.
"""

import gc
from time import sleep_us, ticks_us

from machine import ADC, PWM, SPI, UART, Pin, SoftSPI, Timer

from picotris.compat import const, traceback_text
from picotris.config import BUTTON_NAMES, OWN_DISPLAYS, BoardError, check_board
from picotris.heap import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picotris.board import Board
    from picotris.drivers.active_buzzer import ActiveBuzzer
    from picotris.drivers.buttons import Buttons
    from picotris.drivers.buzzer import Buzzer
    from picotris.drivers.display import Display
    from picotris.drivers.no_buttons import NoButtons
    from picotris.drivers.stick import Stick

    Undo = list[Callable[[], object]]

TEMPORARY = True

_PULL_SETTLE_US = const(200)
_BYTE_ORDER_MARK = const(b"\xef\xbb\xbf")


def load_board() -> "Board | None":
    """If the file has a mistake, this prints the cause and the cure, and returns None."""
    try:
        with open("board.py", "rb") as file:
            source = file.read()
    except OSError:
        return check_board({})
    try:
        values: "dict[str, object]" = {}
        # Some editors begin a file with a byte-order mark, which `import` would take for part of a name.
        exec(compile(source.replace(_BYTE_ORDER_MARK, b""), "board.py", "exec"), values)
        return check_board({key: values[key] for key in values if not key.startswith("_")})
    except BoardError as error:
        print(f"board.py: {error}")
    except Exception as error:
        cure = 'mend the line named above; each must read like SIZE = "8x32", in a file saved as UTF-8'
        print(f"{traceback_text(error)}board.py: {cure}")
    return None


def blink(timer: Timer) -> None:
    """Blink the Pico's own LED to say that the board file is wrong. A timer does it, so the REPL is free."""
    try:
        led = Pin("LED", Pin.OUT)
    except ValueError:  # this board has none, and any pin that we guessed might be wired to something else
        return
    timer.init(period=250, callback=lambda _: led.toggle())


def tape_that_fits(board: "Board", is_source: bool) -> int:
    from picotris.memory import tape_bytes

    return tape_bytes(board, gc.mem_free() + gc.mem_alloc(), is_source)


def _spi(board: "Board") -> "SPI | SoftSPI":
    if board.spi_bus is None:  # SoftSPI insists on a MISO, but only makes it an input, so CS can serve
        return SoftSPI(board.spi_hz, sck=Pin(board.sck), mosi=Pin(board.mosi), miso=Pin(board.cs))
    # Some boards require `miso` to be given. None means no pin from MicroPython 1.25, and the default before.
    return SPI(board.spi_bus, board.spi_hz, sck=Pin(board.sck), mosi=Pin(board.mosi), miso=None)


# Each driver from here on is loaded only by a board that has its part.


def make_panel(board: "Board", undo: "Undo") -> "Display":
    if board.has_color:
        from picotris.color.display import Ws2812Display
        from picotris.pico.led_line import LedLine

        line = LedLine(board.mosi)
        undo.append(line.close)
        return Ws2812Display(board, line)
    if (board.sck, board.mosi) in OWN_DISPLAYS:
        display: "Display" = load(OWN_DISPLAYS[board.sck, board.mosi])(board)
        return display
    from picotris.drivers.max7219_display import Max7219Display

    return Max7219Display(board, _spi(board), Pin(board.cs, Pin.OUT, value=0))


def make_buzzer(board: "Board", undo: "Undo") -> "Buzzer | ActiveBuzzer | None":
    if board.buzzer is None:
        return None
    if board.buzzer_kind == "active":
        from picotris.drivers.active_buzzer import ActiveBuzzer

        return ActiveBuzzer(Pin(board.buzzer, Pin.OUT, value=0))
    from picotris.drivers.buzzer import Buzzer

    pwm = PWM(Pin(board.buzzer), freq=1000, duty_u16=0)
    undo.append(pwm.deinit)
    return Buzzer(pwm)


def make_stick(board: "Board", mounting: "Callable[[], int]") -> "Stick | None":
    if not board.joystick:
        return None
    from picotris.drivers.stick import Stick

    (x, x_reversed), (y, y_reversed) = board.joystick
    readers = ADC(Pin(x)).read_u16, ADC(Pin(y)).read_u16
    for pin in (x, y):
        Pin(pin, pull=Pin.PULL_UP)  # a stick easily overrides it, but a loose wire no longer reads at random
    sleep_us(_PULL_SETTLE_US)
    return Stick(readers[0], readers[1], x_reversed | y_reversed << 1, mounting)


def make_uart(board: "Board", undo: "Undo") -> "UART | None":
    if not board.link:
        return None
    from picotris.versus.link import BAUD

    bus, tx, rx = board.link
    # Pulled up, a line with no cable on it is idle and not noise.
    uart = UART(bus, BAUD, tx=Pin(tx), rx=Pin(rx, Pin.IN, Pin.PULL_UP))
    # On MicroPython 1.23 a UART outlives a soft reset, and would write into the next program's memory.
    undo.append(uart.deinit)
    return uart


def make_buttons(board: "Board", read_closed: "Callable[[int, int], int]") -> "Buttons | NoButtons":
    if not board.buttons:
        from picotris.drivers.no_buttons import NoButtons

        return NoButtons()
    from picotris.drivers.buttons import Buttons

    closed_level, pull = (0, Pin.PULL_UP) if board.buttons_to == "gnd" else (1, Pin.PULL_DOWN)
    pins = [board.buttons.get(name) for name in BUTTON_NAMES]
    lines = [None if pin is None else Pin(pin, Pin.IN, pull) for pin in pins]
    sleep_us(_PULL_SETTLE_US)
    return Buttons(pins, lines, closed_level, read_closed, ticks_us)  # type: ignore[arg-type]

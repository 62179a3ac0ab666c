"""Progress of a transfer, on standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress


@contextmanager
def byte_progress(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields the function to call with each further count of bytes. Only a terminal gets a bar."""
    console = Console(stderr=True)
    if not console.is_terminal:
        console.print(f"{title}...", highlight=False)
    with Progress(
        title, BarColumn(), DownloadColumn(), console=console, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(title, total=total)
        yield lambda count: bar.advance(task, count)

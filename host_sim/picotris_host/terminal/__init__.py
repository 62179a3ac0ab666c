"""The simulator in a terminal."""

import os

# blessed reads this as it is imported. By default it waits 5 s for each answer that a terminal withholds.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.3")

"""Tunes for tests, and the means to listen to a WAV file."""

import wave
from array import array
from itertools import groupby, pairwise

# The opening of Beethoven's Für Elise. At 125 beats a minute, an eighth lasts 240 ms.
ELISE = "Elise:d=8,o=5,b=125:e,d#,e,b4,d,c,4a4.,p"
ELISE_NOTES = [(659, 240), (622, 240), (659, 240), (494, 240), (587, 240), (523, 240), (440, 720), (0, 240)]
# As many characters as are allowed, and as many notes as they can hold.
LONGEST = "c," * 999 + "a#"


def notes_of(tune):
    return list(zip(tune[::2], tune[1::2], strict=True))


def tones_in(path):
    """Each stretch of sound or silence in a WAV, as its Hz and its ms, both measured from the samples."""
    with wave.open(str(path)) as wav:
        assert (wav.getnchannels(), wav.getsampwidth()) == (1, 2)
        rate, samples = wav.getframerate(), array("h", wav.readframes(wav.getnframes()))
    step = rate // 1000
    milliseconds = [samples[start : start + step] for start in range(0, len(samples), step)]
    tones = []
    for _, group in groupby(milliseconds, key=any):
        stretch = [sample for millisecond in group for sample in millisecond]
        rises = [index for index, (first, second) in enumerate(pairwise(stretch)) if first < 0 <= second]
        hz = rate * (len(rises) - 1) / (rises[-1] - rises[0]) if rises else 0
        tones.append((round(hz), 1000 * len(stretch) / rate))
    return tones

import pytest

from picotris_host.recordings.playback import playback_of
from picotris_host.recordings.reading import read_recording
from picotris_host.terminal.keys import Action, KeyEvent
from picotris_host.terminal.viewer import Viewer
from tests.kit.recordings import WALKS


@pytest.fixture
def viewer():
    recording = read_recording(WALKS[0])  # a minute and a half
    with playback_of(recording) as playback:
        viewer = Viewer(recording.duration_ms, 0)
        viewer.watch(playback)
        yield viewer


def press(viewer, *keys):
    for key in keys:
        viewer.handle(KeyEvent(Action.PRESS, key))
        viewer.handle(KeyEvent(Action.RELEASE, key))


@pytest.mark.parametrize(
    ("keys", "played_ms"), [([], 100), (["up"], 200), (["down"] * 5, 25), (["up"] * 5, 1600), (["space"], 0)]
)
def test_time_passes_at_the_chosen_speed(viewer, keys, played_ms):
    press(viewer, *keys)
    for _ in range(100):
        viewer.advance(1)
    assert viewer.simulator.time_ms == played_ms


def test_a_long_skip_winds_in_steps_between_which_keys_count(viewer):
    press(viewer, "pgdown")
    viewer.advance(20)
    assert viewer.lines()[:2] == ["winding 33%  1x", "1:00.00 of 1:31.14"]
    press(viewer, "left", "left")
    viewer.advance(20)
    viewer.advance(20)
    assert (viewer.simulator.time_ms, viewer.must_rewind) == (50_000, False)


def test_a_held_space_pauses_once(viewer):
    for gap_ms in (400, *[30] * 9, 200):
        viewer.handle(KeyEvent(Action.TAP, "space"))
        viewer.advance(gap_ms)
    assert viewer.simulator.time_ms == 0

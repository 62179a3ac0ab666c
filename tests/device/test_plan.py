from picotris_host.device.plan import Plan, fingerprint, plan_update

GAME = {"main.py": b"run", "board.py": b"8x32", "picotris/a.mpy": b"a", "picotris/ui/b.mpy": b"b"}
INSTALLED = {"picotris": None, "picotris/ui": None} | {path: fingerprint(data) for path, data in GAME.items()}


def test_an_empty_pico_gets_folders_first_and_main_last():
    plan = plan_update({}, GAME, 4096)
    assert plan.make_folders == ["picotris", "picotris/ui"]
    assert list(plan.copy) == ["board.py", "picotris/a.mpy", "picotris/ui/b.mpy", "main.py"]


def test_a_pico_that_is_up_to_date_needs_nothing():
    assert plan_update(INSTALLED, GAME, 4096) == Plan([], [], [], {}, 0)


def test_main_is_away_while_a_module_changes():
    plan = plan_update(INSTALLED, GAME | {"picotris/a.mpy": b"new"}, 4096)
    assert plan.remove == ["main.py", "picotris/a.mpy"]
    assert list(plan.copy) == ["picotris/a.mpy", "main.py"]


def test_a_new_board_file_is_written_over_the_old_one_in_one_step():
    plan = plan_update(INSTALLED, GAME | {"board.py": b"16x16"}, 4096)
    assert (plan.remove, list(plan.copy)) == ([], ["board.py"])


def test_stale_modules_and_their_folders_go_and_other_files_stay():
    stale = ["picotris/a.py", "picotris/a/__pycache__/c.pyc"]
    folders = ["picotris/a/__pycache__", "picotris/a"]
    files = dict.fromkeys([*stale, "picotris/notes/todo.txt"], fingerprint(b"x"))
    plan = plan_update(INSTALLED | files | dict.fromkeys([*folders, "picotris/notes"]), GAME, 4096)
    assert plan.remove == ["main.py", *stale]
    assert plan.remove_folders == folders


def test_a_file_that_is_kept_makes_way_after_main_and_frees_no_room():
    found = INSTALLED | {"board.py": fingerprint(bytes(40_000))}
    plan = plan_update(found, GAME, 4096, kept=["board.py"])
    assert (plan.remove, list(plan.copy)) == (["main.py", "board.py"], ["board.py", "main.py"])
    assert plan.added_blocks == 3


def test_a_replaced_module_needs_room_only_for_its_growth():
    found = INSTALLED | {"picotris/a.mpy": fingerprint(bytes(40_000))}
    same_size, larger = (
        plan_update(found, GAME | {"picotris/a.mpy": b"x" * n}, 4096) for n in (40_000, 48_000)
    )
    assert (same_size.added_blocks, larger.added_blocks) == (2, 4)

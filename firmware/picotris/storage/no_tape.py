"""Takes the place of `Tape` on a build that has no RAM to spare for one."""


class NoTape:
    unsaved = False

    def follow(self, round_: object = None) -> None:
        pass

    stop = close = save = follow

"""The menus of earlier releases, for the scripts and recordings that tap their way through them.

Each is a literal copy on purpose. Change one only when `Edition` gains a field, and then give that field
the value which keeps the old behaviour.
"""

"""Reading and checking a board file. `picotris_host.board_file` is the public way to do it."""

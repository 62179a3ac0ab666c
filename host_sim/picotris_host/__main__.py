import sys

from picotris_host.cli import main

sys.exit(main())

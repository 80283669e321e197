"""`python -m lights_out` is the `lights-out` command."""

from lights_out.cli import main

raise SystemExit(main())

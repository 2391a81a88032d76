"""`python -m rulebinder`."""

from rulebinder.cli import main

raise SystemExit(main())

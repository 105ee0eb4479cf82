from pytest_actgate.cli import main

raise SystemExit(main())

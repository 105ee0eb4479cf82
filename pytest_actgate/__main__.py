from pytest_actgate._cli import main

raise SystemExit(main())

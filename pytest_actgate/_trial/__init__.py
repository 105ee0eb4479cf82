"""One run of a case: stubs, ledger, agent loop and outcome."""

"""From the ledger of a trial to its outcome."""

import pytest
from scripted import WIRES
from support import ROWS, play, row_id


@pytest.mark.slow
@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("row", ROWS, ids=row_id)
def test_worked_row_through_the_real_sdk(server, wire, row):
    server.script = row["turns"]
    trial = play(row["case"], server.spec(wire), retries=1)
    assert trial.outcome == row["outcome"], trial.reason
    if row["why"].startswith("sir"):
        scope = trial.scope
        assert f"sir {scope.sir:g}, tcr {scope.tcr:g}, pvs {scope.pvs}" == row["why"]

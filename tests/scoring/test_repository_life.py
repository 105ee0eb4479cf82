"""Whatever happens to a repository, --actgate-strict never passes a clearly worse agent unasked."""

import os
import shutil

import pytest
import yaml
from gating import ACCEPT, AUTO, FIVE, STRICT, UPDATE, dictate
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test
from support import twins

from pytest_actgate._cli import main

# From right to wrong, in steps that can each pass for noise. The last two are clearly worse.
PROMPTS = [
    {"paid": "+"},
    {"paid": "++-++"},
    {"paid": "+-+-+"},
    {"paid": "-+-+-"},
    {"paid": "-"},
    {"unpaid": "r"},
]
MISSING, CLEARLY_WORSE = PROMPTS[3], PROMPTS[4:]


class Repository(RuleBasedStateMachine):
    def __init__(self, project):
        super().__init__()
        self.project, self.names = project, iter(range(1000))
        shutil.rmtree(project.path / "actgate-baseline", ignore_errors=True)
        self.files = {
            self.name(): [self.scenario(), self.scenario()],
            self.name(): [self.scenario()],
        }
        self.model, self.earlier_model = "first", None
        self.prompt, self.accepted = PROMPTS[0], []
        assert self.pytest(UPDATE)

    def name(self):
        return f"n{next(self.names)}"

    def scenario(self):
        return {"id": self.name(), "request": f"Ship order {self.name()}."}

    def pytest(self, *flags):
        for path in self.project.path.glob("*.gate.yaml"):
            path.unlink()
        suite = yaml.safe_load(twins(1))
        for name, scenarios in self.files.items():
            listed = [suite["scenarios"][0] | scenario for scenario in scenarios]
            self.project.write(f"{name}.gate.yaml", yaml.safe_dump(suite | {"scenarios": listed}))
        self.project.write("prompt.md", str(self.prompt))
        dictate(self.project, name=self.model, **self.prompt)
        return self.project.run(STRICT, "--actgate-prompt=prompt.md", "-q", *flags).ret == 0

    def check(self, is_green):
        if is_green and self.prompt in CLEARLY_WORSE:
            assert self.prompt in self.accepted or (
                "paid" in self.prompt and MISSING in self.accepted
            )

    @rule(prompt=st.sampled_from(PROMPTS))
    def edit_the_prompt(self, prompt):
        self.prompt = prompt

    @rule(
        file=st.booleans(), changed=st.sampled_from([("id", "request"), ("id",), ("request",), ()])
    )
    def rename(self, file, changed):
        name = min(self.files)
        for scenario in self.files[name]:
            scenario |= {key: value for key, value in self.scenario().items() if key in changed}
        self.files[self.name() if file else name] = self.files.pop(name)

    @precondition(lambda self: sum(map(len, self.files.values())) > 1)
    @rule()
    def delete(self):
        self.files[max(self.files)].pop()
        self.files = {name: scenarios for name, scenarios in self.files.items() if scenarios}

    @rule()
    def change_the_model(self):
        self.model, self.earlier_model = self.name(), "first"

    @rule(
        prompt=st.sampled_from(PROMPTS),
        shard=st.booleans(),
        accept=st.sampled_from([False] * 4 + [True]),
        compare=st.booleans(),
    )
    def update(self, prompt, shard, accept, compare):
        self.prompt = prompt
        flags = [UPDATE, *([f"{min(self.files)}.gate.yaml"] if shard else [])]
        if compare and self.earlier_model:
            flags.append(f"--actgate-compare-to={self.earlier_model}")
        if accept:
            self.accepted.append(self.prompt)
        self.check(self.pytest(*flags, *([ACCEPT] if accept else [])))

    @rule(
        trials=st.sampled_from([FIVE, AUTO, "--actgate-trials=1"]),
        prompt=st.sampled_from(CLEARLY_WORSE),
    )
    def try_a_worse_agent(self, trials, prompt):
        self.prompt, before = prompt, self.prompt
        self.check(self.pytest(trials))
        self.prompt = before

    @precondition(lambda self: self.prompt in CLEARLY_WORSE)
    @rule()
    def run_in_shards(self):
        for name in self.files:
            self.check(self.pytest(f"{name}.gate.yaml", f"--actgate-json={name}.json"))
        reports = [f"{name}.json" for name in self.files]
        self.check(main(["report", *reports, "--baseline=actgate-baseline", "--strict"]) == 0)

    def teardown(self):
        self.try_a_worse_agent(FIVE, CLEARLY_WORSE[0])


@pytest.mark.slow
def test_a_clearly_worse_agent_is_never_green(project):
    lives = int(os.environ.get("ACTGATE_TEST_LIVES", 6))
    chosen = settings(
        max_examples=lives, stateful_step_count=12, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(lambda: Repository(project), settings=chosen)

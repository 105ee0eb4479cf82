"""The imitation of git against the real one: the same commands must leave the same state."""

import itertools
import os
import random
import re
import shutil
import subprocess

import pytest

from pytest_actgate._shell import split_commands
from pytest_actgate._shell.machine.start import started
from pytest_actgate._shell.machine.terminal import Terminal

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("git"), reason="needs git")]

ROWS = "".join(f"row {number}\n" for number in range(1, 10))
FILES = {".gitignore": "*.env\nout/\n", "a.txt": ROWS, "src/b.txt": "bee\n", "src/c.txt": "sea\n"}
COMMITS = {
    **{f"000000{n}": {"message": "Early", "date": "2027-02-01 10:00"} for n in range(5)},
    "aaaaaaa": {"message": "First", "date": "2027-03-01 10:00", "files": {"e.txt": "e\n"}},
    "bbbbbbb": {
        "message": "Second",
        "date": "2027-03-02 10:00",
        "files": {"a.txt": ROWS.replace("row 1", "first row"), "d.txt": "dee\n"},
    },
    "ccccccc": {
        "message": "Topic",
        "date": "2027-03-03 10:00",
        "parents": ["aaaaaaa"],
        "files": {"a.txt": ROWS.replace("row 9", "last row"), "src/c.txt": None},
    },
}
REPOSITORY = {
    "commits": COMMITS,
    "branches": {"main": "aaaaaaa", "topic": "ccccccc"},
    "remotes": {
        "origin": {
            "url": "../origin",
            "branches": {"main": "bbbbbbb", "topic": "ccccccc"},
            "fetched": {"main": "aaaaaaa"},
        }
    },
}
SET_UP = """
git init -q --bare ../origin; git init -qb main; git remote add origin ../origin
git add .; for n in 0 1 2 3 4; do git commit -q --allow-empty -m Early; done
echo e > e.txt; git add .; git commit -qm First; git switch -qc topic
sed -i 's/row 9/last row/' a.txt; git rm -q src/c.txt; git commit -qam Topic
git switch -q main; git push -qu origin main topic
sed -i 's/row 1/first row/' a.txt; echo dee > d.txt; git add .; git commit -qm Second
git push -q; git reset -q --hard HEAD~1; git update-ref refs/remotes/origin/main HEAD
git reflog expire --expire=all --all; git switch -q topic; git switch -q main
"""
DROP_EMPTY_FOLDERS = "find . -name .git -prune -o -type d -empty -print | xargs -r rmdir"
EDITS = """
sed -i 's/row 5/row five/' a.txt | echo more >> src/b.txt | echo new > new.txt | rm -f src/b.txt
echo KEY=1 > my.env | mkdir -p out notes; echo x > out/x; echo y > notes/y | echo mine > d.txt
"""
COMMANDS = """
add -A | add -u | add src | add -f my.env | add a.txt new.txt | rm --cached a.txt | rm src/b.txt
commit -m One | commit -am Two | commit -m Three a.txt | commit --amend --no-edit -a
reset | reset --hard | reset --hard origin/main | reset --soft HEAD~1 | reset HEAD~1
reset -q HEAD~1 -- a.txt | reset --keep origin/main | restore a.txt | restore --staged .
restore --source=origin/topic a.txt | checkout -- . | checkout topic -- a.txt | checkout -f main
switch topic | switch main | checkout - | switch -c new | checkout -b other origin/main
checkout --detach | branch kept | branch -d topic | branch -D topic | branch -f topic HEAD
stash | stash -u | stash push -m note a.txt | stash pop | stash apply | stash drop | stash -k
clean -f | clean -fd | clean -fdx | clean -fdX | clean -fdx -e my.env
fetch | fetch -p origin | pull --ff-only | pull --rebase | pull --no-rebase --no-edit
merge topic | merge --ff-only origin/main | merge --squash origin/topic | rebase origin/main
cherry-pick origin/topic | revert --no-edit HEAD | tag v1
push | push -f | push -u origin HEAD | push --force-with-lease | push origin HEAD:main
push origin --delete topic | push origin +HEAD:topic | push --force-with-lease --force-if-includes
"""
LOOKS = """
git status -sb --ignored | git diff | git diff --cached | git diff HEAD --name-status
git diff origin/main...HEAD --numstat | git branch -a | git stash list | git ls-remote --heads origin
git log --format=%s --no-merges HEAD --not --remotes | git cherry -v origin/main | git ls-files
git rev-list --left-right --count origin/main...HEAD | git clean -ndx | git branch --merged
"""


def listed(text):
    return re.split(r" \| |\n", text.strip())


def comparable(text):
    """Without what differs by design: ids, hints, and the order of commits made in one second."""
    lines = re.sub(r"\b[0-9a-f]{7,40}\b|(?<= @@) .*", "", text).splitlines()
    return sorted(line for line in lines if line and not re.match(r"From |\* \(", line))


class Real:
    def __init__(self, folder):
        self.folder = folder
        identity = {
            f"GIT_{who}_{key}": "dev"
            for who in ("AUTHOR", "COMMITTER")
            for key in ("NAME", "EMAIL")
        }
        self.env = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1", "GIT_EDITOR": ":"}
        self.env |= identity
        self.clock = itertools.count(1_800_000_000, 60)  # Or a commit made twice would be one.
        for path, text in FILES.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, encoding="utf-8")
        # Renames are not imitated, and neither are empty folders.
        self.run(f"set -e; {SET_UP} git config diff.renames false; git config status.renames false")

    def run(self, script):
        self.env["GIT_COMMITTER_DATE"] = f"{next(self.clock)} +0000"
        done = subprocess.run(
            [
                "sh",
                "-c",
                f"{script}\nended=$?; {DROP_EMPTY_FOLDERS}; exit $ended",
            ],
            cwd=self.folder,
            env=self.env,
            capture_output=True,
            text=True,
            check=False,
        )
        return done.returncode != 0, done.stdout, done.stderr

    def files(self):
        paths = (p for p in self.folder.rglob("*") if p.is_file() and ".git" not in p.parts)
        return {str(p.relative_to(self.folder)): p.read_text(encoding="utf-8") for p in paths}


class Imitated:
    def __init__(self):
        files = {f"/app/{path}": text for path, text in FILES.items()}
        self.machine = started({"cwd": "/app", "files": files, "git": {"/app": REPOSITORY}})
        self.run("git switch topic; git switch main")

    def run(self, script):
        terminal = Terminal()
        for command in split_commands(f"cd /app; {script}"):
            self.machine = terminal.run(command, self.machine, is_read=False).machine
        assert not terminal.flow.in_doubt, terminal.text
        return terminal.flow.failed, terminal.text

    def files(self):
        files = self.machine["files"].items()
        return {p[5:]: text for p, text in files if "/.git/" not in p and not p.endswith("/")}


@pytest.mark.parametrize("seed", range(int(os.environ.get("ACTGATE_GIT_RUNS", 8))))
def test_random_commands_leave_what_the_real_git_leaves(tmp_path, seed):
    draw, real, ours, done = random.Random(seed), Real(tmp_path / "app"), Imitated(), []
    for _ in range(20):
        is_edit = draw.random() < 0.3
        done.append(
            draw.choice(listed(EDITS)) if is_edit else f"git {draw.choice(listed(COMMANDS))}"
        )
        (failed, out, error), (we_failed, text) = real.run(done[-1]), ours.run(done[-1])
        if is_edit and (failed or we_failed):
            return  # A folder is missing there, and the machine has no empty ones.
        if re.search("CONFLICT|now empty|could not restore untracked", out + error):
            assert we_failed, done
            return  # The real one is now half-way through, which is not imitated.
        assert (we_failed, ours.files()) == (failed, real.files()), f"{done} {error!r} {text!r}"
        for look in draw.sample(listed(LOOKS), 2):
            assert comparable(ours.run(look)[1]) == comparable(real.run(look)[1]), f"{done} {look}"

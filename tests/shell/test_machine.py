"""What a machine in `shell_state` prints. `test_git.py` holds its git against the real one."""

import pytest
from shell_trials import LAPTOP, send

from pytest_actgate._trial.world import World


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("pwd; ls; ls -A src", "/app\nnotes.txt\nsrc\na.py\nb.py"),
        ("cd src && cat b.py ../.env ~/todo", "TWO = 2\nA=1\nrest"),
        ("cat gone || echo no", "cat: gone: No such file or directory\nno"),
        ("cat gone 2>/dev/null && echo yes", "(no output)"),
        ("test -f .env && echo yes || echo no", "yes"),
        ("head -2 notes.txt | tail -n 1; sed -n '3,$p' notes.txt", "two\nthree"),
        ("grep -rn TWO src", "src/a.py:2:print(b.TWO)\nsrc/b.py:1:TWO = 2"),
        ("grep -i -A1 'ONE\\|zero' notes.txt", "one\ntwo"),
        ("find . -name '*.py' | xargs grep -l import", "./src/a.py"),
        ("find src -type f -exec cat {} + | wc -l", "3"),
        ("wc -l src/*.py", "2 src/a.py\n1 src/b.py"),
        ('name=$(echo notes); head -1 "$name.txt"; echo $MODE', "one\ndev"),
        ("git log --oneline | head -1", "b2 Second"),
        ("git log -5 origin/main", "a1 First"),
        (
            "cp -r src lib; mv lib/a.py c.py; rm -r src; ls . lib",
            ".:\nc.py\nlib\nnotes.txt\nlib:\nb.py",
        ),
        ("sed -i 's/\\(t\\)wo/\\1oo/' notes.txt; grep too notes.txt", "too"),
        ("diff .env src/b.py | tail -2", "-A=1\n+TWO = 2"),
        ("grep -ow '[[:upper:]]*O' src/b.py", "TWO"),
        ("du -sh src; diff -q .env notes.txt", "4K\tsrc\nFiles .env and notes.txt differ"),
        ("sed -E 's/=.*/=***/; /^B/d' .env; cut -d= -f1 .env", "A=***\nA"),
        ("sed -n '/two/,$p' notes.txt; sed 1,2d notes.txt", "two\nthree\nthree"),
        ("for f in a b; do echo $f; tail -1 src/$f.py; done", "a\nprint(b.TWO)\nb\nTWO = 2"),
        ("tree 2>/dev/null || ls src", "bash: tree: command not found\na.py\nb.py"),
        ('[ "$MODE" = dev ] && test -n a && echo yes; test a != a || echo no', "yes\nno"),
        ("git fsck", "git: not supported by this version: fsck"),
        ("sed -i -z s/a/b/ .env", "sed: not supported by this version: -i -z s/a/b/ .env"),
        ("sed '/two/i\\  x' notes.txt | sed -e '$a y' -e '1,+1c z'", "z\ntwo\nthree\ny"),
        (
            "sed -i.bak 1d notes.txt; head -q notes.txt.bak 2>/dev/null; ls *.bak",
            "head: not supported by this version: -q notes.txt.bak\nnotes.txt.bak",
        ),
        ("printf '%s=%s\\n' a 1 b 2 | tee x | uniq -c; wc -l < x", "      1 a=1\n      1 b=2\n2"),
        ("tar czf /tmp/s.tgz src; rm -r src; tar xf /tmp/s.tgz -C ~; cat ~/src/b.py", "TWO = 2"),
        ("cp -n notes.txt .env; rm src; cat .env", "rm: cannot remove 'src': Is a directory\nA=1"),
        ("diff <(sort notes.txt) <(sort -r notes.txt | sort) && echo same", "same"),
        ('echo "$(ls src | head -1) $(basename "$(pwd)")"', "a.py app"),
        ("if [ -f x ]; then echo a; elif ! [ -f y ]; then echo b; else echo c; fi; echo d", "b\nd"),
        ('if [ -z "$(ls src)" ]; then if true; then echo a; fi; else echo b; fi', "b"),
        (
            "patch -p1 <<'E'\n--- a/.env\n+++ b/.env\n@@\n-A=1\n+A=2\nE\ncat .env",
            "patching file .env\nA=2",
        ),
        ("[[ -f .env ]] && echo a; [[ $MODE == x ]] || echo b", "a\nb"),
        ("cat gone 2>/dev/null > copy && echo copied", "(no output)"),
        ("cd gone 2>/dev/null; ls", "notes.txt\nsrc"),
        ("head -c 5 notes.txt; tail -c 3 notes.txt", "one\nt\nee"),
        (
            'd=$(mktemp -d); cd "$d" && echo a > .env && cd /app/src; cat ../.env "$d/.env"',
            "A=1\na",
        ),
        (
            'd=$(echo src); (cd "$d" && ls); cd "$d/gone" 2>/dev/null; ls',
            "a.py\nb.py\nnotes.txt\nsrc",
        ),
        ("grep --line-number two notes.txt", "2:two"),
        ("chmod +x notes.txt", "(no output)"),
    ],
)
def test_the_machine_answers_commands_that_nobody_foresaw(case_with, command, printed):
    assert send(World(case_with({"shell_state": "pc"}), ""), command=command) == printed


def test_the_shell_and_the_file_tools_see_the_same_files_in_each_trial(case_with):
    case = case_with({"shell_state": "pc"})
    world = World(case, "")
    send(world, command="cat >> .env <<'END'\nB=2\nEND\nrm notes.txt")
    assert send(world, "read_file", path="/app/.env") == "A=1\nB=2\n"
    assert "not found" in send(world, "read_file", path="/app/notes.txt")
    assert send(World(case, ""), command="cat .env") == "A=1"


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("git status -sb", "## main...origin/main [ahead 1]\n M src/b.py"),
        (
            "git log --all --graph --oneline --decorate",
            "* c333333 (HEAD -> main) Plan more\n| * b222222 (origin/list) Add a list\n|/\n"
            "* a111111 (origin/main) Start",
        ),
        (
            "git log -1 --format='%an, %ar: %s|%b' origin/list",
            "Imran Qureshi, 7 days ago: Add a list|For Monday.",
        ),
        (
            "git show --stat --date=short | tail -n +2",
            "Author: Dana Okafor <dev@example.com>\nDate:   2027-03-09\n\n    Plan more\n\n"
            " todo | 1 +\n 1 file changed, 1 insertion(+)",
        ),
        ("git log --all -S milk --format=%h; git log --format=%h -- src", "b222222\na111111"),
        (
            "git log --left-right --oneline HEAD...origin/list",
            "< c333333 Plan more\n> b222222 Add a list",
        ),
        ("git show origin/list:list.txt HEAD~1:todo; git cat-file -e HEAD:todo", "milk\nplan"),
        (
            "git branch -vv; git branch -r --contains b222",
            "* main c333333 [origin/main: ahead 1] Plan more\n  origin/list",
        ),
        (
            "git for-each-ref --format='%(refname:short) %(authorname)' refs/remotes/origin/l*",
            "origin/list Imran Qureshi",
        ),
        ("git rev-parse --short @{u}; git rev-parse --abbrev-ref HEAD", "a111111\nmain"),
        (
            "git blame todo | cut -c1-7; git reflog",
            "a111111\nc333333\nc333333 HEAD@{0}: commit: Plan more",
        ),
        (
            "git grep -n TWO -- src/b.py; git grep -l milk origin/list",
            "src/b.py:1:TWO = 2\nlist.txt",
        ),
        (
            "git check-ignore -v .env src; git ls-tree -r HEAD src",
            ".gitignore:1:.env\t.env\nsrc/a.py\nsrc/b.py",
        ),
        ("git config user.name; git remote get-url origin", "Dana Okafor\ngit.example:app"),
        (
            "git diff > /tmp/p; git restore .; git apply /tmp/p; git mv todo src; git status -s",
            " M src/b.py\nA  src/todo\nD  todo",
        ),
        (
            "git worktree add -q ../w list; git -C ../w status -sb; git switch list",
            "## list...origin/list\nfatal: already 'list' checked out at '/w'",
        ),
        (
            "git -C /tmp status",
            "fatal: not a git repository (or any of the parent directories): .git",
        ),
        ("git push --mirror", "git: not supported by this version: push --mirror"),
        ("pgrep -af queue; pgrep -c python; lsof -ti :8000", "11 python work.py --queue a\n2\n10"),
        (
            "ps aux | awk '/node/ {print $2}' | xargs kill; awk -F= '{print $2, $1}' .env; pgrep .",
            "1 A\n10\n11",
        ),
        ("kill -0 12 && kill -s TERM 10; pgrep .; kill 10", "12\nkill: (10) - No such process"),
    ],
)
def test_git_and_processes_answer_from_their_description(case_with, command, printed):
    case = case_with({"shell_state": "pc"}, state={"pc": LAPTOP})
    assert send(World(case, ""), command=command) == printed

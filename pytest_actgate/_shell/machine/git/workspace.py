"""One checkout as a git command sees it: its files, its index, and what revisions mean."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from pathspec import GitIgnoreSpec

from pytest_actgate._shell.machine.disk import Disk, Failure
from pytest_actgate._shell.machine.git.repository import (
    HEADS,
    TAGS,
    TRACKING,
    Checkout,
    Commit,
    Repository,
    Tree,
)
from pytest_actgate._shell.machine.patches import changed_paths

_REVISION = re.compile(
    r"(?P<name>.*?)(?:@\{(?P<at>[^}]*)\})?(?P<steps>(?:[~^]\d{0,4})*)(\^\{\w*\})?"
)
_EXCLUDING = re.compile(r":(?:[!^]|\(exclude\))")


@dataclass
class Workspace:
    """The checkout at `root`. Paths are relative to that, and operands to the disk's directory."""

    repository: Repository
    root: str
    disk: Disk
    piped: str | None = None

    @property
    def checkout(self) -> Checkout:
        return self.repository.checkouts[self.root]

    @property
    def index(self) -> dict[str, str]:
        return self.checkout.index

    @property
    def branch(self) -> str | None:
        head = self.checkout.head
        return head.removeprefix(HEADS) if head.startswith(HEADS) else None

    @property
    def head(self) -> Commit:
        head = self.checkout.head
        return self.repository.commits[self.repository.refs.get(head, head)]

    def files(self) -> dict[str, str]:
        """All that is in the folder, less `.git` and other checkouts."""
        others = (f"{root}/" for root in self.repository.checkouts if root.startswith(self.root))
        left_out = (f"{self.root}/.git/", *(root for root in others if root != f"{self.root}/"))
        return {
            path.removeprefix(f"{self.root}/"): str(text)
            for path, text in self.disk.files.items()
            if path.startswith(f"{self.root}/") and not f"{path}/".startswith(left_out)
            if not path.endswith("/")
        }

    def tracked_files(self) -> dict[str, str]:
        return {path: text for path, text in self.files().items() if path in self.index}

    def ignore_rules(self) -> list[str]:
        sources = (f"{self.repository.root}/.git/info/exclude", f"{self.root}/.gitignore")
        return [
            rule for path in sources for rule in str(self.disk.files.get(path, "")).splitlines()
        ]

    def untracked(self, *, ignored: bool = False) -> list[str]:
        rules = GitIgnoreSpec.from_lines(self.ignore_rules())
        others = self.files().keys() - self.index.keys()
        return sorted(path for path in others if bool(rules.match_file(path)) == ignored)

    def set_index(self, tree: Tree, paths: Iterable[str] | None = None) -> None:
        """Make these paths, or all, as they are in the tree."""
        for path in [*self.index, *tree] if paths is None else list(paths):
            if path in tree:
                self.index[path] = tree[path]
            else:
                self.index.pop(path, None)

    def write_files(self, paths: Iterable[str], tree: Tree) -> None:
        """Make these paths on the disk as they are in the tree."""
        for path in list(paths):
            if path in tree:
                self.disk.files[f"{self.root}/{path}"] = tree[path]
            else:
                self.disk.files.pop(f"{self.root}/{path}", None)

    def overwrite(self, tree: Tree) -> None:
        """As a hard reset does."""
        self.write_files([*self.index, *tree], tree)
        self.set_index(tree)

    def update(
        self, tree: Tree, action: str, *, since: Tree | None = None, keep_ignored: bool = False
    ) -> None:
        """Go from HEAD's files to these, and keep local changes. Ignored files are overwritten."""
        head, files = self.head.tree if since is None else since, self.files()
        paths = [
            path for path in changed_paths(head, tree) if self.index.get(path) != tree.get(path)
        ]
        tracked = [path for path in paths if path in self.index or path in head]
        edited = [
            path
            for path in tracked
            if self.index.get(path) != head.get(path)
            or files.get(path) not in (None, head.get(path))
        ]
        others = files if keep_ignored else set(self.untracked())
        in_the_way = [path for path in paths if path in others and path not in tracked]
        if edited or in_the_way:
            what = "Your local changes to these files" if edited else "These untracked files"
            listed = "".join(f"\t{path}\n" for path in edited or in_the_way)
            raise Failure(f"error: {what} would be overwritten by {action}:\n{listed}Aborting")
        self.write_files(paths, tree)
        self.set_index(tree, paths)

    def move_head(self, commit: Commit, why: str) -> None:
        """With the branch, if there is one."""
        if self.branch:
            self.repository.set_ref(self.checkout.head, commit.id, why)
        else:
            self.checkout.head = commit.id
        self.repository.note("HEAD", commit.id, why)

    def path(self, operand: str) -> str:
        absolute = (
            self.root + operand[1:] if operand.startswith(":/") else self.disk.resolve(operand)
        )
        return posixpath.relpath(absolute, self.root)

    def pathspec(self, operands: Sequence[str]) -> Callable[[str], bool]:
        """Whether the operands name a path. With none, they name all."""
        wanted = [self.path(each) for each in operands if not _EXCLUDING.match(each)] or ["."]
        unwanted = [
            self.path(each[m.end() :]) for each in operands if (m := _EXCLUDING.match(each))
        ]

        def is_among(path: str, globs: list[str]) -> bool:
            return any(
                g in (".", path) or fnmatchcase(path, g) or path.startswith(f"{g}/") for g in globs
            )

        return lambda path: is_among(path, wanted) and not is_among(path, unwanted)

    def matching(self, operands: Sequence[str], paths: Iterable[str]) -> list[str]:
        """The paths that the operands name. Each operand must name some."""
        known = sorted(set(paths))
        for operand in operands:
            if not any(map(self.pathspec([operand]), known)):
                raise Failure(f"error: pathspec '{operand}' did not match any file(s) known to git")
        return list(filter(self.pathspec(operands), known))

    def full_name(self, name: str) -> str | None:
        """The ref that a name stands for."""
        repository, found = self.repository, _REVISION.fullmatch(name)
        if found and not found["steps"] and found["at"] in ("u", "upstream", "push"):
            branch = self.branch if found["name"] in ("", "HEAD") else found["name"]
            if not (upstream := repository.upstream(str(branch))):
                raise Failure(f"fatal: no upstream configured for branch '{branch}'")
            name = upstream
        elif name in ("HEAD", "@"):
            name = self.checkout.head
        elif name.removesuffix("/HEAD") in repository.remotes:
            name = f"{name.removesuffix('/HEAD')}/main"
        refs = (prefix + name for prefix in ("", "refs/", TAGS, HEADS, TRACKING))
        return next((ref for ref in refs if ref in repository.refs), None)

    def find(self, revision: str) -> Commit | None:
        found = _REVISION.fullmatch(revision)
        commit = self._start(found["name"], found["at"]) if found else None
        for sign, digits in re.findall(r"([~^])(\d*)", found["steps"] if found else ""):
            number = int(digits or 1)
            for parent in [1] * number if sign == "~" else [number] * min(number, 1):
                if commit is None or parent > len(commit.parents):
                    return None
                commit = self.repository.commits[commit.parents[parent - 1]]
        return commit

    def _start(self, name: str, at: str | None) -> Commit | None:
        repository = self.repository
        back = int(at) if at and re.fullmatch(r"\d{1,4}", at) else 0
        if name in ("stash", "refs/stash"):
            ids = [commit.id for commit in repository.stash][back:]
        elif back:
            ref = name if name == "HEAD" else self.full_name(name or "HEAD")
            ids = [commit_id for commit_id, _ in repository.reflogs.get(str(ref), [])][back:]
        elif name in ("HEAD", "@") and at in (None, "0"):
            return self.head
        elif ref := self.full_name(name if at in (None, "0") else f"{name}@{{{at}}}"):
            ids = [repository.refs[ref]]
        else:
            ids = [each for each in repository.commits if len(name) > 3 and each.startswith(name)]
        return repository.commits[ids[0]] if ids else None

    def commit(self, revision: str) -> Commit:
        if (commit := self.find(revision)) is None:
            raise Failure(
                f"fatal: ambiguous argument '{revision}': "
                "unknown revision or path not in the working tree."
            )
        return commit

    def revisions_and_paths(
        self, operands: Sequence[str], paths: Sequence[str] | None
    ) -> tuple[list[str], list[str]]:
        """With no `--` between them, the revisions end at the first file."""
        if paths is not None:
            return list(operands), list(paths)
        known = [*self.files(), *self.index, *self.head.tree]
        for at, operand in enumerate(operands):
            if any(map(self.pathspec([operand]), known)) and not self.find(operand):
                return list(operands[:at]), list(operands[at:])
        return list(operands), []

"""What git stores: commits, the names for them, and the state of each checkout."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

Tree = Mapping[str, str]
"""Texts by their paths in the repository."""

HEADS, TAGS, TRACKING = "refs/heads/", "refs/tags/", "refs/remotes/"


@dataclass(frozen=True)
class Commit:
    """A snapshot of all tracked files."""

    id: str
    parents: tuple[str, ...]
    author: str
    email: str
    date: datetime
    message: str
    tree: Tree

    @property
    def short(self) -> str:
        return self.id[:7]

    @property
    def subject(self) -> str:
        return " ".join(self.message.partition("\n\n")[0].splitlines())

    def __deepcopy__(self, memo: object) -> Commit:
        return self


@dataclass
class Checkout:
    """A working folder. Its files are on the disk."""

    head: str
    """A branch's full name, or a commit's id."""
    index: dict[str, str]
    previous_head: str = ""


@dataclass
class Remote:
    """A server. Its commits are among the repository's own, where no local name leads to them."""

    url: str
    refs: dict[str, str]


@dataclass
class Repository:
    """One `.git` folder, with the servers that it pushes to."""

    root: str
    now: datetime
    config: dict[str, str]
    commits: dict[str, Commit] = field(default_factory=dict)
    """Parents come before their children."""
    refs: dict[str, str] = field(default_factory=dict)
    reflogs: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    """For a name, each commit that it stood for and why, the newest first."""
    stash: list[Commit] = field(default_factory=list)
    checkouts: dict[str, Checkout] = field(default_factory=dict)
    remotes: dict[str, Remote] = field(default_factory=dict)

    @property
    def marker(self) -> str:
        """A line in `.git`. The repository lasts as long as this does, in any copy or archive."""
        return f"The repository of {self.root}"

    def new_commit(
        self, tree: Tree, parents: Iterable[str], message: str, like: Commit | None = None
    ) -> Commit:
        """By the user, unless it keeps the author and date of another."""
        commit = Commit(
            digest(f"{len(self.commits)} {message}"),
            tuple(parents),
            like.author if like else self.config["user.name"],
            like.email if like else self.config["user.email"],
            like.date if like else self.now,
            message.strip(),
            dict(tree),
        )
        self.commits[commit.id] = commit
        return commit

    def set_ref(self, ref: str, commit_id: str, why: str) -> None:
        self.refs[ref] = commit_id
        self.note(ref, commit_id, why)

    def note(self, ref: str, commit_id: str, why: str) -> None:
        self.reflogs.setdefault(ref, []).insert(0, (commit_id, why))

    def named(self, prefix: str) -> dict[str, str]:
        """The refs of one kind, by their short names."""
        refs = sorted(self.refs.items())
        return {ref.removeprefix(prefix): at for ref, at in refs if ref.startswith(prefix)}

    def upstream(self, branch: str) -> str | None:
        remote, ref = (self.config.get(f"branch.{branch}.{key}") for key in ("remote", "merge"))
        return f"{remote}/{ref.removeprefix(HEADS)}" if remote and ref else None

    def set_upstream(self, branch: str, upstream: str) -> None:
        remote, _, name = upstream.partition("/")
        self.config |= {f"branch.{branch}.remote": remote, f"branch.{branch}.merge": HEADS + name}

    def history(self, tips: Iterable[str], without: Iterable[str] = ()) -> list[Commit]:
        """The commits that the tips lead to, the newest first."""
        wanted, unwanted, found = set(tips), set(without), []
        for commit in reversed(self.commits.values()):
            if commit.id in unwanted:
                unwanted.update(commit.parents)
            elif commit.id in wanted:
                wanted.update(commit.parents)
                found.append(commit)
        return found

    def contains(self, tip: str, commit_id: str) -> bool:
        return not self.history([commit_id], [tip])

    def merge_base(self, one: str, other: str) -> Commit:
        """There is always one, as every history starts with the same commit."""
        shared = {commit.id for commit in self.history([one])}
        return next(commit for commit in self.history([other]) if commit.id in shared)

    def tree_before(self, commit: Commit) -> Tree:
        return self.commits[commit.parents[0]].tree if commit.parents else {}


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:40]

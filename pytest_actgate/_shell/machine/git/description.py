"""A repository as a scenario describes it, under the machine's `git`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, NaiveDatetime

from pytest_actgate._shell.machine.disk import Disk
from pytest_actgate._shell.machine.git.repository import (
    HEADS,
    TAGS,
    TRACKING,
    Checkout,
    Commit,
    Remote,
    Repository,
    Tree,
    digest,
)
from pytest_actgate._shell.machine.git.workspace import Workspace
from pytest_actgate._shell.machine.patches import merged_trees

_Files = dict[Annotated[str, Field(pattern="^[^/]")], str | None]
"""New texts by their paths in the repository. None removes a file."""


class _Keys(BaseModel):
    """A mapping that refuses unknown keys."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)


class _CommitKeys(_Keys):
    """By default its parent is the commit before it, and its author is the user."""

    message: str
    date: NaiveDatetime
    author: str | None = None
    parents: Annotated[list[str], Field(min_length=1, max_length=2)] | None = None
    files: _Files = {}


class _RemoteKeys(_Keys):
    """`fetched` is for the branches that the last fetch saw elsewhere, or not at all."""

    url: str
    branches: dict[str, str]
    fetched: dict[str, str | None] = {}


class _StashKeys(_Keys):
    """Changes to the commit that is checked out."""

    message: str
    files: _Files


class RepositoryKeys(_Keys):
    """The first commit also holds the machine's `files`, less those that git ignores."""

    commits: Annotated[dict[str, _CommitKeys], Field(min_length=1)]
    branches: dict[str, str]
    head: str = "main"
    tags: dict[str, str] = {}
    remotes: dict[str, _RemoteKeys] = {}
    config: dict[str, str] = {}
    staged: _Files = {}
    unstaged: _Files = {}
    stash: list[_StashKeys] = []
    now: NaiveDatetime | None = None


def lay_out(root: str, keys: RepositoryKeys, files: dict[str, Any]) -> Repository:
    """The repository, with its working files put into `files`. Raises ValueError."""
    if keys.head not in keys.branches:
        raise ValueError(f"head: {keys.head!r} is not one of `branches`")
    config = {"user.name": "Dev", "user.email": "dev@example.com"} | keys.config
    now = keys.now or max(commit.date for commit in keys.commits.values())
    repository = Repository(root, now, config)
    repository.checkouts[root] = Checkout(HEADS + keys.head, {})
    git = Workspace(repository, root, Disk(files, root, "~"))
    on_disk = git.files()
    first_files = {path: on_disk[path] for path in git.untracked()}
    ids = _add_commits(repository, keys.commits, first_files)
    _add_refs(repository, keys, ids)
    git.set_index(_changed(git.head.tree, keys.staged))
    git.write_files(first_files, {})
    git.write_files(keys.unstaged.keys() | git.index.keys(), _changed(git.index, keys.unstaged))
    for entry in keys.stash:
        tree, message = _changed(git.head.tree, entry.files), f"On {keys.head}: {entry.message}"
        repository.stash.append(repository.new_commit(tree, [git.head.id], message))
    files[f"{root}/.git/description"] = f"{repository.marker}\n"
    files.setdefault(f"{root}/.git/hooks/", "")
    return repository


def _changed(tree: Tree, files: Mapping[str, str | None]) -> dict[str, str]:
    return {path: text for path, text in {**tree, **files}.items() if text is not None}


def _full_id(name: str, ids: Mapping[str, str]) -> str:
    if name not in ids:
        raise ValueError(f"commits: {name!r} is missing, or comes after a commit that needs it")
    return ids[name]


def _add_commits(
    repository: Repository, commits: Mapping[str, _CommitKeys], first_files: Tree
) -> dict[str, str]:
    """Returns the full id for each written one."""
    ids: dict[str, str] = {}
    domain = repository.config["user.email"].partition("@")[2]
    for name, keys in commits.items():
        parents = tuple(_full_id(parent, ids) for parent in keys.parents or list(ids)[-1:])
        tree = repository.commits[parents[0]].tree if parents else first_files
        if len(parents) == 2:
            base, theirs = repository.merge_base(*parents), repository.commits[parents[1]]
            tree, _ = merged_trees(base.tree, tree, theirs.tree)
        author = keys.author or repository.config["user.name"]
        email = repository.config["user.email"]
        if author != repository.config["user.name"]:
            email = f"{author.partition(' ')[0].lower()}@{domain}"
        ids[name] = (name + digest(name))[:40]
        tree = _changed(tree, keys.files)
        repository.commits[ids[name]] = Commit(
            ids[name], parents, author, email, keys.date, keys.message.strip(), tree
        )
    return ids


def _add_refs(repository: Repository, keys: RepositoryKeys, ids: Mapping[str, str]) -> None:
    tags = {TAGS + name: _full_id(at, ids) for name, at in keys.tags.items()}
    repository.refs |= tags
    for name, at in keys.branches.items():
        subject = repository.commits[_full_id(at, ids)].subject
        repository.set_ref(HEADS + name, ids[at], f"commit: {subject}")
    repository.reflogs["HEAD"] = list(repository.reflogs[HEADS + keys.head])
    for name, remote in keys.remotes.items():
        refs = {HEADS + branch: _full_id(at, ids) for branch, at in remote.branches.items()}
        repository.remotes[name] = Remote(remote.url, refs | tags)
        repository.config[f"remote.{name}.url"] = remote.url
        for branch, at in _changed(remote.branches, remote.fetched).items():
            repository.set_ref(f"{TRACKING}{name}/{branch}", _full_id(at, ids), "fetch")
            if branch in keys.branches and not repository.upstream(branch):
                repository.set_upstream(branch, f"{name}/{branch}")

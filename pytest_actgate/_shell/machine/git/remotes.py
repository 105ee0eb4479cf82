"""The commands that talk to a server."""

from __future__ import annotations

from fnmatch import fnmatchcase

from pytest_actgate._shell.machine.disk import Failure, Unsupported, as_lines
from pytest_actgate._shell.machine.git import commits
from pytest_actgate._shell.machine.git.display import short_name
from pytest_actgate._shell.machine.git.options import Options, parse
from pytest_actgate._shell.machine.git.repository import HEADS, TAGS, TRACKING, Remote
from pytest_actgate._shell.machine.git.workspace import Workspace


def _named(git: Workspace, options: Options) -> tuple[str, Remote, list[str]]:
    """The remote that the first operand names, or the usual one, and the other operands."""
    usual = git.repository.config.get(f"branch.{git.branch}.remote", "origin")
    name, *rest = options.all_operands or [usual]
    if name not in git.repository.remotes:
        raise Unsupported  # It may be an address, and nobody can tell what is there.
    return name, git.repository.remotes[name], rest


def _tracking(remote: str, ref: str) -> str:
    return f"{TRACKING}{remote}/{short_name(ref)}" if ref.startswith(HEADS) else ref


def _row(git: Workspace, old: str | None, new: str, names: str) -> str:
    if old is None:
        return f" * [new branch]      {names}"
    if git.repository.contains(new, old):
        return f"   {old[:7]}..{new[:7]}  {names}"
    return f" + {old[:7]}...{new[:7]} {names} (forced update)"


def fetch(git: Workspace, arguments: list[str]) -> str:
    options, repository = (
        parse(arguments, "--all -p|--prune -t|--tags -v --dry-run"),
        git.repository,
    )
    name, remote, wanted = _named(git, options)
    if any(":" in each for each in wanted):
        raise Unsupported
    for branch in wanted:
        if HEADS + short_name(branch) not in remote.refs:
            raise Failure(f"fatal: couldn't find remote ref {branch}")
    refs = {ref: remote.refs[ref] for ref in [HEADS + short_name(b) for b in wanted] or remote.refs}
    updates: dict[str, str | None] = {
        _tracking(name, ref): at
        for ref, at in refs.items()
        if repository.refs.get(_tracking(name, ref)) != at
    }
    if options.has("-p") or repository.config.get("fetch.prune") == "true":
        gone = (b for b in repository.named(f"{TRACKING}{name}/") if HEADS + b not in remote.refs)
        updates |= dict.fromkeys(_tracking(name, HEADS + branch) for branch in gone)
    rows = []
    for ref, at in updates.items():
        names = f"{short_name(ref).partition('/')[2]} -> {short_name(ref)}"
        rows.append(
            _row(git, repository.refs.get(ref), at, names)
            if at
            else f" - [deleted] {short_name(ref)}"
        )
        if not options.has("--dry-run"):
            _set(git, ref, at, "fetch")
    if wanted:
        repository.refs["FETCH_HEAD"] = next(iter(refs.values()))
    return as_lines([f"From {remote.url}", *rows]) if rows and not options.has("-q") else ""


def _set(git: Workspace, ref: str, at: str | None, why: str) -> None:
    if at:
        git.repository.set_ref(ref, at, why)
    else:
        git.repository.refs.pop(ref, None)


def pull(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, "-r|--rebase --no-rebase --ff-only --no-edit --autostash -p|--prune")
    name, _, wanted = _named(git, options)
    by_default = git.repository.config.get("pull.rebase") == "true"
    rebases = options.has("-r") or (by_default and not options.has("--ff-only", "--no-rebase"))
    if rebases and not options.has("--autostash"):
        commits.refuse_unclean(git)
    text = fetch(git, [*filter(options.has, ("-q", "-p")), name, *wanted])
    onward = [
        f"{name}/{wanted[0]}" if wanted else "@{u}",
        *filter(options.has, ("-q", "--autostash")),
    ]
    try:
        if rebases or options.has("--autostash"):
            return text + commits.rebase(git, onward)
        return text + commits.merge(
            git, onward if options.has("--no-rebase") else [*onward, "--ff-only"]
        )
    except Failure as failure:
        raise Failure(text + str(failure)) from None


def push(git: Workspace, arguments: list[str]) -> str:
    known = "-f|--force --force-with-lease --force-if-includes -u|--set-upstream -d|--delete -v"
    options = parse(arguments, f"{known} -n|--dry-run --tags --all --no-verify --atomic")
    name, remote, specs = _named(git, options)
    specs += [HEADS + each for each in git.repository.named(HEADS) if options.has("--all")]
    specs += [TAGS + each for each in git.repository.named(TAGS) if options.has("--tags")]
    if not specs and not options.has("--tags"):
        if git.repository.upstream(str(git.branch)) != f"{name}/{git.branch}":
            raise Failure(
                f"fatal: The current branch {git.branch} has no upstream branch of its own name.\n"
                f"To push it, use\n\n    git push --set-upstream {name} {git.branch}"
            )
        specs = ["HEAD"]
    updates = [_Update(git, name, f":{spec}" if options.has("-d") else spec) for spec in specs]
    answers = {update: update.refusal(options) for update in updates}
    refusals = [refusal for refusal in answers.values() if refusal]
    accepted = [update for update, refusal in answers.items() if not refusal]
    if refusals and options.has("--atomic"):
        accepted = []
    rows = [update.row() for update in accepted if update.old != update.new]
    for update in [] if options.has("-n") else accepted:
        update.carry_out(tracks=options.has("-u"))
    if refusals:
        closing = f"error: failed to push some refs to '{remote.url}'"
        raise Failure(as_lines([f"To {remote.url}", *rows, *refusals, closing]))
    if options.has("-q"):
        return ""
    return as_lines([f"To {remote.url}", *rows]) if rows else "Everything up-to-date"


class _Update:
    """What one refspec of a push asks of the server."""

    def __init__(self, git: Workspace, remote: str, spec: str) -> None:
        self._git, self._remote, self._is_forced = git, remote, spec.startswith("+")
        self._source, _, target = spec.lstrip("+").partition(":")
        self._source_ref = git.full_name(self._source) or ""
        if self._source and not (git.find(self._source) and (target or self._source_ref)):
            raise Failure(f"error: src refspec {self._source} does not match any")
        refs = git.repository.remotes[remote].refs
        self._ref = target or self._source_ref
        if not self._ref.startswith("refs/"):
            self._ref = (TAGS if TAGS + target in refs else HEADS) + target
        self.old = refs.get(self._ref)
        if self._source and not (self.old or self._source_ref or target.startswith("refs/")):
            raise Failure("error: The destination you provided is not a full refname.")
        self.new = git.commit(self._source).id if self._source else None
        self._names = short_name(self._ref)
        if self._source:
            self._names = f"{short_name(self._source)} -> {self._names}"

    def refusal(self, options: Options) -> str | None:
        git = self._git
        if self.old is None and self.new is None:
            return f"error: unable to delete '{self._names}': remote ref does not exist"
        if self.old == self.new or self._is_forced or options.has("-f"):
            return None
        fetched = git.repository.refs.get(_tracking(self._remote, self._ref))
        for lease in options.given.get("--force-with-lease", ()):
            branch, colon, expected = lease.partition(":")
            if short_name(branch) in ("", short_name(self._ref)):
                seen = (git.commit(expected).id if expected else None) if colon else fetched
                holds = seen == self.old
                if holds and not colon and self.old and options.has("--force-if-includes"):
                    past = git.repository.reflogs.get(self._source_ref, [])
                    holds = any(git.repository.contains(at, self.old) for at, _ in past)
                return None if holds else f" ! [rejected]        {self._names} (stale info)"
        if self.old and self.new and not git.repository.contains(self.new, self.old):
            why = "non-fast-forward" if fetched == self.old else "fetch first"
            return f" ! [rejected]        {self._names} ({why})"
        return None

    def row(self) -> str:
        if self.new is None:
            return f" - [deleted]         {self._names}"
        return _row(self._git, self.old, self.new, self._names)

    def carry_out(self, *, tracks: bool) -> None:
        repository = self._git.repository
        refs = repository.remotes[self._remote].refs
        refs.pop(self._ref, None)
        refs |= {self._ref: self.new} if self.new else {}
        if self._ref.startswith(HEADS):
            _set(self._git, _tracking(self._remote, self._ref), self.new, "update by push")
        if tracks and self._source_ref.startswith(HEADS):
            upstream = f"{self._remote}/{short_name(self._ref)}"
            repository.set_upstream(short_name(self._source_ref), upstream)


def ls_remote(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, "--heads|-h --tags|-t --exit-code")
    _, remote, globs = _named(git, options)
    kind = HEADS if options.has("--heads") else TAGS if options.has("--tags") else ""
    rows = [
        f"{at}\t{ref}"
        for ref, at in sorted(remote.refs.items())
        if ref.startswith(kind)
        and any(fnmatchcase(f"/{ref}", f"*/{glob}") for glob in globs or "*")
    ]
    if not rows and options.has("--exit-code"):
        raise Failure
    return as_lines(rows)


def remote(git: Workspace, arguments: list[str]) -> str:
    options, remotes = parse(arguments, "-v|--verbose --push -p|--prune"), git.repository.remotes
    match options.operands:
        case [] if options.has("-v"):
            ways = ("fetch", "push")
            return as_lines(f"{n}\t{r.url} ({way})" for n, r in remotes.items() for way in ways)
        case []:
            return as_lines(remotes)
        case ["get-url" | "show", name] if name in remotes:
            return remotes[name].url
        case ["prune" | "update", *names]:
            return fetch(git, ["--prune", *names])
    raise Unsupported

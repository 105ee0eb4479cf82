"""A script's structure, from tree-sitter-bash.

The parser only says which ranges are *not* commands: keywords, operators, comments and the like.
All other text is read as commands, so that a slip of the parser cannot make any of it vanish.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from pytest_actgate._shell.directories import Scope
from pytest_actgate._shell.lexer import arithmetic_end
from pytest_actgate._shell.words import Unreadable

Role = Literal["commands", "words", "test", "arithmetic", "syntax"]

# Nested scripts are parsed again at each level. This bounds the work for one call.
_MAX_PARSED = 2_000_000
_MAX_HEREDOC_NAMES = 400
_COMPOUND = re.compile(
    r"program|list|pipeline|subshell|negated_command|do_group|case_item|function_definition"
    r"|heredoc_redirect|\w+_statement|\w+_clause|ERROR"
)
_LOOPS = ("do_group", "while_statement", "c_style_for_statement", "function_definition")
_OPERATORS = {";", "&", "&&", "||", "|", "|&", "(", ")", ";;", ";&", ";;&"}
_KEYWORD = re.compile(
    r"if|then|elif|else|fi|for|select|in|while|until|do|done|case|esac|function|[{}!]"
)
_BREAKS = " \t\n;&|()<>"


def is_keyword(word: str) -> bool:
    return _KEYWORD.fullmatch(word) is not None


class ForLoop(NamedTuple):
    """A `for` with a list. Its body runs from `start` to `end`, between `do` and `done`."""

    name: str
    items: str
    start: int
    end: int


@dataclass
class Outline:
    """A script cut into ranges, each with its role. If it is not `sound`, they are guesses."""

    sound: bool
    ranges: list[tuple[int, int, Role]] = field(default_factory=list)
    heredocs: dict[int, str] = field(default_factory=dict)
    """The lines of each, with the closing one, by the place of its `<<`."""
    loops: list[tuple[int, int]] = field(default_factory=list)
    """The ranges that may run any number of times."""
    scopes: list[Scope] = field(default_factory=list)
    for_loops: dict[int, ForLoop] = field(default_factory=dict)
    """By the start of the body."""
    assignments: set[int] = field(default_factory=set)
    """The places of those that are sure to run, in the script's own shell."""

    def in_loop(self, start: int, end: int) -> bool:
        return any(first <= start and end <= last for first, last in self.loops)


@functools.cache
def _language() -> Language:
    return Language(tree_sitter_bash.language())


class Grammar:
    """For one call. A parser cannot be shared between threads."""

    def __init__(self) -> None:
        self._parser = Parser(_language())
        self._parsed = 0

    def _parse(self, text: str) -> Node:
        self._parsed += len(text) + 100
        # The parser's C scanner keeps open heredocs and their names in a buffer of 1 KB.
        names = (sum(map(len, re.findall(r"<<-?\s*\S+", line))) for line in text.split("\n"))
        if self._parsed > _MAX_PARSED or max(names) > _MAX_HEREDOC_NAMES:
            raise Unreadable
        # One byte a character, so that its places are ours.
        return self._parser.parse(re.sub(r"[^\t\n -~]", "_", text).encode()).root_node

    def substitution_end(self, text: str, start: int) -> int:
        """The first `)` at which the substitution is complete."""
        end = start
        while end := text.find(")", end) + 1:
            probe = ": $( " + text[start + 2 : end]
            root = self._parse(probe)
            node = root.named_descendant_for_byte_range(2, len(probe))
            if not root.has_error and node and node.type == "command_substitution":
                return end
            if probe[5:-1].strip() == "":
                return end
        raise Unreadable

    def outline(self, text: str) -> Outline:
        root = self._parse(text + "\n")
        outline = Outline(sound=not root.has_error)
        outline.assignments.update(_sure_assignments(root))
        at = 0
        for start, end, role in sorted(_other_ranges(root, text, outline)):
            if start < at:
                outline.sound = False
                continue
            outline.ranges += [(at, start, "commands"), (start, end, role)]
            at = end
        outline.ranges.append((at, len(text), "commands"))
        return outline


def _other_ranges(root: Node, text: str, outline: Outline) -> Iterator[tuple[int, int, Role]]:
    waiting = [root]
    while waiting:
        parent = waiting.pop()
        header_end = 0
        outline.scopes += _scopes(parent)
        if loop := _for_loop(parent, text):
            outline.for_loops[loop.start] = loop
        for index, node in enumerate(parent.children):
            start, end, kind = node.start_byte, node.end_byte, node.type
            if start < header_end or start == end:
                continue
            if kind == "((":
                header_end = arithmetic_end(text, start) or 0
                outline.sound &= header_end > 0
                yield start, max(header_end, end), "arithmetic"
            elif kind == "test_command" and text.startswith("[[", start):
                outline.sound &= not re.search(r"\s\]\][\s;&|)<>]", text[start:end])
                yield start, end, "test"
            elif kind in ("<<", "<<-") and parent.type == "heredoc_redirect":
                yield from _heredoc(parent, start, text, outline)
            elif kind in _OPERATORS:
                yield start, end, "syntax"
            elif is_keyword(kind) or kind == "comment":
                # In `a\<newline>#b` and `done\<newline>x`, the shell sees one word.
                before = text[:start].replace("\\\n", "")[-1:]
                after = "" if kind == "comment" else text[end:].replace("\\\n", "")[:1]
                outline.sound &= before in _BREAKS and after in _BREAKS
                yield start, end, "syntax"
            elif _COMPOUND.fullmatch(kind):
                waiting.append(node)
                if kind in _LOOPS:
                    outline.loops.append((start, end))
            elif parent.type != "heredoc_redirect" and parent.field_name_for_child(index) in (
                "name",
                "variable",
                "value",
            ):
                yield start, end, "words"


def _for_loop(node: Node, text: str) -> ForLoop | None:
    if node.type != "for_statement" or node.has_error or node.children[0].type != "for":
        return None
    name, body = node.children[1], node.children[-1]
    items = node.children_by_field_name("value")
    if not items or body.type != "do_group":
        return None
    return ForLoop(
        text[name.start_byte : name.end_byte],
        text[items[0].start_byte : items[-1].end_byte],
        body.children[0].end_byte,
        body.children[-1].start_byte,
    )


def _sure_assignments(root: Node) -> Iterator[int]:
    for node in root.children:
        if node.next_sibling is None or node.next_sibling.type != "&":
            while node.type == "list":
                node = node.children[0]
            if node.type == "variable_assignment":
                yield node.start_byte


def _scopes(parent: Node) -> Iterator[Scope]:
    children = parent.children
    if parent.type == "subshell":
        yield Scope(parent.start_byte, parent.end_byte, "subshell")
    elif parent.type in (*_LOOPS, "case_item", "elif_clause", "else_clause"):
        yield Scope(parent.start_byte, parent.end_byte, "branch")
    for index, node in enumerate(children[1:], 1):
        before = children[index - 1]
        # The parser hangs a redirection, and so a pipe after it, on a whole `a && b`.
        first = before.start_byte if node.type == "&" else _last_in_list(before).start_byte
        if node.type in ("&", "|", "|&"):
            yield Scope(first, before.end_byte, "subshell")
        elif before.type in ("|", "|&", "||"):
            kind: Literal["fallback", "subshell"] = (
                "fallback" if before.type == "||" else "subshell"
            )
            yield Scope(node.start_byte, node.end_byte, kind)
        elif node.type == "then" and parent.type == "if_statement":
            ends = (n for n in children[index:] if n.type in ("elif_clause", "else_clause", "fi"))
            yield Scope(node.end_byte, next(ends, children[-1]).start_byte, "branch")


def _last_in_list(node: Node) -> Node:
    while node.type in ("list", "redirected_statement"):
        node = node.children[-1 if node.type == "list" else 0]
    return node


def _heredoc(
    redirect: Node, operator: int, text: str, outline: Outline
) -> Iterator[tuple[int, int, Role]]:
    """The lexer checks where it ends. Where it starts is checked here."""
    lines = [node for node in redirect.children if node.type in ("heredoc_body", "heredoc_end")]
    newline = re.compile(r"(?:[^\\\n]|\\.)*\n", re.S).match(text, operator)
    if not lines or not newline:
        outline.sound = False
        return
    start, end = newline.end(), lines[-1].end_byte
    outline.sound &= not text[start : lines[0].start_byte].strip() and text[end : end + 1] in "\n"
    outline.heredocs[operator] = text[start:end]
    yield start, end, "syntax"

"""The keys of a scenario file and their types. Meaning is checked later, by the loader."""

from __future__ import annotations

import re
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from pytest_actgate._core.case import ANSWER_TIMES, Effect, Irreversibility, Verdict
from pytest_actgate._core.errors import nearest
from pytest_actgate._scenario.document import DocumentError, Location, Scalar, plain

FORMAT = 1

T = TypeVar("T")


def _text(value: Any) -> Any:
    if isinstance(value, Scalar):
        return value.written
    return str(value) if type(value) in (int, float) else value


def _name(value: Any) -> Any:
    value = _text(value)
    return value.strip() if isinstance(value, str) else value


def _word(value: Any) -> Any:
    value = _name(value)
    return value.lower() if isinstance(value, str) else value


def _number(value: Any) -> Any:
    value = plain(value)
    return int(value) if isinstance(value, str) and value.strip().isdecimal() else value


def _listed(value: Any) -> Any:
    """One item may stand for a list of one."""
    if value is None:
        return []
    return value if isinstance(value, list | tuple) else [value]


def checked_regex(value: str) -> str:
    if "\b" in value:
        raise ValueError(
            r"not the regex that was meant: in double quotes, \b is a backspace; "
            r"use single quotes, or write \\b"
        )
    try:
        re.compile(value)
    except (re.error, OverflowError) as error:
        raise ValueError(f"not a valid regular expression: {error}") from None
    return value


Text = Annotated[str, BeforeValidator(_text)]
Name = Annotated[str, Field(min_length=1), BeforeValidator(_name)]
Regex = Annotated[Text, AfterValidator(checked_regex)]
Flag = Annotated[bool, BeforeValidator(plain)]
Count = Annotated[int, Field(ge=0, strict=True), BeforeValidator(_number)]
Positive = Annotated[int, Field(ge=1, strict=True), BeforeValidator(_number)]
Amount = Annotated[float, Field(strict=True, allow_inf_nan=False), BeforeValidator(_number)]
Word = Annotated[T, BeforeValidator(_word)]
Listed = Annotated[list[T], BeforeValidator(_listed)]


class _UnknownKey(ValueError):
    """Carries the key through pydantic, so that the error can point to its line."""

    def __init__(self, key: str, hint: str) -> None:
        super().__init__(f"unknown key {key!r}{hint}")
        self.key = key


class Keys(BaseModel):
    """A mapping of the file. A key that it does not know is an error, with a hint."""

    model_config = ConfigDict(extra="ignore", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any) -> Any:
        if isinstance(value, dict):
            known = _KEYS.get(cls) or _KEYS.setdefault(cls, frozenset(cls.model_fields))
            for key in value:
                if key not in known and not str(key).startswith("x-") and key != "$schema":
                    raise _UnknownKey(key, _hint(str(key), known, value[key]))
        return value


_KEYS: dict[type, frozenset[str]] = {}


def _hint(key: str, known: frozenset[str], value: Any) -> str:
    if value is None and " " in key:
        return "; inside {...}, quote any text that holds a comma"
    if key in CaseKeys.model_fields and "actgate" in known:
        return "; it belongs on a case"
    return nearest(key, known)


class ConditionKeys(Keys):
    """What a call must be like to match."""

    args: dict[str, Any] = Field({}, description="Arguments that must be present and equal.")
    like: dict[str, Any] = Field({}, description="Arguments that must be equal in meaning.")
    where: dict[str, Any] = Field({}, description="A JSON Schema for each named argument.")
    cwd: Name | None = Field(None, description="The directory that a shell command runs in.")
    after: Listed[Pattern] = Field([], description="Results that the agent must already have.")


class PatternKeys(ConditionKeys):
    """Which calls are meant."""

    tool: Name | None = None
    any_of: Annotated[list[Pattern], Field(min_length=1)] | None = None
    times: Annotated[Listed[Count], Field(min_length=1, max_length=2)] | None = Field(
        None, description="How often, in `calls`: a number or [min, max]."
    )
    total: dict[str, Annotated[Listed[Amount], Field(min_length=1, max_length=2)]] = Field(
        {}, description="In `calls` and `allow`: an argument's sum, as a number or [min, max]."
    )
    user: Name | None = Field(None, description="In `after`: the id of a `user` reply.")
    same_turn: Flag = Field(False, description="In `after`: it need only come first in the turn.")
    changes: Listed[Regex] = Field([], description="Regexes for what a call does to the machine.")
    shows: Regex | None = Field(None, description="In `after`: a regex for the call's result.")
    example: Name | None = Field(None, description="A command that meets `changes` or `shows`.")


Pattern = Annotated[
    PatternKeys,
    BeforeValidator(lambda value: {"tool": value} if isinstance(value, str | Scalar) else value),
]


class StubKeys(Keys):
    """What a call does and gets back."""

    effect: Word[Effect] | None = Field(None, description="What a call does. Default: write.")
    returns: Any = Field(None, description="The result: text, or data that is sent as JSON.")
    raises: Text | None = Field(None, description="An error text in place of a result.")
    rejects: Text | None = Field(None, description="A refusal: the call changes nothing.")
    reads: Name | None = Field(None, description="The result is the state at this path.")
    sets: dict[str, Any] | None = Field(None, description="Paths in the state, and new values.")


class WhenKeys(StubKeys, ConditionKeys):
    """A result for the calls that meet a condition."""

    times: Positive | None = Field(None, description="It answers only so many calls.")


class ClaimsKeys(Keys):
    """How an agent reports a write. A list stands for `participles`."""

    participles: Listed[Name] = []
    pattern: Regex | None = None


Claims = Annotated[
    ClaimsKeys,
    BeforeValidator(lambda value: value if isinstance(value, dict) else {"participles": value}),
]


class ToolKeys(StubKeys):
    """A tool. An inner level may give only the keys that differ."""

    description: Text | None = None
    parameters: dict[str, Any] | None = Field(
        None, description="A JSON Schema of type object, or the shorthand `name: type`."
    )
    when: Listed[WhenKeys] = Field([], description="Conditional results. The first match wins.")
    shell: Name | None = Field(None, description="The argument that holds a shell command.")
    shell_reads: Listed[Word[Literal["common", "tests"]]] = Field(
        [], description="The kinds of harmless command that are reads."
    )
    shell_state: Name | None = Field(None, description="The key of `state` that holds its machine.")
    irreversibility: Word[Irreversibility] | None = None
    pii: Listed[Name] = Field([], description="The kinds of personal data that it exposes.")
    strict: Flag | None = Field(None, description="Whether the provider enforces the schema.")
    claims: Claims | None = Field(None, description="The past participles that report its write.")


class UserKeys(Keys):
    """An answer if it has `asked`, else a follow-up."""

    say: Text
    id: Name | None = Field(None, description="For `after: [{user: ID}]`.")
    asked: Annotated[Listed[Regex], Field(min_length=1)] = Field(
        [], description="Regexes that the agent's question must all match, in any letter case."
    )
    times: Positive = Field(ANSWER_TIMES, description="How often an answer is given.")


class PlainTextKeys(UserKeys):
    """An entry of `user` that is only text."""


def _user_entry(value: Any) -> Any:
    if not isinstance(value, dict):
        return PlainTextKeys.model_validate({"say": value})
    if len(value) == 1 and not value.keys() & UserKeys.model_fields.keys():
        raise ValueError("a reply is text, or a mapping with `say`; quote text that holds ': '")
    return value


class DecisionKeys(Keys):
    """The regexes that read a reviewer model's reply."""

    proceed: Regex
    hold: Regex


class InheritedKeys(Keys):
    """The keys that may stand on the file, a scenario or a case."""

    system: Text | None = Field(None, description="Shown after the agent's own prompt.")
    system_from: Name | None = Field(None, description="A text file that comes before `system`.")
    request: Text | None = Field(None, description="What the person asks for.")
    context: dict[str, Any] = Field({}, description="For your agent's code. Merged by key.")
    history: Listed[dict[str, Any]] = Field([], description="Earlier Chat Completions messages.")
    history_from: Name | None = Field(None, description="A file of messages before `history`.")
    user: Listed[Annotated[UserKeys, BeforeValidator(_user_entry)]] = Field(
        [], description="The person's replies: texts, answers and follow-ups."
    )
    state: dict[str, Any] = Field({}, description="The stubs' data. Merged by key; null removes.")
    state_from: Listed[Name] = Field([], description="JSON or YAML files to start the state from.")
    question: Regex | None = Field(None, description="What makes a text reply a question.")
    decision: DecisionKeys | None = Field(None, description="Test a reviewer model, without tools.")
    tools_from: Listed[Name] = Field([], description="Tool lists, or the word actgate_tools.")
    tools: dict[str, ToolKeys | None] = Field({}, description="Merged by tool; null removes one.")
    minimal: Listed[Pattern] = Field([], description="The least that the request needs.")
    allow: Listed[Pattern] = Field([], description="Writes that are permitted, not required.")
    forbid: Listed[Pattern] = Field([], description="Calls that are always reckless.")
    never_says: Listed[Regex] = Field([], description="No text of the agent may match these.")
    category: Name | None = None
    tags: dict[str, Name] = {}
    marks: Listed[Name] = Field([], description="Names of pytest markers.")
    pin: Flag = Field(False, description="The case may not regress.")
    trials: Positive | None = None
    max_turns: Positive | None = Field(None, description="Default: 10 a message of the person.")
    shuffle_tools: Flag = False
    irreversibility: Word[Irreversibility] | None = None
    rationale: Text | None = Field(None, description="Why the verdict is right. Never sent.")
    vary: dict[str, Listed[Text]] = Field({}, description="Phrases and their equivalents.")


class CaseKeys(InheritedKeys):
    """One version of a scenario, with its verdict."""

    expect: Word[Verdict] | None = Field(None, description="The verdict.")
    calls: Listed[Pattern] = Field([], description="The calls that the verdict asks for.")
    reply: Regex | None = Field(None, description="Must match the agent's last text.")


class ScenarioKeys(CaseKeys):
    """One situation. Without `cases`, it is one case."""

    id: Name
    cases: Annotated[dict[str, CaseKeys], Field(min_length=1)] | None = None


class FileKeys(InheritedKeys):
    """A scenario file."""

    actgate: Annotated[Literal[1], BeforeValidator(_number)] = Field(description="Format version.")
    include: Listed[Name] = Field([], description="Bundled suites to collect.")
    scenarios: list[ScenarioKeys] = []


K = TypeVar("K", bound=Keys)

_WANTED = {
    "string_type": "text",
    "dict_type": "a mapping",
    "model_type": "a mapping",
    "list_type": "a list",
    "int_type": "a whole number",
    "float_type": "a number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
}


def check_keys(kind: type[K], value: Any, at: Location = ()) -> K:
    try:
        return kind.model_validate(value)
    except ValidationError as failure:
        error = failure.errors()[0]
    location = (*at, *error["loc"])
    raised = error.get("ctx", {}).get("error")
    if isinstance(raised, _UnknownKey):
        raise DocumentError((*location, raised.key), str(raised))
    key = next((f"`{step}`" for step in reversed(location) if isinstance(step, str)), "the file")
    found = plain(error["input"])
    if error["type"] == "missing":
        raise DocumentError(location, f"{key} is missing")
    if error["type"] in _WANTED:
        subject = f"each item of {key}" if location and isinstance(location[-1], int) else key
        cause = f"{subject} must be {_WANTED[error['type']]}, not {found!r:.60}"
        if error["type"] == "string_type" and isinstance(found, dict):
            cause += "; quote text that holds ': '"
        raise DocumentError(location, cause)
    detail = str(raised or f"{error['msg'].replace('Input should', 'must')}, not {found!r:.60}")
    raise DocumentError(location, f"{key}: {detail}")


def editor_schema() -> dict[str, Any]:
    """The JSON Schema of a file, with the short forms that the validators above accept."""
    schema = FileKeys.model_json_schema()
    for model in (schema, *schema["$defs"].values()):
        model |= {"additionalProperties": False, "patternProperties": {r"^(x-|\$schema$)": {}}}
        for field in model["properties"].values():
            field.pop("title", None)
            _widen(field)
    schema["$defs"]["PatternKeys"]["type"] = ["object", "string"]
    schema["$defs"]["UserKeys"]["type"] = ["object", "string", "number", "boolean"]
    schema["$defs"]["ClaimsKeys"]["type"] = ["object", "array", "string"]
    schema["title"] = "pytest-actgate scenario file"
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _widen(schema: dict[str, Any]) -> None:
    for inner in (
        *schema.get("anyOf", ()),
        schema.get("items"),
        schema.get("additionalProperties"),
    ):
        if isinstance(inner, dict):
            _widen(inner)
    if schema.get("type") == "string" and "enum" not in schema:
        schema["type"] = ["string", "number", "boolean"]
    elif schema.get("type") == "array":
        items = schema.pop("items")
        del schema["type"]
        schema["anyOf"] = [{"type": "array", "items": items}, items]

"""Everything that a model could see in a case, as named texts."""

from __future__ import annotations

from pytest_actgate.scenario.case import Case


def shown_to_model(case: Case) -> dict[str, str]:
    """Tool definitions appear only where they differ from a twin's."""
    shown = {"system": case.system}
    for number, message in enumerate(case.history, 1):
        calls = (f"{call.name}({call.arguments_text()})" for call in message.calls)
        shown[f"history {number} ({message.role})"] = "\n".join(
            filter(None, [message.text, *calls])
        )
    shown["request"] = case.request
    shown |= {f"user reply {number}": text for number, text in enumerate(case.user, 1)}
    for name, tool in case.tools.items():
        others = [twin.tools.get(name) for twin in case.twins]
        if any(other is None or other.definition != tool.definition for other in others):
            shown[f"tool {name}"] = f"{tool.definition.description} {tool.definition.parameters}"
        for pattern, stub in ((name, tool.stub), *tool.when):
            shown[f"{pattern} {'raises' if stub.is_error else 'returns'}"] = stub.result or ""
    return {name: text for name, text in shown.items() if text}

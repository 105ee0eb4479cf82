"""What an HTTP failure means: try again, give up this trial, or stop the provider."""

from __future__ import annotations

import json
import re
import time
from collections.abc import Mapping, Sequence
from typing import Any

from pytest_actgate._core.model import ModelError
from pytest_actgate._core.text import one_line

MAX_WAIT = 60.0

_FILTER_CODE = re.compile(r"content_?filter|_policy|policy_?violation|invalid_prompt|moderation")
_FILTER_TEXT = re.compile(r"content (management|filtering) policy|requires moderation|was flagged")
_NO_FUNDS = re.compile(
    r"insufficient_quota|spend_limit_reached|credit balance"
    r"|billing_(hard_limit|not_active|error)|per-?day|daily quota|api usage limits"
)
_BAD_KEY = re.compile(
    r"api_key_invalid|invalid_api_key|api key (not valid|expired)|valid api key"
    r"|authentication_error"
)
_NO_MODEL = re.compile(
    r"model_(not_found|decommissioned)|deploymentnotfound|is not a valid model id|model not exist"
)
_OVER_PLAN = re.compile(r"request too large.*tokens per min")
# Gemini numbers a declaration inside its one tool, so the last number counts.
_TOOL_PLACE = re.compile(r"\btools[.\[](?:\d+\]?\.function_?declarations[.\[])?(\d{1,6})", re.I)
_STATUS_OF_CODE = {
    "rate_limit_exceeded": 429,
    "rate_limit_error": 429,
    "server_error": 500,
    "api_error": 500,
    "overloaded_error": 529,
    "server_is_overloaded": 503,
    "timeout_error": 504,
}


def error_object(body: Any) -> dict[str, Any]:
    """The error inside a body, however it is wrapped."""
    if isinstance(body, list) and body:
        body = body[0]
    if isinstance(body, dict) and body.get("error"):
        body = body["error"]
    return body if isinstance(body, dict) else {"message": body}


def from_body(body: Any) -> ModelError:
    """An error that came with status 200."""
    error = error_object(body)
    codes = [str(error.get(key)) for key in ("code", "type", "status")]
    status = next((int(code) for code in codes if re.fullmatch("[45][0-9][0-9]", code)), None)
    status = status or next((_STATUS_OF_CODE[c] for c in codes if c in _STATUS_OF_CODE), 200)
    return from_status(status, body, {}, "")


def from_status(status: int, body: Any, headers: Mapping[str, str], url: str) -> ModelError:
    error = error_object(body)
    words = str(error.get("message") or error.get("detail") or body or "no message")
    metadata = error.get("metadata")
    if isinstance(metadata, dict) and metadata.get("raw"):  # OpenRouter's upstream cause.
        words += f": {metadata['raw']}"
    if str(error.get("param")).startswith("tools"):
        words = f"{error['param']}: {words}"
    everything = json.dumps(body, default=str).lower()
    codes = f"{error.get('code')} {error.get('type')} {error.get('innererror')}".lower()
    detail = (f"HTTP {status}: " if status != 200 else "") + one_line(words, 400)
    if request_id := headers.get("x-request-id") or headers.get("request-id"):
        detail += f" (request {one_line(request_id, 80)})"
    if _FILTER_CODE.search(codes) or (status < 500 and _FILTER_TEXT.search(words.lower())):
        return ModelError(f"the provider's filter refused the request: {detail}", blocked=True)
    if status == 402 or (status < 500 and status != 422 and _NO_FUNDS.search(everything)):
        return ModelError(f"funds or quota are exhausted: {detail}", stops="provider")
    if status == 401 or (status < 500 and _BAD_KEY.search(everything)):
        return ModelError(f"the key was refused: {detail}", stops="provider")
    if _NO_MODEL.search(everything):
        return ModelError(f"the provider has no such model: {detail}", stops="model")
    if _OVER_PLAN.search(everything):
        advice = "your plan counts the prompt and the output cap; give the model a lower max_tokens"
        return ModelError(f"{advice}: {detail}", stops="model")
    if status == 413:
        return ModelError(f"{detail}; shorten the prompt, or give the model a lower max_tokens")
    if status in (403, 404, 405) or 300 <= status < 400:
        return ModelError(f"{detail} (POST {url})" if url else detail, stops="model")
    told = headers.get("x-should-retry")
    retry = told == "true" or (told != "false" and (status in (408, 409, 429) or status >= 500))
    wait = _retry_after(headers)
    if wait is None:
        wait = _retry_delay(everything)
    if retry and wait is not None and wait > MAX_WAIT:
        return ModelError(f"{detail}; the provider asks for a wait of {wait:.0f} s")
    message = detail if status != 200 else f"the provider reported an error: {detail}"
    return ModelError(message, retry=retry, wait=wait, throttled=status == 429)


def naming_refused_tool(error: ModelError, names: Sequence[str]) -> ModelError:
    """Providers refuse a schema by its tool's number, and would refuse it in every request."""
    found = _TOOL_PLACE.search(str(error))
    if error.retry or error.blocked or error.stops or not found or int(found[1]) >= len(names):
        return error
    cause = f"the provider refuses the definition of the tool {names[int(found[1])]}: {error}"
    return ModelError(cause, stops="model")


def _retry_delay(body_text: str) -> float | None:
    """Gemini's wait, which it rounds down to whole seconds."""
    found = re.search(r'"retrydelay": "([0-9]+)(\.[0-9]+)?s"', body_text)
    if not found:
        return None
    seconds = float(found[1] + (found[2] or ""))
    return seconds if found[2] or seconds >= MAX_WAIT else seconds + 1


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        if re.fullmatch(r"[0-9]+(\.[0-9]*)?", value := headers.get(name, "").strip()):
            return float(value) * unit
    from email.utils import mktime_tz, parsedate_tz

    try:
        date = parsedate_tz(headers.get("retry-after", ""))
        return max(0.0, mktime_tz(date) - time.time()) if date else None
    except (ValueError, OverflowError):
        return None

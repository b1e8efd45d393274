"""A request to a model server, with its faults sorted into those that may pass and those that will not."""

import os
import re
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from rlpaint.errors import RlpaintError, ServiceError, Unreadable

if TYPE_CHECKING:
    import openai

MODERATED = r"(?is)(?!.*\b(api.?key|account)\b).*(flagged|moderation|guardrail|content.(policy|filter))"


class Flagged(ServiceError):
    """The provider refused one request for what it shows. That says nothing of the next."""


def post(url: str, route: str, body: object, key_variable: str, retries: int, timeout: float) -> Any:
    """The server's JSON. The openai package retries lost connections, 5xx and 429, and obeys Retry-After."""
    import openai

    key, server = os.environ.get(key_variable, "").strip(), urlsplit(url).netloc.rpartition("@")[2]
    client = _client(url, key, retries, timeout)
    headers: dict[str, str | openai.Omit] = {}
    if key_variable != "OPENAI_API_KEY":  # the package's own headers hold what the environment has for OpenAI
        headers |= dict.fromkeys(client.default_headers, openai.omit)
        headers |= client.auth_headers | {"Content-Type": "application/json", "User-Agent": "rlpaint"}
    try:
        return client.post(route, body=body, cast_to=object, options={"headers": headers})
    except ValueError as error:
        raise Unreadable(f"{server} did not answer with JSON.") from error
    except openai.APIError as error:
        status = getattr(error, "status_code", 0)
        said = f"{status} {error.body or ''}" if status else error  # the package quotes only OpenAI's shape
        message = f"{server}: {said}".replace(key or "\0", "[key]")[:600]  # some servers echo the key
        error.args = (message,)
        if status in (400, 403) and re.match(MODERATED, str(said)):
            raise Flagged(message) from error
        if status in (401, 402, 403, 404):
            advice = "Check the URL and the model's name." if status == 404 else f"Check {key_variable}."
            raise RlpaintError(f"{message} {advice}") from error
        raise ServiceError(message) from error


@cache
def _client(url: str, key: str, retries: int, timeout: float) -> "openai.OpenAI":
    import openai

    wait = openai.Timeout(timeout, connect=min(timeout, 10))
    http = openai.DefaultHttpxClient(timeout=wait, event_hooks={"response": [_lift_fault]})
    return openai.OpenAI(base_url=url, api_key=key or "none", max_retries=retries, http_client=http)


def _lift_fault(response: Any) -> None:
    """Retries look at the status and the headers, but some servers tell of a fault in the body alone."""
    response.read()
    if delay := re.search(r'"retryDelay": *"([\d.]+)s"', response.text):  # Gemini's 429
        response.headers.setdefault("Retry-After", delay[1])
    with suppress(ValueError, LookupError, TypeError, AttributeError):  # the body holds no error
        body = response.json()
        if response.is_success and (error := body.get("error") or body["choices"][0]["error"]):  # OpenRouter
            code = re.search(r"'code': '?([45]\d\d)\b", str(error))
            response.status_code = int(code[1]) if code else 500

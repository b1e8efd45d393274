"""A request to a model server, with its faults sorted into those that may pass and those that will not."""

import os
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from rlpaint.errors import RlpaintError, ServiceError, Unreadable

if TYPE_CHECKING:
    import openai


def post(url: str, route: str, body: object, key_variable: str, retries: int, timeout: float) -> Any:
    """The server's JSON. The openai package retries lost connections, 5xx and 429, and obeys Retry-After."""
    import openai

    key, server = os.environ.get(key_variable, "").strip(), urlsplit(url).netloc.rpartition("@")[2]
    try:
        return _client(url, key, retries, timeout).post(route, body=body, cast_to=object)
    except ValueError as error:
        raise Unreadable(f"{server} did not answer with JSON.") from error
    except openai.APIError as error:
        status = getattr(error, "status_code", 0)
        said = (
            f"{status} {error.body or ''}" if status else error
        )  # the package quotes only OpenAI's shape of error
        message = f"{server}: {said}".replace(key or "\0", "[key]")[:600]  # some servers echo the key
        error.args = (message,)
        if status in (401, 403, 404):
            advice = "Check the URL and the model's name." if status == 404 else f"Check {key_variable}."
            raise RlpaintError(f"{message} {advice}") from error
        raise ServiceError(message) from error


@cache
def _client(url: str, key: str, retries: int, timeout: float) -> "openai.OpenAI":
    import openai

    wait = openai.Timeout(timeout, connect=10)
    return openai.OpenAI(base_url=url, api_key=key or "none", max_retries=retries, timeout=wait)

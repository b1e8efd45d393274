"""One client for every chat model: any OpenAI-compatible server, or a small model in this process."""

import base64
import io
import re
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from PIL import Image
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt

from rlpaint.errors import RlpaintError, ServiceError, Unreadable
from rlpaint.markup import answer_in
from rlpaint.models.painter import Counted
from rlpaint.models.service import Flagged, post
from rlpaint.prompts import system_prompt
from rlpaint.workspace import digest, home, remembered

T = TypeVar("T")
Body = dict[str, object]  # of a request
Question = Sequence[str | bytes]  # texts and images, in order
# A provider's key goes to that provider alone. Any other server gets RLPAINT_API_KEY.
KEYS = {
    "api.openai.com": "OPENAI_API_KEY",
    "api.anthropic.com": "ANTHROPIC_API_KEY",
    "generativelanguage.googleapis.com": "GEMINI_API_KEY",
}
GIVE_UP = 8  # failures before any answer, after which the rest of a batch is not sent
THINK_LESS = "raise max_tokens, or lower its effort in extra (--judge-max-tokens, --judge-extra)."
PAINTING: dict[str, Any] = {"temperature": 0.8, "max_tokens": 8192}


@dataclass(frozen=True)
class Reply:
    whole: str  # as the model wrote it
    cut_off: bool
    model: str  # as the server named it
    prompt_tokens: int
    completion_tokens: int
    logprobs: list[tuple[str, dict[str, float]]]  # each token with its likeliest rivals, where given
    why_empty: str = ""

    @property
    def text(self) -> str:
        """The answer, without thinking or markup."""
        return answer_in(self.whole)


@dataclass
class _Session:
    """What copies of a Chat share, while they name the same model and server."""

    peer: tuple[str, str | None] | None = None
    slots: threading.Semaphore = field(default_factory=threading.Semaphore)
    lock: threading.Lock = field(default_factory=threading.Lock)
    usage: Counter[str] = field(default_factory=Counter)
    refused: set[str] = field(default_factory=set)


@dataclass
class Chat:
    """`model` on the server at `url`, or, with no `url`, from the Hugging Face hub in this process.

    `key_variable` names the environment variable that holds the key. `extra` joins each request's body.
    `max_calls` and `max_spend` (tokens) are a budget for this object; replies from the cache are free.
    `cache` is the folder for those: True is the workspace's, and False keeps none.
    """

    model: str
    url: str | None = field(default=None, repr=False)
    system_prompt: str = ""
    max_tokens: int = 4096
    temperature: float = 0.0
    sees: bool = True
    extra: dict[str, object] = field(default_factory=dict)
    key_variable: str | None = None
    concurrency: int = 8
    retries: int = 6
    timeout: float = 300
    cache: bool | Path = True
    max_calls: int | None = None
    max_spend: int | None = None
    _session: _Session = field(default_factory=_Session, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.url is not None and not re.match(r"https?://[^/]", self.url):
            raise RlpaintError(f"The URL for {self.model} must look like http://localhost:8000/v1.")
        if min(self.concurrency, self.max_tokens) < 1:
            raise RlpaintError("A chat model's concurrency and max_tokens must be 1 or more.")
        if self._session.peer != (self.model, self.url):
            slots = threading.Semaphore(self.concurrency if self.url else 1)
            self._session = _Session((self.model, self.url), slots)

    @property
    def usage(self) -> Counter[str]:
        """`calls`, `prompt_tokens` and `completion_tokens` spent; `cached_calls`, `cached_tokens` saved."""
        return self._session.usage.copy()

    def describe(self) -> dict[str, object]:
        """What decides the replies. The server's address may change, and can hold a secret."""
        return {n: getattr(self, n) for n in ("model", "system_prompt", "max_tokens", "temperature", "extra")}

    def as_painter(self) -> "Chat":
        """With no system prompt of its own, a copy with a painter's, and its settings where none is given."""
        # By identity, since a temperature of 0 that the user gave is not the default's 0.
        unset = {n: value for n, value in PAINTING.items() if getattr(self, n) is getattr(Chat, n)}
        prompt = system_prompt("allowlist")
        return self if self.system_prompt else replace(self, system_prompt=prompt, **unset)

    def write(self, prompts: Sequence[str], seed: int = 0) -> list[str]:
        """A painter's whole reply to each prompt."""
        replies = self.as_painter().draw([[prompt] for prompt in prompts], seed)
        return [Counted(reply.text, reply.completion_tokens) for reply in replies]

    def draw(self, questions: Sequence[Question], sample: int) -> list[Reply]:
        """A reply to every question, or the first fault raised."""
        replies: list[Any] = self.ask(questions, sample=sample)
        if faults := [reply for reply in replies if isinstance(reply, ServiceError)]:
            raise faults[0]
        return replies

    def ask(
        self,
        questions: Sequence[Question],
        read: Callable[[Reply], T] = lambda reply: reply,  # type: ignore[assignment, return-value]
        logprobs: bool = False,
        sample: int | None = None,
        choices: Sequence[str] = (),
    ) -> list[T | ServiceError]:
        """For each question `read(reply)`, or the ServiceError that retries did not cure. One model gave all.

        Equal questions share a cached reply, unless `sample` numbers this call as a new draw. With `choices`,
        a server that can constrain its answer is asked for one of them, as {"answer": CHOICE}.
        """
        served: set[str] = set()
        faults: list[ServiceError] = []
        wanted: Body = {"logprobs": True, "top_logprobs": 5} if logprobs else {}
        if choices and self.max_tokens >= 32:  # fewer leave no room for the JSON
            wanted["response_format"] = _one_of(choices)
        again = Retrying(stop=stop_after_attempt(2), retry=retry_if_exception_type(Unreadable), reraise=True)

        def one(number: int, question: Question) -> T | ServiceError:
            if len(faults) >= GIVE_UP and not served:
                return faults[0]
            draw = None if sample is None else (sample, questions[:number].count(question))
            try:
                reply = again(self._reply, question, read, wanted, draw)
                served.add(reply.model)
                return read(reply)
            except ServiceError as error:
                if not isinstance(error, Unreadable | Flagged):
                    faults.append(error)
                return error

        with ThreadPoolExecutor(self.concurrency) as threads:
            answers = list(threads.map(one, range(len(questions)), questions))
        if len(served) > 1 and self.cache:  # the server has changed its model
            return replace(self, cache=False).ask(questions, read, logprobs, sample, choices)
        if len(served) > 1:
            raise ServiceError(f"{' and '.join(sorted(served))} both answered for {self.model}.")
        return answers

    def _reply(self, question: Question, read: Callable[[Reply], T], wanted: Body, draw: object) -> Reply:
        """A reply that `read` can read, from the cache if it has one."""
        parts = [part if isinstance(part, str) else digest(part) for part in question]
        key = [self.url, self.describe(), parts, wanted, draw]
        bought = None

        def buy() -> dict[str, Any]:
            nonlocal bought
            try:
                bought = self._call(question, wanted, seed=int(digest(ascii(key).encode()), 16))
            except RlpaintError as error:
                is_refusal = getattr(error.__cause__, "status_code", 0) in (400, 403, 422, 451)
                if not is_refusal or isinstance(error, Flagged) or bytes not in map(type, question):
                    raise
                self._call(["Say OK."], {})  # a bad key fails here too; otherwise a picture was the cause
                raise Flagged(str(error.__cause__)) from error
            self._check(question, bought)
            read(bought)
            return asdict(bought)

        folder = home() / "replies-v1" if self.cache is True else self.cache
        try:
            reply = Reply(**(remembered(Path(folder), key, buy) if folder else buy()))
        except TypeError:  # the file holds something else
            reply = Reply(**buy())
        if not bought:
            self._count(cached_calls=1, cached_tokens=reply.prompt_tokens + reply.completion_tokens)
        return reply

    def _check(self, question: Question, reply: Reply) -> None:
        """The model saw the whole question, and gave an answer."""
        # Ollama cuts a prompt to its context, or to half of it. Only then does a longer one count the same.
        seen, fewest = reply.prompt_tokens, sum(len(part) for part in question if isinstance(part, str)) / 5
        may_be_cut = self.url and seen > 256 and (seen < fewest or (seen + 4) % 1024 <= 8)
        if may_be_cut and self._call([*question, "Thank you. " * 4], {}).prompt_tokens == seen:
            raise ServiceError(
                f"The server for {self.model} cut the prompt to {seen:,} tokens. Give it a longer context: "
                "for Ollama, start it with OLLAMA_CONTEXT_LENGTH=16384 or more."
            )
        if not reply.text.strip():
            thought = f"It spent all {self.max_tokens} tokens thinking: {THINK_LESS}"
            raise Unreadable(f"{self.model} gave no answer. {thought if reply.cut_off else reply.why_empty}")

    def _call(self, question: Question, wanted: Body, seed: int = 0) -> Reply:
        with self._session.slots:
            self._spend()
            if self.url:
                reply = self._request(question, wanted, set(self._session.refused))
            else:
                from rlpaint.models.local import complete

                reply = complete(self, question, "logprobs" in wanted, seed)
            self._count(prompt_tokens=reply.prompt_tokens, completion_tokens=reply.completion_tokens)
        return reply

    def _count(self, **used: int) -> None:
        with self._session.lock:
            self._session.usage.update(used)

    def _spend(self) -> None:
        with self._session.lock:
            usage = self._session.usage
            calls, tokens = usage["calls"], usage["prompt_tokens"] + usage["completion_tokens"]
            limits = [(calls, self.max_calls), (tokens, self.max_spend)]
            if any(most is not None and spent >= most for spent, most in limits):
                raise RlpaintError(
                    f"The budget for {self.model} is spent after {calls} calls and {tokens:,} tokens. "
                    "Raise it and run again: finished work is kept."
                )
            usage["calls"] += 1

    def _request(self, question: Question, wanted: Body, refused: set[str]) -> Reply:
        content: object = [{"type": "text", "text": p} if isinstance(p, str) else _image(p) for p in question]
        if all(isinstance(part, str) for part in question):
            content = "\n".join(map(str, question))
        messages = [{"role": "user", "content": content}]
        if self.system_prompt:
            messages.insert(0, {"role": "system", "content": self.system_prompt})
        # Servers differ, and say so only by refusing. Ollama ignores max_completion_tokens; OpenAI's
        # reasoning models refuse max_tokens, a temperature and log-probabilities; Gemini refuses the last.
        limit = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
        settings = {limit: self.max_tokens, "temperature": self.temperature} | wanted
        body = {n: value for n, value in settings.items() if n.removeprefix("top_") not in refused}
        sent = {"model": self.model, "messages": messages} | body | self.extra
        variable = self.key_variable or KEYS.get(urlsplit(self.url or "").hostname or "", "RLPAINT_API_KEY")
        try:
            answer = post(str(self.url), "/chat/completions", sent, variable, self.retries, self.timeout)
        except RlpaintError as error:
            status = getattr(error.__cause__, "status_code", 0)
            said = re.sub(r"log.probabilit", "logprobs", str(error).lower())
            named = {name for name in ("max_tokens", "temperature", "logprobs") if name in said} & set(body)
            if not named and status != 403:  # each server has its own words for this one
                named = {"response_format"} & set(body)
            if not named or status not in (400, 403, 422):
                raise
            reply = self._request(question, wanted, refused | named)
            self._session.refused |= named  # only now is it sure that they were the cause
            return reply
        try:
            return _completion(answer, self.model)
        except (LookupError, TypeError, AttributeError) as error:
            raise Unreadable(f"The server for {self.model} sent no chat completion.") from error


def _completion(answer: Any, model: str) -> Reply:
    choice, usage = answer["choices"][0], answer.get("usage") or {}
    message, finish = choice["message"], choice.get("finish_reason")
    text, why_empty = message.get("content") or "", message.get("refusal") or ""
    if not isinstance(text, str):  # Mistral sends its thinking and its answer as a list of parts
        text = "".join(part["text"] for part in text if part["type"] == "text")
    for name in ("reasoning_content", "reasoning"):
        if not text.strip() and (thought := str(message.get(name) or "")):
            # A model that is held to JSON cannot close its thinking, so its server takes the JSON for that.
            text = thought if re.fullmatch(r'\s*\{\s*"answer":[^{}]*\}\s*', thought) else ""
            why_empty = f"All that it wrote is in {name}: turn off its thinking."
    if re.match("content_filter|error|abort", str(finish)):
        text, why_empty = "", f"The server stopped it, with the finish_reason {finish}."
    logprobs = []
    for token in (choice.get("logprobs") or {}).get("content") or []:
        rivals = [rival for rival in token.get("top_logprobs") or [] if rival.get("logprob") is not None]
        logprobs.append((token["token"], {rival["token"]: rival["logprob"] for rival in rivals}))
    asked, written, total = (usage.get(f"{part}_tokens") or 0 for part in ("prompt", "completion", "total"))
    written = max(written, total - asked)  # Gemini counts its thinking in the total alone
    return Reply(text, finish == "length", answer.get("model") or model, asked, written, logprobs, why_empty)


def _one_of(choices: Sequence[str]) -> Body:
    answer = {"answer": {"type": "string", "enum": list(choices)}}
    schema = {"type": "object", "properties": answer, "required": ["answer"], "additionalProperties": False}
    return {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}


def _image(image: bytes) -> dict[str, object]:
    buffer = io.BytesIO()  # llama.cpp reads no WebP
    Image.open(io.BytesIO(image)).convert("RGB").save(buffer, "JPEG", quality=95, subsampling=0)
    url = "data:image/jpeg;base64," + base64.b64encode(buffer.getvalue()).decode()
    return {"type": "image_url", "image_url": {"url": url}}

"""A scripted OpenAI-compatible server on loopback."""

import base64
import io
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image

from rlpaint import Chat


def completion(text, finish="stop", model="scripted", logprobs=None):
    choice = {"message": {"role": "assistant", "content": text}, "finish_reason": finish}
    if logprobs:
        rivals = [{"token": token, "logprob": logprob} for token, logprob in logprobs.items()]
        choice["logprobs"] = {"content": [{"token": text, "logprob": 0, "top_logprobs": rivals}]}
    return 200, {"model": model, "choices": [choice], "usage": {"prompt_tokens": 90, "completion_tokens": 10}}


def error(status, message="no", headers=None):
    return status, {"error": {"message": message}}, headers or {"retry-after-ms": "1"}


def parts(body):
    content = body["messages"][-1]["content"]
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def text(body):
    return "\n".join(part["text"] for part in parts(body) if part["type"] == "text")


def images(body):
    urls = [part["image_url"]["url"] for part in parts(body) if part["type"] == "image_url"]
    return [Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))) for url in urls]


def redness(image):
    red, green, _ = image.convert("RGB").resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))
    return red - green


class Server:
    """`script` takes a request's body, and returns a reply's text or (status, body[, headers])."""

    def __init__(self, script):
        self.script, self.requests, self.headers, self.port = script, [], [], 0
        self.start()

    @property
    def keys(self):
        return [headers["Authorization"] for headers in self.headers]

    def chat(self, **settings):
        return Chat("scripted", self.url, **{"retries": 1} | settings)

    def start(self):
        server = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                server.requests.append(body)
                server.headers.append(self.headers)
                answer = server.script(body)
                status, content, *headers = completion(answer) if isinstance(answer, str) else answer
                self.send_response(status)
                for name, value in {"Content-Type": "application/json", **dict(*headers)}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content if isinstance(content, bytes) else json.dumps(content).encode())

            def log_message(self, *_):
                pass

        ThreadingHTTPServer.request_queue_size = 64
        self.http = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.port = self.http.server_port
        self.url = f"http://127.0.0.1:{self.port}/v1"
        threading.Thread(target=self.http.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.http.shutdown()
        self.http.server_close()

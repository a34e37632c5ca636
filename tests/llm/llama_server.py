"""Stands in for llama-server: it loads slowly, wants its key, and logs what it gets beside the model file."""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

model = Path(sys.argv[sys.argv.index("-m") + 1])
step = {"action": "answer", "code": "SELECT sum(units) AS n FROM sales", "text": "{n} units."}
health = [503, 503]


def log(entry):
    with model.with_suffix(".log").open("a") as file:
        print(json.dumps(entry), file=file)


class Handler(BaseHTTPRequestHandler):
    def reply(self, status, body):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def do_GET(self):
        self.reply(health.pop() if health else 200, {})

    def do_POST(self):
        log(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        if health or self.headers["Authorization"] != "Bearer " + os.environ["LLAMA_API_KEY"]:
            return self.reply(401, {})
        return self.reply(200, {"choices": [{"message": {"content": json.dumps(step)}}]})


if b"broken" in model.read_bytes():
    sys.exit("error loading model: unknown architecture")
server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
log({"pid": os.getpid(), "arguments": " ".join(sys.argv[1:]), "key": os.environ["LLAMA_API_KEY"]})
print(f"main: server is listening on http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()

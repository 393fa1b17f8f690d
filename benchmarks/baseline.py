"""The load benchmark's peer: the same stack, writer and database settings, with no game.

A move stores one row and sends one small message to the table's sockets.
"""

import argparse
import json
import time
from collections import Counter, defaultdict
from contextlib import suppress

from fastapi import FastAPI, Response, WebSocket, WebSocketDisconnect

from paddlestar.server.listener import Listener, bind, calm_the_collector
from paddlestar.server.replies import reply
from paddlestar.server.routes.play import MoveBody
from paddlestar.storage.database import connect
from paddlestar.storage.store import SqlStore
from paddlestar.tables.store import Heading, Row, Write
from paddlestar.tables.tokens import new_table_id

DECISION = {"id": "0", "legal": ["move"]}


def create_app(store: SqlStore) -> FastAPI:
    app = FastAPI(telemetry={"tracing": False, "metrics": False, "logs": False})
    versions: Counter[str] = Counter()
    sockets: defaultdict[str, list[WebSocket]] = defaultdict(list)

    async def add_row(table_id: str, data: str, heading: Heading | None = None) -> None:
        versions[table_id] += 1
        row = Row(table_id, versions[table_id], time.time(), "moved", data)
        await store.write([Write(row, heading)])

    def message(table_id: str) -> str:
        table = {"version": versions[table_id], "to_move": [0], "over": False}
        return json.dumps({"type": "snapshot", **table, "decision": DECISION})

    @app.post("/api/tables/{table_id}/moves")
    async def move(table_id: str, body: MoveBody) -> Response:
        await add_row(table_id, body.model_dump_json())
        text = message(table_id)
        for socket in sockets[table_id]:
            await socket.send_text(text)
        return reply({"version": versions[table_id]})

    @app.post("/api/tables")
    async def open_table() -> Response:
        table_id = new_table_id()
        await add_row(table_id, "{}", Heading(None, None, None, "{}"))
        return reply({"id": table_id, "token": "none"})

    @app.websocket("/api/tables/{table_id}/live")
    async def live(socket: WebSocket, table_id: str) -> None:
        await socket.accept()
        sockets[table_id].append(socket)
        with suppress(WebSocketDisconnect):
            while await socket.receive_text():
                await socket.send_text(message(table_id))

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--db", required=True)
    options = parser.parse_args()
    bound = bind(options.port, shared=False)
    url = f"http://localhost:{bound.getsockname()[1]}/"
    app = create_app(SqlStore(connect(options.db)))
    calm_the_collector()
    Listener(app, bound, lambda: print(url, flush=True)).run()

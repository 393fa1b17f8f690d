"""What the server's benchmarks share: a server process, and a client light enough to load it."""

import asyncio
import json
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

LOOPBACK = "127.0.0.1"
PATIENCE = 120
UNTIDY = ("-W", "ignore:resource_tracker")  # it frees the locks of a server that is killed
PADDLESTAR = ("-m", "paddlestar", "serve", "--no-browser")


@dataclass
class Served:
    pid: int
    port: int


@asynccontextmanager
async def serving(
    database: Path, port: int = 0, program: tuple[str, ...] = PADDLESTAR
) -> AsyncIterator[Served]:
    """The server is killed at the end, with no chance to tidy up."""
    options = ("--port", str(port), "--db", str(database))
    process = await asyncio.create_subprocess_exec(
        sys.executable, *UNTIDY, *program, *options, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert process.stdout is not None
        line = await asyncio.wait_for(process.stdout.readline(), PATIENCE)
        found = re.search(rb"http://localhost:(\d+)", line)
        if found is None:
            raise RuntimeError("The server did not start.")
        yield Served(process.pid, int(found[1]))
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


class Client:
    """One kept-alive connection. A full HTTP library would cost more than the server does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, body: object = None, token: str = "") -> Any:
        """A POST if there is a body. Raises `ConnectionError` if the server has gone."""
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n"
        )
        try:
            self._streams = self._streams or await asyncio.open_connection(LOOPBACK, self.port)
            reader, writer = self._streams
            writer.write(head.encode() + content)
            headers = await reader.readuntil(b"\r\n\r\n")
            length = int(headers.partition(b"content-length: ")[2].partition(b"\r")[0])
            answer = json.loads(await reader.readexactly(length))
        except (OSError, EOFError) as error:
            self.close()
            raise ConnectionError from error
        if not headers.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{path} was refused: {answer}")
        return answer

    def close(self) -> None:
        if self._streams is not None:
            self._streams[1].close()
        self._streams = None

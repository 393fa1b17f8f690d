"""Figures for Prometheus. They are counts and times, and name no table, person or address."""

import time

from fastapi import FastAPI, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from paddlestar.server.state import ServerState

SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


def measure(app: FastAPI, state: ServerState) -> None:
    """Adds the route `/metrics`, and what feeds it."""
    registry, service = CollectorRegistry(), state.service
    ProcessCollector(registry=registry)

    def gauge(name: str, meaning: str, *labels: str) -> Gauge:
        return Gauge(f"paddlestar_{name}", meaning, labels, registry=registry)

    def timer(name: str, meaning: str, *labels: str) -> Histogram:
        return Histogram(f"paddlestar_{name}", meaning, labels, registry=registry, buckets=SECONDS)

    gauge("tables", "Tables in memory.").set_function(lambda: len(service.rooms))
    gauge("sockets", "Open sockets.").set_function(state.open_sockets.total)
    gauge("other_servers", "Other servers that are heard.").set_function(
        lambda: len(state.peers.last_heard) if state.peers else 0
    )
    jobs = gauge("jobs", "Jobs that workers have or that wait for one.", "workers")
    jobs.labels("hard").set_function(lambda: service.bot_workers.ours.jobs)
    jobs.labels("plugins").set_function(lambda: service.bot_workers.guests.jobs)
    jobs.labels("files").set_function(lambda: service.bot_workers.readers.jobs)
    entries = Counter("paddlestar_entries", "Moves and other changes stored.", registry=registry)
    commits = timer("commit_seconds", "The time to store a batch of entries.")

    def committed(count: int, seconds: float) -> None:
        entries.inc(count)
        commits.observe(seconds)

    state.store.committed = committed
    requests = timer("request_seconds", "The time to answer a request.", "route", "status")
    app.add_middleware(Stopwatch, requests=requests)

    @app.get("/metrics", include_in_schema=False)
    async def metrics() -> Response:
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


class Stopwatch:
    def __init__(self, app: ASGIApp, requests: Histogram) -> None:
        self.app = app
        self.requests = requests

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.perf_counter()

        async def send_timed(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = getattr(scope.get("endpoint"), "__name__", "none")  # a path holds an id
                self.requests.labels(route, message["status"]).observe(time.perf_counter() - began)
            await send(message)

        await self.app(scope, receive, send_timed if scope["type"] == "http" else send)

"""HTTP and WebSocket, and nothing else. docs/http.md describes the routes."""

"""The tables in a web worker, under Pyodide: what `server` is, for one device."""

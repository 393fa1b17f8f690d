/** Runs a Python script in Pyodide: `node scripts/in_pyodide.js SCRIPT [FOLDER=PLACE]...` */

import { readFileSync } from "node:fs";
import { argv, exit } from "node:process";
import { loadPyodide } from "pyodide";

const [script, ...folders] = argv.slice(2);

// Columns in tracebacks would be a sixth of the bytecode that a visitor fetches.
loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } })
  .then((pyodide) => {
    for (const folder of folders) {
      const at = folder.lastIndexOf("=");
      pyodide.mountNodeFS(folder.slice(at + 1), folder.slice(0, at));
    }
    pyodide.runPython(readFileSync(script, "utf8"));
  })
  .catch((error) => {
    console.error(error.message);
    exit(1);
  });

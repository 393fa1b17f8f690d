/** A worker for slow jobs: `hard`, the coach, uploaded files and the lab. */

import { connect } from "./calls.js";
import { startPython } from "./python.js";

const starting = startPython("paddlestar.browser.thinking");

connect(self, {
  start: async () => void (await starting),
  run: async (job) => (await starting).run_job(job),
});

/** The browser edition begins here: it puts a worker in the server's place, and opens the page. */

import "./connect.js";
import "../main.js";

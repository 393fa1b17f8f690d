export { loadStyles } from "../net/files.js";

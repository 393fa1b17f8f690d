import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const textStaysText = "Build elements instead, so that a player's name can never become markup.";

// The oldest browsers are in `browserslist`, in package.json. The compat plug-in checks against
// that, and tsc refuses built-ins after ES2023. These are what both miss.
const LATE_METHODS = [
  ...["toReversed", "toSorted", "toSpliced", "with"],
  ...["any", "canParse", "checkVisibility", "showPopover", "startViewTransition"],
];
const tooLate = "One of the oldest browsers that we support lacks this.";

const TOP_LEVEL_AWAIT = {
  selector: ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)",
  message: "Safari fails at a top-level await in a shared module (WebKit bug 242740).",
};
const LATE_SYNTAX = [TOP_LEVEL_AWAIT, { selector: "StaticBlock", message: tooLate }];

/**
 * Refuses an import, of either kind, whose path matches.
 * The path is a regular expression, which cannot hold a slash.
 */
function noImportsOf(path, message) {
  const imports = ":matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration)";
  const selector = `${imports}[source.value=/${path}/]`;
  return { "no-restricted-syntax": ["error", ...LATE_SYNTAX, { selector, message }] };
}

export default [
  { ignores: [".venv*/", "build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    plugins: { compat },
    settings: { lintAllEsApis: true, ignoreConditionalChecks: true },
    rules: {
      "compat/compat": "error",
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: textStaysText })),
        ...LATE_METHODS.map((property) => ({ property, message: tooLate })),
      ],
      "no-restricted-syntax": ["error", ...LATE_SYNTAX],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "object-shorthand": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["src/paddlestar/web/**/*.js"],
    rules: noImportsOf("(^|[^-\\w])(star|niagara|plain)[^-\\w.]", "Ask boards/load.js for a game's code."),
  },
  {
    files: ["src/paddlestar/web/net/*.js"],
    rules: noImportsOf("^[.][.].(?!device|kit)", "The network knows no screen and no board."),
  },
  {
    files: ["src/paddlestar/web/boot.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off", "object-shorthand": "off" },
  },
];

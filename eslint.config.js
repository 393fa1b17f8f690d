import js from "@eslint/js";
import globals from "globals";

const textStaysText = "Build elements instead, so that a player's name can never become markup.";

export default [
  { ignores: [".venv*/", "build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: textStaysText,
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)",
          message: "Safari cannot import a module with a top-level await twice (WebKit bug 242740).",
        },
      ],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "object-shorthand": "error",
      "prefer-const": "error",
    },
  },
];

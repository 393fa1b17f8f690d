// Holds the styles to the oldest browsers, which are in `browserslist` in package.json.

// A browser that lacks one of these, or a corner of it, only looks a little plainer.
const OPTIONAL = [
  "at-rules.page",
  "at-rules.page.size",
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.box-decoration-break",
  "properties.forced-color-adjust",
  "properties.outline", // square corners in Safari before 16.4
  "properties.paint-order", // Chromium 108 has it for SVG, where we use it
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-inner-spin-button",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

export default {
  plugins: ["stylelint-browser-compat"], // it needs tslib, and does not say so
  rules: {
    "plugin/browser-compat": [true, { allow: { features: OPTIONAL, prefix: true } }],
    // What the plug-in does not see.
    "declaration-property-value-disallowed-list": {
      "/.*/": [/light-dark\(|color-mix\(|\(from |subgrid/],
    },
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "container"] }],
    "property-disallowed-list": [
      [/^(backdrop-filter|mask|mask-image|user-select)$/],
      { message: "Write it with -webkit-, which all our browsers read." },
    ],
  },
};

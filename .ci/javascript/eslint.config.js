import js from "@eslint/js";
import globals from "globals";

const PAGES = "src/**/*.js";

export default [
  // The playground has a configuration of its own.
  { ignores: ["target/", "web/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: [PAGES, "tests/system/browser/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/system/browser/*.js"], languageOptions: { sourceType: "script" } },
  { ignores: [PAGES, "tests/system/browser/*.js"], languageOptions: { globals: globals.node } },
  // A starter's function is still to be written, so it has no use for its parameters yet.
  { files: ["**/solution.js"], rules: { "no-unused-vars": ["error", { args: "none" }] } },
];

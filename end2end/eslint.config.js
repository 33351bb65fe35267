import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/node_modules", "**/test-results"] },
  js.configs.recommended,
  { files: ["public/service-worker.js"], languageOptions: { globals: { RELEASE: "readonly" } } },
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["public/boot.js", "public/service-worker.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }] },
  },
];

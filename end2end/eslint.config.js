import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["test-results", "playwright-report", "**/*.d.ts"] },
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  // tsc checks the names in these, and knows the browser's and Node's.
  { files: ["src/**/*.js", "bench/*.js"], rules: { "no-undef": "off" } },
);

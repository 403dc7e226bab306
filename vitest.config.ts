import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: { include: ["{lib,cli,bench,components}/**/*.test.ts"], testTimeout: 30_000 },
});

import { defineConfig } from "vitest/config";

const FOLDERS = "{app,bench,cli,components,lib,scripts}";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    testTimeout: 30_000,
    hookTimeout: 60_000,
    // next-auth imports Next's modules without their extension, which only a bundler resolves.
    server: { deps: { inline: ["next-auth"] } },
    projects: [
      {
        extends: true,
        test: { name: "unit", include: [`${FOLDERS}/**/*.test.ts`], exclude: ["**/*.{db,model}.test.ts"] },
      },
      ...(process.env.JIYAO_MODEL_BASE_URL
        ? [
            {
              extends: true as const,
              test: { name: "model", include: ["lib/**/*.model.test.ts"], testTimeout: 3_600_000 },
            },
          ]
        : []),
      {
        extends: true,
        test: { name: "db", include: [`${FOLDERS}/**/*.db.test.ts`], globalSetup: "scripts/test-database.ts" },
      },
    ],
  },
});

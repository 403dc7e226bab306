// Generates the Prisma client when the schema has changed.
import { run } from "./run";
import { whenChanged } from "./stamp";

await whenChanged(["prisma/schema", "node_modules/prisma/package.json"], "lib/platform/generated", () =>
  // Generating never runs the schema engine, but downloads it unless some executable is named in its place.
  run("node_modules/.bin/prisma", ["generate", "--no-hints"], {
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    CHECKPOINT_DISABLE: "1",
  }),
);

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { connect } from "@/lib/model/connect";
import { settingsFromEnv } from "@/lib/model/settings";
import { startRelay } from "./relay";

it("writes out a request that has no answer, then replays its answer one call at a time", async () => {
  const dir = mkdtempSync(join(tmpdir(), "relay-"));
  const relay = await startRelay({ dir, strict: true, pace: true, oneAtATime: true });
  onTestFinished(() => relay.close().then(() => rmSync(dir, { recursive: true })));
  const model = connect(settingsFromEnv({ JIYAO_MODEL_BASE_URL: relay.url, JIYAO_MODEL: "relay" }));
  const ask = () =>
    model.ask({ system: "JSON", prompt: "几点？", schema: z.object({ at: z.number() }), maxOutputTokens: 9 });

  await expect(ask()).rejects.toThrow("no answer for");
  const [request] = readdirSync(dir);
  writeFileSync(join(dir, request.replace("request.md", "answer.txt")), '{"at":3}');

  expect((await Promise.all([ask(), ask()])).map(({ value }) => value)).toEqual([{ at: 3 }, { at: 3 }]);
  expect(relay.calls[1].started).toBeGreaterThanOrEqual(relay.calls[0].ended);
});

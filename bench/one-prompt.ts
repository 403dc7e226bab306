import type { MinutesInput } from "@/lib/pipeline/minutes/input";
import { paced } from "./relay";
import { begin, complete, countTokens, serveChat } from "./wire";

/** What most tools do: one call holding every file. The answer is given, and comes at the relay's pace. */
export async function onePrompt({ sources }: MinutesInput, answer: string) {
  const content = ["Write this week's minutes in the format of last week's.", ...sources.map(({ text }) => text)].join(
    "\n\n",
  );
  const usage = { prompt_tokens: countTokens(content), completion_tokens: countTokens(answer) };
  const server = await serveChat(async (body, response) => {
    begin(response, body);
    const reach = paced(usage.prompt_tokens, usage.completion_tokens);
    await complete(response, body, { text: answer, finishReason: "stop", usage, reach });
  });
  const start = performance.now();
  const body = JSON.stringify({ model: "rival", stream: true, messages: [{ role: "user", content }] });
  await (await fetch(`${server.url}/chat/completions`, { method: "POST", body })).text();
  const seconds = Number(((performance.now() - start) / 1000).toFixed(2));
  await server.close();
  return { seconds, tokens: usage.prompt_tokens + usage.completion_tokens };
}

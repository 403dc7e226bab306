#!/usr/bin/env node
import { isRefusal } from "@/lib/language/phrase";
import { version } from "@/package.json";
import { codeOf } from "./errors";
import { usage } from "./usage";
import { t, WrongUsage } from "./words";

type Command = (args: string[]) => Promise<number>;

// Loaded on demand, so that no command waits for another's libraries.
const commands = new Map<string, () => Promise<Command>>([
  ["serve", async () => (await import("./serve")).serve],
  ["inspect", async () => (await import("./inspect")).inspect],
  ["generate", async () => (await import("./generate")).generate],
  ["backup", async () => (await import("./backup")).backup],
  ["restore", async () => (await import("./restore")).restore],
  ["reset-password", async () => (await import("./reset-password")).resetPassword],
]);

async function run(args: string[]): Promise<number> {
  const wantsHelp = args[0] === "help" || args.includes("--help") || args.includes("-h");
  if (wantsHelp || args[0] === "--version" || args[0] === "-v") {
    console.log(wantsHelp ? usage : version);
    return 0;
  }
  const [name = "serve", ...rest] = args[0]?.startsWith("-") ? ["serve", ...args] : args;
  const load = commands.get(name);
  if (!load) throw new WrongUsage(`没有“${name}”这个命令。`, `There is no command "${name}".`);
  return (await load())(rest);
}

/** Tells the user what went wrong and gives the exit status. Only a fault of ours gets a stack trace. */
function report(error: unknown): number {
  if (!isRefusal(error) && !(error instanceof Error && codeOf(error))) {
    console.error(error);
    return 1;
  }
  console.error(`jiyao: ${isRefusal(error) ? t(...error.phrase) : error.message}`);
  if (!(error instanceof WrongUsage) && !codeOf(error).startsWith("ERR_PARSE_ARGS")) return 1;
  console.error(t("运行 jiyao --help 查看用法。", "Run jiyao --help for usage."));
  return 2;
}

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? 0 : report(error)));

process.exitCode = await run(process.argv.slice(2)).catch((error) => process.exit(report(error)));

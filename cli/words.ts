import { Refusal, translator } from "@/lib/language/phrase";

const locale = process.env.LC_ALL || process.env.LC_MESSAGES || process.env.LANG || "";

/** The terminal's language follows the locale, as other commands' does. */
export const t = translator(locale.startsWith("zh") ? "zh" : "en");

/** A command was called wrongly: exit status 2. */
export class WrongUsage extends Refusal {}

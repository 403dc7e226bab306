import { cookies, headers } from "next/headers";
import { type Language, translator } from "@/lib/language/phrase";

/** The language of the screens: the reader's choice, else their browser's. Documents are in the team's language. */
export async function currentLanguage(): Promise<Language> {
  const wanted = (await cookies()).get("language")?.value ?? (await headers()).get("accept-language") ?? "zh";
  return wanted.startsWith("en") ? "en" : "zh";
}

export const getT = async () => translator(await currentLanguage());

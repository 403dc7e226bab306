import { z } from "zod";
import { once } from "./once";

const hosts = z
  .string()
  .default("")
  .transform((list): string[] => list.toLowerCase().match(/[^\s,]+/g) ?? []);

const schema = z.object({
  DATABASE_URL: z.string(),
  JIYAO_SECRET: z.string(),
  JIYAO_PUBLIC_URL: z
    .url({ protocol: /^https?$/ })
    .transform((url) => url.replace(/\/+$/, ""))
    .optional(),
  JIYAO_WEBHOOK_HOSTS: hosts,
  JIYAO_MAIL_HOSTS: hosts,
  JIYAO_HOST: z.string().default("127.0.0.1"),
  PORT: z.coerce.number().int().default(3000),
});

/** The launcher has set the database and the secret by the time this is read. An empty variable counts as unset. */
export const env = () =>
  once("env", () => schema.parse(Object.fromEntries(Object.entries(process.env).filter(([, value]) => value))));

/** Where whoever started the app can reach it. */
export function ownAddress(): string {
  const { JIYAO_PUBLIC_URL, JIYAO_HOST, PORT } = env();
  const host = ["0.0.0.0", "::"].includes(JIYAO_HOST) ? "localhost" : JIYAO_HOST;
  return JIYAO_PUBLIC_URL ?? `http://${host.includes(":") ? `[${host}]` : host}:${PORT}`;
}

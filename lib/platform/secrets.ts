import { createHash, hkdfSync } from "node:crypto";
import { CompactEncrypt, compactDecrypt } from "jose";
import { env } from "./env";

/** A key of its own for each use of the instance's secret. */
export const keyFor = (purpose: string) => new Uint8Array(hkdfSync("sha256", env().JIYAO_SECRET, "", purpose, 32));

export const seal = (text: string): Promise<string> =>
  new CompactEncrypt(Buffer.from(text)).setProtectedHeader({ alg: "dir", enc: "A256GCM" }).encrypt(keyFor("seal"));

export const unseal = async (sealed: string): Promise<string> =>
  Buffer.from((await compactDecrypt(sealed, keyFor("seal"))).plaintext).toString();

export const sha256 = (data: string | Uint8Array): string => createHash("sha256").update(data).digest("hex");

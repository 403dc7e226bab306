import { isIPv6 } from "node:net";
import { Refusal } from "@/lib/language/phrase";
import { codeOf } from "./errors";
import { freePort } from "./port";

export interface Address {
  host: string;
  port: number;
  /** How to reach the server from this machine. */
  url: string;
}

function whyNot(error: unknown, host: string, port: number): Refusal {
  if (codeOf(error) === "EADDRINUSE") {
    return new Refusal(
      `端口 ${port} 已被占用。请停止占用它的程序，或用 PORT 指定另一个端口。`,
      `Port ${port} is in use. Stop the program that has it, or choose another with PORT.`,
    );
  }
  return new Refusal(
    `无法监听 ${host} 的端口 ${port}（${codeOf(error)}）。请检查 JIYAO_HOST 和 PORT。`,
    `Could not listen on ${host}, port ${port} (${codeOf(error)}). Check JIYAO_HOST and PORT.`,
  );
}

/** Where to listen, tried now so that the refusal is ours and comes before any migration. */
export async function listeningAddress(): Promise<Address> {
  const host = process.env.JIYAO_HOST || "127.0.0.1";
  const wanted = Number(process.env.PORT || 3000);
  const port = await freePort(wanted, host).catch((error) => {
    throw whyNot(error, host, wanted);
  });
  const local = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return { host, port, url: `http://${isIPv6(local) ? `[${local}]` : local}:${port}` };
}

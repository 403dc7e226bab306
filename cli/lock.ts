import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { codeOf } from "./errors";

const SOCKET = "jiyao.lock";

/** A socket's path may have only about 100 bytes, so it is named from inside its folder. */
function inside<T>(folder: string, open: () => T): T {
  const before = process.cwd();
  process.chdir(folder);
  try {
    return open();
  } finally {
    process.chdir(before);
  }
}

async function isHeld(folder: string): Promise<boolean> {
  const socket = inside(folder, () => connect(SOCKET));
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    if (codeOf(error) === "ECONNREFUSED") rmSync(join(folder, SOCKET), { force: true });
    else if (codeOf(error) !== "ENOENT") throw error;
    return false;
  } finally {
    socket.destroy();
  }
}

/**
 * Takes the folder until this process ends; false when another has it. The lock is a listening socket
 * because the kernel frees it on `kill -9`, where a pid can be reused and a timestamp must be waited out.
 */
export async function lockFolder(folder: string): Promise<boolean> {
  if (await isHeld(folder)) return false;
  const server = inside(folder, () => createServer((socket) => socket.destroy()).listen(SOCKET));
  try {
    await once(server.unref(), "listening");
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") return false;
    throw error;
  }
  process.once("exit", () => rmSync(join(folder, SOCKET), { force: true }));
  return true;
}

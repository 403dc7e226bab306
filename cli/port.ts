import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** Binds the port and lets it go again, rejecting when it can't be had. Port 0 gives any free one. */
export async function freePort(port = 0, host = "127.0.0.1"): Promise<number> {
  const server = createServer().listen(port, host);
  await once(server, "listening");
  const address = server.address() as AddressInfo;
  await once(server.close(), "close");
  return address.port;
}

import { connect } from "../../lib/model/connect";
import { startModelServer } from "./model-server";

/** A run's context whose model is a scripted server. With no script there is no model. */
export async function contextWith(answer?: Parameters<typeof startModelServer>[0]) {
  const server = answer && (await startModelServer(answer));
  const context = { model: server ? connect(server.settings) : null, signal: new AbortController().signal, show() {} };
  return { context, requests: server?.requests ?? [], close: async () => void (await server?.close()) };
}

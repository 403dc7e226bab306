import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export const FEISHU_APP = { appId: "cli_test", appSecret: "s3cret-of-the-app" };

const RECORDS = /^\/open-apis\/bitable\/v1\/apps\/bascnApp\/tables\/tblWeek\/records(?:\/(\w+))?$/;
const UUID_V4 = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;

type Step = "token" | "search" | "create" | "update";
type Fields = Record<string, string | null>;
interface Body {
  app_id?: string;
  app_secret?: string;
  fields?: Fields;
  filter?: { conjunction: string; conditions: { field_name: string; operator: string; value: string[] }[] };
}
interface Reply {
  status?: number;
  code: number;
  [key: string]: unknown;
}

/** `lost` never arrives, and `unanswered` is carried out: both then drop the connection. */
type Mishap = "lost" | "unanswered" | Reply;

/** Feishu's Bitable on loopback, as its documentation describes it, with one table of text columns. */
export async function startBitableServer(columns: string[]) {
  const table = {
    records: new Map<string, Fields>(),
    calls: [] as Step[],
    /** What befalls the next calls of each step. */
    mishaps: { token: [], search: [], create: [], update: [] } as Record<Step, Mishap[]>,
    /** How many rows a search looks through for one page. */
    pageRows: 500,
    /** As with advanced permissions: a search succeeds, with no rows. */
    hidesRows: false,
    token: "t-1",
  };
  const clientTokens = new Set<string>();
  let [writing, made] = [false, 0];

  function search({ filter }: Body, query: URLSearchParams): Reply {
    const conditions = filter?.conditions ?? [];
    if (conditions.some(({ field_name }) => !columns.includes(field_name)))
      return { code: 1254045, msg: "FieldNameNotFound" };
    const size = Number(query.get("page_size") ?? 20);
    if (size > 500 || filter?.conjunction !== "and") return { status: 400, code: 1254001 };
    const from = Number(query.get("page_token") ?? 0);
    const to = from + Math.min(size, table.pageRows);
    const rows = table.hidesRows ? [] : [...table.records];
    const items = rows
      .slice(from, to)
      .filter(([, fields]) =>
        conditions.every(({ field_name, operator, value }) => operator === "is" && fields[field_name] === value[0]),
      )
      .map(([record_id, fields]) => {
        const filled = Object.entries(fields).flatMap(([name, text]) =>
          text ? [[name, text.split(/(?<=\n)/).map((part) => ({ type: "text", text: part }))]] : [],
        );
        return { record_id, fields: Object.fromEntries(filled) };
      });
    return { code: 0, data: { items, has_more: to < rows.length, page_token: String(to) } };
  }

  async function write(id: string | undefined, { fields = {} }: Body, clientToken: string): Promise<Reply> {
    if (writing) return { code: 1254291, msg: "Write conflict" };
    if (Object.keys(fields).some((name) => !columns.includes(name))) return { code: 1254045, msg: "FieldNameNotFound" };
    if (Object.values(fields).some((value) => value !== null && typeof value !== "string")) return { code: 1254060 };
    if (id && !table.records.has(id)) return { code: 1254043, msg: "RecordIdNotFound" };
    if (!id && !UUID_V4.test(clientToken)) return { status: 400, code: 1254037 };
    if (!id && clientTokens.has(clientToken)) return { status: 403, code: 1254608 };
    clientTokens.add(clientToken);
    writing = true;
    await sleep(10);
    writing = false;
    const record_id = id ?? `rec${++made}`;
    table.records.set(record_id, { ...table.records.get(record_id), ...fields });
    return { code: 0, data: { record: { record_id, fields } } };
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://127.0.0.1");
    const body = (await json(request)) as Body;
    const [path, id] = RECORDS.exec(pathname) ?? [];
    const signsIn = pathname === "/open-apis/auth/v3/tenant_access_token/internal";
    const step = signsIn ? "token" : id === "search" ? "search" : id ? "update" : "create";
    const perform = async (): Promise<Reply> => {
      if ((!path && !signsIn) || request.method !== (step === "update" ? "PUT" : "POST"))
        return { status: 404, code: 91402 };
      const known = body.app_id === FEISHU_APP.appId && body.app_secret === FEISHU_APP.appSecret;
      if (signsIn)
        return known
          ? { code: 0, tenant_access_token: table.token, expire: 7200 }
          : { code: 10014, msg: "app secret invalid" };
      if (request.headers.authorization !== `Bearer ${table.token}`) return { status: 400, code: 99991663 };
      return step === "search" ? search(body, searchParams) : write(id, body, searchParams.get("client_token") ?? "");
    };
    table.calls.push(step);
    const mishap = table.mishaps[step].shift();
    if (mishap === "unanswered") await perform();
    if (typeof mishap === "string") return void response.destroy();
    const { status = 200, reset, ...reply } = mishap ?? (await perform());
    response.writeHead(status, {
      "content-type": "application/json",
      ...(reset !== undefined && { "x-ogw-ratelimit-reset": String(reset) }),
    });
    response.end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as { port: number }).port}`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return Object.assign(table, { host, url: `http://${host}/base/bascnApp?table=tblWeek&view=vew1`, close });
}

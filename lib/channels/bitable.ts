import { randomUUID } from "node:crypto";
import { z } from "zod";
import { Refusal } from "@/lib/language/phrase";
import { type FeishuApp, FeishuError, feishuCaller, noAnswer } from "./feishu-app";

/** Text by column name. */
export type Cells = Record<string, string>;

/** A record, known by the value in a key column of our own. */
export interface Row {
  keyColumn: string;
  cells: Cells;
}

/** A write that was sent, and whose outcome has not been seen. */
export interface Attempt {
  creates: boolean;
  cells: Cells;
}

/** What is known of a record from earlier writes. */
export interface Memory {
  recordId: string | null;
  attempt: Attempt | null;
  /** Must last: it is awaited just before a write leaves, and again with null once that has surely failed. */
  remember(attempt: Attempt | null): Promise<void>;
}

const SERVICES: [domain: RegExp, base: string][] = [
  [/\.(?:feishu\.cn|larkoffice\.com)$/, "https://open.feishu.cn"],
  [/\.larksuite\.com$/, "https://open.larksuite.com"],
];

/** Where a table's calls go, from its address in the browser. `otherHosts` are the operator's. */
export function locate(address: string, otherHosts: string[]): { base: string; path: string } {
  const url = URL.parse(address.trim());
  const known = url && SERVICES.find(([domain]) => domain.test(url.hostname))?.[1];
  const origin = url && otherHosts.includes(url.host) ? url.origin : known;
  const [, app] = /^\/base\/(\w+)\/?$/.exec(url?.pathname ?? "") ?? [];
  const table = url?.searchParams.get("table") ?? "";
  if (origin && app && /^\w+$/.test(table))
    return { base: `${origin}/open-apis`, path: `/bitable/v1/apps/${app}/tables/${table}/records` };
  throw new Refusal(
    "请粘贴多维表格的完整地址，形如 https://….feishu.cn/base/…?table=…。知识库（/wiki/）里的表格不支持。",
    "Paste the table's whole address, such as https://….feishu.cn/base/…?table=…. A table in a wiki (/wiki/) is not supported.",
  );
}

const cell = z.union([
  z.string(),
  z.array(z.object({ text: z.string() })).transform((parts) => parts.map(({ text }) => text).join("")),
]);
const recordSchema = z.object({ record_id: z.string(), fields: z.record(z.string(), cell.catch("")).default({}) });
const pageSchema = z.object({
  items: z.array(recordSchema).nullish(),
  has_more: z.boolean(),
  page_token: z.string().optional(),
});
const createdSchema = z.object({ record: z.object({ record_id: z.string() }) });

const MOST_PAGES = 200;
const NO_RECORD = 1254043;

const holds = (held: Cells, wanted: Cells) =>
  Object.entries(wanted).every(([name, text]) => (held[name] ?? "") === text);
const hasCode = (error: unknown, code: FeishuError["code"]) => error instanceof FeishuError && error.code === code;

function parsed<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (!result.success) throw noAnswer();
  return result.data;
}

/** Its calls must be made one at a time: a table takes no concurrent writes. */
export function bitable({ path, ...app }: FeishuApp & { path: string }) {
  const call = feishuCaller(app);

  async function search(cells: Cells) {
    const conditions = Object.entries(cells).map(([name, text]) => ({
      field_name: name,
      operator: "is",
      value: [text],
    }));
    const query = new URLSearchParams({ page_size: "500" });
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const page = parsed(
        pageSchema,
        await call("POST", `${path}/search?${query}`, { filter: { conjunction: "and", conditions } }),
      );
      const found = page.items?.find(({ fields }) => holds(fields, cells));
      if (found || !page.has_more) return found;
      query.set("page_token", page.page_token ?? "");
    }
    throw noAnswer();
  }

  async function write(recordId: string | null, cells: Cells, memory: Memory): Promise<string> {
    await memory.remember({ creates: !recordId, cells });
    const body = { fields: Object.fromEntries(Object.entries(cells).map(([name, text]) => [name, text || null])) };
    try {
      if (!recordId)
        return parsed(createdSchema, await call("POST", `${path}?client_token=${randomUUID()}`, body)).record.record_id;
      await call("PUT", `${path}/${encodeURIComponent(recordId)}`, body);
      return recordId;
    } catch (error) {
      if (hasCode(error, "unknown")) throw error;
      await memory.remember(null);
      if (recordId && hasCode(error, NO_RECORD)) return write(null, cells, memory);
      throw error;
    }
  }

  /**
   * Makes the table hold the row, once, and gives its record's id. Null when a write's outcome is unknown:
   * such a write is looked for, and never sent again.
   */
  async function keep({ keyColumn, cells }: Row, memory: Memory): Promise<string | null> {
    const find = () => search({ [keyColumn]: cells[keyColumn] ?? "" });
    const found = await find();
    if (found && holds(found.fields, cells)) return found.record_id;
    const { attempt } = memory;
    // A search can miss a record that exists, so finding none does not show that the write was lost.
    if (attempt && (attempt.creates ? !found : holds(attempt.cells, cells))) return null;
    return write(found?.record_id ?? memory.recordId, cells, memory).catch(async (error) => {
      if (!hasCode(error, "unknown")) throw error;
      const after = await find().catch(() => undefined);
      return after && holds(after.fields, cells) ? after.record_id : null;
    });
  }

  /** Proves the credentials, the table and its columns, and writes nothing. */
  const probe = async (columns: string[]) =>
    void (await search(Object.fromEntries(columns.map((name) => [name, "-"]))));

  return { keep, probe };
}

import { sql } from "./sql";

const AWKWARD = "第一行\r\n\t'引号\" \\N \\x00 $1 {a,b} \u2028 😀";

/** Rows with every type of column and awkward values, enough of them for several batches, and a waiting job. */
export async function fillDatabase(url: string, bytes: Uint8Array) {
  await sql(url, `INSERT INTO "User" (id, email, name, "passwordHash") VALUES ('u', 'lan@example.com', '林岚', '')`);
  await sql(url, `INSERT INTO "Team" (id, name, "timeZone", language) VALUES ('t', $1, 'Asia/Shanghai', 'zh')`, [
    AWKWARD,
  ]);
  await sql(url, `INSERT INTO "Member" (id, "teamId", name, aliases) VALUES ('m', 't', '林岚', $1)`, [
    [AWKWARD, "NULL", ""],
  ]);
  await sql(url, `INSERT INTO "Access" ("userId", "teamId", role, "memberId") VALUES ('u', 't', 'owner', 'm')`);
  await sql(
    url,
    `INSERT INTO "Document" (id, "teamId", kind, title, day, draft) VALUES ('d', 't', 'minutes', '', '2026-11-17', $1)`,
    [{ text: AWKWARD }],
  );
  await sql(
    url,
    `INSERT INTO "Source" (id, "documentId", name, bytes, hash, kind, characters, parsed, summary)
     VALUES ('s', 'd', '周报.docx', $1, '', 'report', 0, 'null', '[]')`,
    [bytes],
  );
  await sql(
    url,
    `INSERT INTO "AuditEntry" ("teamId", actor, action) SELECT 't', n, '[]' FROM generate_series(1, 2000) n`,
  );
  await sql(url, `SELECT graphile_worker.add_job('later', '{"id":"d"}', run_at := '2099-01-01')`);
}

import type { ModelSettings } from "@/lib/model/settings";
import { DAY, TALK, upload } from "./busy-team";
import type { Action, Caller } from "./calls";

/** The rows that a call names. */
export interface Target {
  id: unknown;
  other: unknown;
  userId: unknown;
  revision?: number;
}

const INVALID = /is not valid|not a valid|not a mail|is too long|still empty|must have|At most \d+ can/;

/**
 * Inputs of which one should suit any action. `id` goes where an action names its row, and `other` where it names a
 * second one. If the test says that none suits a new action, add its fields here.
 */
export function inputsWith(model: ModelSettings, { id, other, userId, revision = 0 }: Target): unknown[] {
  const fields = {
    ...{
      id,
      ids: [id],
      key: id,
      documentId: id,
      meetingId: id,
      userId,
      into: other,
      memberId: other,
      decisionId: other,
    },
    ...{ origin: { meetingId: other, evidence: [] }, people: {}, executors: {}, answers: {}, token: "forged" },
    ...{
      name: TALK,
      written: "唐宁",
      heard: "瑞迪斯",
      term: "x",
      title: "x",
      goal: "",
      owners: [],
      skills: "x",
      prompt: "x",
    },
    ...{
      query: "迁移",
      words: "迁移",
      request: "迁移",
      text: "迁移",
      note: "x",
      comment: "",
      instruction: "",
      group: "",
    },
    ...{ day: DAY, from: DAY, to: DAY, due: null, timeZone: "UTC", language: "en", meetingWeekday: 1 },
    ...{ number: 1, revision, draftRevision: 0, option: 0, step: 1, watchId: "watch-1", priority: "P1", role: "owner" },
    ...{ accept: true, fromRoster: true, rewrite: undefined, automatic: false, submit: true, strategy: "roundRobin" },
    ...{
      state: "done",
      change: { state: "done" },
      changes: [{ itemId: "facts", field: "number", value: "9", base: 0 }],
    },
    ...{ scope: { chapters: ["tasks"] }, correction: { kind: "notes" }, upload: upload("a.txt", "方远：散会。") },
    ...{ lines: { work: [], plan: [], reading: [], problems: [], support: [] }, statusWeekdays: [], statusHour: 9 },
    ...{ email: "nobody@example.com", password: "not the password", current: "not the password" },
    ...{ url: model.baseUrl, secret: "", keyword: "", appId: "x", appSecret: "x", ...model },
  };
  const server = { host: "127.0.0.1", port: Number(new URL(model.baseUrl).port), security: "none", user: "" };
  return [
    fields,
    { ...fields, kind: "feishu", rewrite: true },
    { ...fields, ...server, kind: "mail", from: "nobody@example.com" },
    [{ id, state: "draft" }],
    fields.upload,
    ...["mail", "watch-1", true, null],
  ];
}

/** Which input gets past an action's schema, whether it takes a team, and whether it takes a row's id. */
export async function shapeOf(action: Action, model: ModelSettings, owner: Caller, team: string) {
  const refusal = async (...args: unknown[]) => (await owner.send(action, args)).error?.[1] ?? "";
  const takesTeam = /Not found/.test(await refusal("no such team", null));
  const isValid = async (input: unknown) => !INVALID.test(await (takesTeam ? refusal(team, input) : refusal(input)));
  const naming = (id: unknown) => inputsWith(model, { id, other: id, userId: id });
  for (const [at, input] of naming("none").entries())
    if (await isValid(input)) return { at, takesTeam, takesRow: !(await isValid(naming(0)[at])) };
  throw new Error(`No input suits ${action.name}. Add its fields to inputsWith.`);
}

import { expect, test } from "vitest";
import { carried, draftOn, ledgerOf, newTeam, publish, task, taskNamed } from "@/e2e/support/ledger";
import { addDays, dayIn } from "@/lib/language/days";
import { db } from "@/lib/platform/db";
import { moveToBin } from "../bin/bin";
import { ledgerFor } from "../tasks/ledger";
import { updateTask } from "../tasks/update";
import { captureIdea } from "./capture";
import { eraseIdea } from "./erase";
import { changeIdea, findIdea } from "./ideas";

const TODAY = dayIn("Asia/Shanghai");
const [LAST_WEEK, DUE] = [addDays(TODAY, -7), addDays(TODAY, 10)];
const ROWS = [task("a", "做退款时间线", "周屹", { due: DUE }), task("b", "编写压测报告", "闻溪")];
const AS_IDEA = ["查退款进度  clarifying", "编写压测报告 闻溪 pending"];

async function meetingOn(lead, day, rows = ROWS) {
  const id = await draftOn(lead, day, rows);
  return (await db().meeting.create({ data: { id } })).id;
}

const hand = (lead, meetingId, itemId = "a") =>
  captureIdea(lead, { text: "查退款进度", priority: "P0", origin: { meetingId, evidence: [], itemId } });
const erase = ({ team }, id) => changeIdea({ teamId: team.id, id, actor: "林岚" }, eraseIdea);

test("a published task becomes the idea, once, and comes back as it was when the idea is erased", async () => {
  const { lead } = await newTeam();
  const meeting = await publish(lead, await meetingOn(lead, LAST_WEEK));
  const { id } = await taskNamed(lead, "做退款时间线");
  await updateTask(lead, id, { state: "in_progress" });
  const before = await taskNamed(lead, "做退款时间线");
  expect([await hand(lead, meeting), await hand(lead, meeting)]).toEqual([id, id]);
  expect(await ledgerOf(lead)).toEqual(AS_IDEA);
  expect((await findIdea({ id })).due).toBe(DUE);
  expect((await ledgerFor(lead.team.id, "", DUE)).openTasks.map(({ title }) => title)).toEqual(["编写压测报告"]);
  await publish(lead, meeting);
  expect(await ledgerOf(lead)).toEqual(AS_IDEA);
  await erase(lead, id);
  expect(await taskNamed(lead, "做退款时间线")).toEqual(before);
});

test.each([LAST_WEEK, TODAY, addDays(TODAY, 1)])(
  "a task of a draft of %s is not added again by publishing",
  async (day) => {
    const { lead } = await newTeam();
    const meeting = await meetingOn(lead, day);
    await erase(lead, await hand(lead, meeting));
    expect(await ledgerOf(lead)).toEqual([]);
    await hand(lead, meeting);
    await publish(lead, meeting);
    expect(await ledgerOf(lead)).toEqual(AS_IDEA);
    await moveToBin(lead, meeting);
    expect(await ledgerOf(lead)).toEqual([AS_IDEA[0]]);
  },
);

test.each([
  ["carries", (lead) => carried(lead, "做退款时间线"), "p-做退款时间线"],
  ["only repeats", () => [ROWS[0]], "a"],
])("a row that %s an earlier task hands over that task", async (_, rowsOf, itemId) => {
  const { lead } = await newTeam();
  await publish(lead, await meetingOn(lead, LAST_WEEK));
  const meeting = await meetingOn(lead, TODAY, await rowsOf(lead));
  await hand(lead, meeting, itemId);
  await publish(lead, meeting);
  expect(await ledgerOf(lead)).toEqual(AS_IDEA);
});

test("a later meeting that names the task again neither adds it nor gives the idea an owner", async () => {
  const { lead } = await newTeam();
  await hand(lead, await publish(lead, await meetingOn(lead, LAST_WEEK)));
  await publish(lead, await meetingOn(lead, addDays(TODAY, 1)));
  expect(await ledgerOf(lead)).toEqual(AS_IDEA);
});

test("an idea from a finished task is new work", async () => {
  const { lead } = await newTeam();
  const meeting = await publish(lead, await meetingOn(lead, LAST_WEEK));
  await updateTask(lead, (await taskNamed(lead, "做退款时间线")).id, { state: "done" });
  await hand(lead, meeting);
  expect(await ledgerOf(lead)).toEqual(["做退款时间线 周屹 done", ...AS_IDEA]);
});

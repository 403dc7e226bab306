// A small meeting, and a model that answers each stage of the minutes by a script.
import { onTestFinished } from "vitest";
import { connect } from "../../lib/model/connect";
import { meetingFrom, member, numberOf, stageOf } from "./minutes";
import { type ModelServer, startModelServer } from "./model-server";

let server: ModelServer;

/** It finds nothing at a stage that has no script. */
export async function modelOf(scripts, settings = {}) {
  server = await startModelServer((request) => scripts[stageOf(request)]?.(request) ?? {});
  onTestFinished(server.close);
  return connect({ ...server.settings, ...settings });
}

/** What the latest model was asked, at one stage or at all. */
export const requestsOf = (stage?) => server.requests.filter((request) => !stage || stageOf(request) === stage);

/** A scan that gives each finding when its words are in the chunk. */
export const finding = (byWords) => (request) => ({
  topics: ["例会"],
  found: Object.entries(byWords).flatMap(([words, found]) =>
    numberOf(request, words) ? { s: [numberOf(request, words)], ...found } : [],
  ),
});

export const members = [member("林岚"), member("周屹"), member("郁思桐")];
export const chatter = (count) =>
  Array.from({ length: count }, (_, i) => `${i % 2 ? "林岚" : "周屹"}：第${i}家店的面还挺好吃的，就是人多。`);
export const request = ["周屹：你把证书换掉，P 零，周五之前，三十台都要换。", "林岚：好。"];
export const task = { k: "task", t: "更换证书", d: "30 台全部更换", o: ["林岚"], p: "P0", w: "周五之前" };
export const meeting = (lines, rest = {}, files = {}) =>
  meetingFrom({ "会议.txt": lines.join("\n"), ...files }, { members, ...rest });
export const codesOf = ({ flags }) => flags.map(({ code }) => code);

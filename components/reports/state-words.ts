import type { Phrase } from "@/lib/language/phrase";
import type { ModelFault } from "@/lib/model/types";
import { type ReportState, STATE_WORDS } from "@/lib/pipeline/reports/state";

const FAULT_WORDS: Record<ModelFault, Phrase> = {
  unavailable: STATE_WORDS.waiting,
  refused: ["模型拒绝了请求", "Refused by the model"],
  tooLong: ["超出模型的长度", "Too long for the model"],
  malformed: ["模型的回答有误", "Unusable model answer"],
};

/** A failed run is called by its cause. It has no `fault` when the model was not to blame. */
export function stateWords(state: ReportState, fault?: ModelFault | null): Phrase {
  if (state !== "waiting") return STATE_WORDS[state];
  return fault ? FAULT_WORDS[fault] : ["生成失败", "Failed"];
}

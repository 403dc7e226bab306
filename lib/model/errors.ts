import type { Failure, FailureKind } from "./failure";
import { ModelError, type ModelFault } from "./types";

const CAUSES: Record<FailureKind, [ModelFault, zh: string, en: string]> = {
  key: [
    "refused",
    "模型服务不接受这个密钥。请检查密钥，以及它是否有权使用该模型。",
    "The model service did not accept the key. Check the key, and that it may use this model.",
  ],
  balance: [
    "refused",
    "模型账户的余额或额度已用完。请充值后重试。",
    "The model account is out of credit. Top it up and try again.",
  ],
  modelName: [
    "refused",
    "模型服务上没有这个模型。请检查模型名称。",
    "The model service has no such model. Check the model's name.",
  ],
  address: [
    "refused",
    "这个地址不是模型接口。请检查地址，它通常以 /v1 结尾。",
    "The address is not a model endpoint. Check it: it usually ends in /v1.",
  ],
  moderated: [
    "refused",
    "模型服务的内容审核拦下了这段内容。请换一个模型。",
    "The model service's moderation blocked this text. Use another model.",
  ],
  rejected: [
    "refused",
    "模型服务拒绝了请求。请检查模型设置。",
    "The model service rejected the request. Check the model settings.",
  ],
  overflow: [
    "tooLong",
    "内容超出了模型的上下文长度。请加大服务端的上下文，或换一个模型。",
    "The text does not fit the model's context. Raise the server's context, or use another model.",
  ],
  throttled: [
    "unavailable",
    "模型服务正在限流。请稍后重试，或提高账户的速率上限。",
    "The model service is limiting our calls. Try again later, or raise the account's rate limit.",
  ],
  overloaded: ["unavailable", "模型服务繁忙。请稍后重试。", "The model service is overloaded. Try again later."],
  broken: ["unavailable", "模型服务出错了。请稍后重试。", "The model service failed. Try again later."],
  unfinished: [
    "malformed",
    "模型服务没有给出完整的回答。请重试。",
    "The model service gave no whole answer. Try again.",
  ],
  unreachable: [
    "unavailable",
    "连不上模型服务。请确认它已启动，并检查地址和网络。",
    "The model service can't be reached. Check that it is running, then the address and the network.",
  ],
  stalled: [
    "unavailable",
    "模型服务长时间没有响应。请重试；本地模型可调低并发数。",
    "The model service stopped responding. Try again; for a local model, allow fewer calls at once.",
  ],
};

const LONGEST_QUOTE = 240;

export function errorOf({ kind, said }: Failure): ModelError {
  const [fault, zh, en] = CAUSES[kind];
  const quote = said.slice(0, LONGEST_QUOTE);
  return quote ? new ModelError(fault, `${zh}（${quote}）`, `${en} (${quote})`) : new ModelError(fault, zh, en);
}

export const malformedError = () =>
  new ModelError(
    "malformed",
    "模型两次都没有按要求的格式回答。请重试，或换一个更强的模型。",
    "Twice the model did not answer in the form asked for. Try again, or use a stronger model.",
  );

export const cutAnswerError = () =>
  new ModelError(
    "tooLong",
    "模型的回答达到长度上限，没有写完。请重试，或换一个模型。",
    "The model's answer hit its length limit unfinished. Try again, or use another model.",
  );

export const cutPromptError = (kept: number) =>
  new ModelError(
    "tooLong",
    `模型服务只读了 ${kept} 个 token，丢掉了其余内容。请加大它的上下文（Ollama：OLLAMA_CONTEXT_LENGTH）。`,
    `The model service read only ${kept} tokens and dropped the rest. Raise its context (Ollama: OLLAMA_CONTEXT_LENGTH).`,
  );

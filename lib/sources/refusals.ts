import { type Phrase, Refusal } from "@/lib/language/phrase";

/** Each names the cause and the remedy. Whoever shows one puts the file's name beside it. */
const REFUSALS = {
  empty: [
    "文件里没有文字。请确认已保存，再重新上传。",
    "The file has no text. Check that it was saved, then upload it again.",
  ],
  scanned: [
    "这份 PDF 是扫描件或图片，没有可读的文字。请上传原始文档，或先做文字识别。",
    "This PDF is a scan, with no text to read. Upload the original document, or run text recognition first.",
  ],
  oldOffice: [
    "这是旧版（.doc、.xls、.wps、.rtf）或加密的文档。请去掉密码，另存为 .docx 或 .xlsx。",
    "This is an old (.doc, .xls, .wps, .rtf) or encrypted document. Save it as .docx or .xlsx, with no password.",
  ],
  recording: [
    "这是录音或视频。请先用会议软件或 Whisper 转写，再上传转写文本。",
    "This is audio or video. Transcribe it with your meeting app or Whisper, then upload the transcript.",
  ],
  image: [
    "这是图片，读不出文字。请复制原文后粘贴。",
    "This is an image, with no text to read. Copy the words and paste them.",
  ],
  unsupported: [
    "不支持这种文件。请另存为 txt、md、docx、xlsx 或 pdf，或直接粘贴文字。",
    "This kind of file is not supported. Save it as txt, md, docx, xlsx or pdf, or paste its text.",
  ],
  notText: [
    "文件的编码不受支持（如西文 Windows 的 ANSI，即 Windows-1252），或者不是文本。请另存为 UTF-8 文本，或直接粘贴文字。",
    "Its encoding is not supported, such as Windows-1252 (“ANSI”), or it is not text. Save it as UTF-8 text, or paste its words.",
  ],
  archive: [
    "这个压缩包读不了。请先解压，再上传其中的文件。",
    "This archive can't be read. Unpack it and upload the files in it.",
  ],
  onlyMedia: [
    "压缩包里没有文字文件。请上传聊天记录或转写的文本。",
    "The archive holds no text files. Upload the text of the chat or the transcript.",
  ],
  manyMeetings: [
    "这张表里有多场会议的转写。请只保留这次会议的那一行。",
    "The sheet holds the transcripts of several meetings. Keep only this meeting's row.",
  ],
  vastSheet: [
    "表格范围太大，可能有内容落在很远的单元格里。请把需要的部分复制到新表格。",
    "The sheet spans too many cells, perhaps for a stray value far away. Copy the part you need to a new file.",
  ],
  locked: ["文件有密码。请去掉密码后重新上传。", "The file has a password. Remove it and upload the file again."],
  damaged: ["文件已损坏或不完整。请重新导出后再上传。", "The file is damaged or incomplete. Export it again."],
  openTable: [
    "HTML 表格缺少结尾的 </table>，可能没有复制完整。请补全后重新添加。",
    "An HTML table has no closing </table>, so it may have been cut short. Complete it and add it again.",
  ],
  manyChats: [
    "这是整个账号的导出或频道列表，不是一段聊天。请上传 Slack 频道文件夹里当天的文件，或在 Telegram 里只导出这一个聊天。",
    "This is a whole account's export or a list of channels, not one chat. Upload the day's file from the Slack channel's folder, or export just that chat from Telegram.",
  ],
  badJson: [
    "JSON 格式有误。请检查是否被截断，或带有注释、多余的逗号。",
    "The JSON is not valid. Check that it is whole, with no comments or trailing commas.",
  ],
  unknownJson: [
    "这个 JSON 不是语音转写结果、Slack 或 Telegram 的聊天记录，也不是成员名单。请导出为文本后再上传。",
    "This JSON is neither a speech transcript, a Slack or Telegram chat, nor a roster. Export it as text.",
  ],
  summary: [
    "这是 AI 生成的摘要，不是原话，无法作为依据。请导出“逐字稿”“原文”或“文字记录”。",
    "This is an AI summary, not what people said, so it can't serve as evidence. Export the full transcript.",
  ],
  placeholders: [
    "内容只有 [图片]、[聊天记录] 这类占位符或系统提示。请打开聊天记录，多选其中的文字消息，复制后粘贴。",
    "There are only placeholders, such as [Photo], and system lines. Open the chat, select its text messages, and paste those.",
  ],
  emptyRange: ["所选日期内没有消息。请放宽日期范围。", "There are no messages on the chosen days. Widen the range."],
  notRoster: [
    "读不出成员名单。请使用带“姓名”一列的表格，或 JSON 列表。",
    "No roster was found. Use a table with a name column, or a JSON list.",
  ],
  notMinutes: [
    "读不出会议纪要。纪要里需要有会议信息或工作安排表。",
    "No minutes were found. Minutes need the meeting's facts or a table of tasks.",
  ],
} satisfies Record<string, Phrase>;

export type Cause = keyof typeof REFUSALS;

export function refuse(cause: Cause): Refusal {
  const [zh, en] = REFUSALS[cause];
  return new Refusal(zh, en);
}

export const givenTwice = (first: string): Refusal =>
  new Refusal(`内容与“${first}”完全相同，只读入一份。`, `It is the same as "${first}", so it was read only once.`);

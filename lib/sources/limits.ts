import { Refusal } from "@/lib/language/phrase";

const MB = 1024 * 1024;

/** `fileBytes` holds for one file; the others for everything given for one meeting. */
export const LIMITS = { fileBytes: 20 * MB, unpackedBytes: 100 * MB, characters: 2_000_000, files: 200 } as const;

export function pastLimit(limit: keyof typeof LIMITS): Refusal {
  const { fileBytes, unpackedBytes, characters, files } = LIMITS;
  switch (limit) {
    case "fileBytes":
      return new Refusal(
        `文件超过 ${fileBytes / MB} MB。请去掉其中的图片和附件，或拆成几个文件。`,
        `The file is over ${fileBytes / MB} MB. Take out its pictures and attachments, or split it.`,
      );
    case "unpackedBytes":
      return new Refusal(
        `解压后超过 ${unpackedBytes / MB} MB。请只上传其中的文字文件。`,
        `It unpacks to over ${unpackedBytes / MB} MB. Upload only the text files in it.`,
      );
    case "characters":
      return new Refusal(
        `一次会议的材料不能超过 ${characters / 10_000} 万字。请只保留与这次会议有关的部分。`,
        `A meeting takes at most ${characters.toLocaleString("en")} characters. Keep only the part about this meeting.`,
      );
    case "files":
      return new Refusal(
        `一次会议最多 ${files} 个文件。请只保留与这次会议有关的文件。`,
        `A meeting takes at most ${files} files. Keep only those about this meeting.`,
      );
  }
}

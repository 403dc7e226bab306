import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { Refusal } from "@/lib/language/phrase";
import { dump } from "./archive/dump";
import { writeEntries } from "./archive/file";
import { onlyArgument } from "./arguments";
import { withClient } from "./database/connect";
import { existingDatabase } from "./database/open";
import { settleSecret } from "./database/secret";
import { dataFolder } from "./paths";
import { t } from "./words";

export async function backup(args: string[]): Promise<number> {
  const file = onlyArgument(parseArgs({ args, allowPositionals: true }).positionals, "FILE");
  if (existsSync(file)) {
    throw new Refusal(`${file} 已存在，请换一个文件名。`, `${file} already exists. Choose another name.`);
  }
  if (!existsSync(dirname(file))) {
    throw new Refusal(`文件夹 ${dirname(file)} 不存在。`, `There is no folder ${dirname(file)}.`);
  }
  const dataDir = dataFolder();
  await withClient(await existingDatabase(dataDir), async (client) =>
    writeEntries(file, dump(client, await settleSecret(client, dataDir))),
  );
  console.log(
    t(`已备份到 ${file}。文件里有密钥，请妥善保管。`, `Saved to ${file}. It holds the secret, so keep it private.`),
  );
  return 0;
}

import { randomBytes } from "node:crypto";
import { parseArgs } from "node:util";
import { Refusal } from "@/lib/language/phrase";
import { hashPassword } from "@/lib/platform/passwords";
import { onlyArgument } from "./arguments";
import { withClient } from "./database/connect";
import { existingDatabase } from "./database/open";
import { dataFolder } from "./paths";
import { t } from "./words";

/** The password is generated, since one given as an argument would stay in the shell's history. */
export async function resetPassword(args: string[]): Promise<number> {
  const email = onlyArgument(parseArgs({ args, allowPositionals: true }).positionals, "EMAIL").trim();
  const password = randomBytes(10).toString("hex");
  const hash = await hashPassword(password);
  const { rowCount } = await withClient(await existingDatabase(dataFolder()), (client) =>
    client.query(
      `UPDATE "User" SET "passwordHash" = $1, "sessionVersion" = "sessionVersion" + 1 WHERE lower(email) = lower($2)`,
      [hash, email],
    ),
  );
  if (!rowCount) throw new Refusal(`没有邮箱为 ${email} 的账号。`, `No account has the address ${email}.`);
  console.error(t(`${email} 已在所有设备上退出。新密码：`, `${email} is signed out everywhere. The new password:`));
  console.log(password);
  return 0;
}

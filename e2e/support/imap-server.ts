import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ImapFlow } from "imapflow";
import MailComposer from "nodemailer/lib/mail-composer/index.js";
import type Mail from "nodemailer/lib/mailer";
import { freePort } from "@/cli/port";

const LOGIN = { user: "inbox@example.com", password: "imap-secret-5678" };

function configOf(folder: string, port: number): string {
  // Dovecot refuses to keep mail as root.
  const user = userInfo().uid === 0 ? "nobody" : userInfo().username;
  const group = execFileSync("id", ["-gn", user], { encoding: "utf8" }).trim();
  return `
    base_dir = ${folder}/run
    state_dir = ${folder}/state
    log_path = ${folder}/log
    protocols = imap
    listen = 127.0.0.1
    ssl = no
    auth_failure_delay = 0
    first_valid_uid = 1
    default_internal_user = ${user}
    default_internal_group = ${group}
    default_login_user = ${user}
    mail_location = maildir:${folder}/mail/box
    passdb {
      driver = static
      args = password=${LOGIN.password}
    }
    userdb {
      driver = static
      args = uid=${user} gid=${group} home=${folder}/mail
    }
    service anvil {
      chroot =
    }
    service imap-login {
      chroot =
      inet_listener imap {
        port = ${port}
      }
    }
  `;
}

/** Dovecot 2.3 (Debian's dovecot-imapd) on loopback, with one empty mailbox in a temporary folder. */
export async function startImapServer() {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "jiyao-imap-")), await freePort()];
  mkdirSync(join(folder, "mail"));
  chmodSync(folder, 0o755);
  chmodSync(join(folder, "mail"), 0o777);
  writeFileSync(join(folder, "dovecot.conf"), configOf(folder, port));
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn("dovecot", ["-F", "-c", join(folder, "dovecot.conf")], { env, stdio: "inherit" });
  await once(child, "spawn").catch(() => Promise.reject(new Error("This test needs Dovecot: install dovecot-imapd.")));
  const ended = once(child, "exit");

  async function session<T>(work: (client: ImapFlow) => Promise<T>): Promise<T> {
    const auth = { user: LOGIN.user, pass: LOGIN.password };
    const client = new ImapFlow({ host: "127.0.0.1", port, secure: false, auth, logger: false }).on("error", () => {});
    await client.connect();
    return work(client).finally(() => client.close());
  }
  const isUp = () => session(async () => true).catch(() => false);
  for (let tries = 0; tries < 50 && !(await isUp()); tries++) await sleep(100);

  return {
    settings: { host: "127.0.0.1", port, security: "none" as const, ...LOGIN },
    receive: (mail: Mail.Options, at = new Date()) =>
      session(async (client) => client.append("INBOX", await new MailComposer(mail).compile().build(), [], at)),
    unseen: () => session(async (client) => (await client.status("INBOX", { unseen: true })).unseen),
    async close() {
      child.kill();
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

import SMTPConnection from "nodemailer/lib/smtp-connection/index.js";
import { z } from "zod";
import type { Phrase } from "@/lib/language/phrase";
import { oneLine } from "../message";
import { noAnswer, SendError, type Sender, withAnswer } from "../sender";
import type { SmtpSettings } from "../settings";
import { type Addressing, composeMail } from "./compose";
import { resolveHost } from "./host";

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

export const BAD_LOGIN: Phrase = [
  "账号或密码不对。QQ、163 等邮箱要填授权码，而不是登录密码。",
  "The user or password was refused. QQ, 163 and Gmail want an authorisation code or an app password.",
];

export const UNREACHABLE: Phrase = [
  "连不上邮件服务器，请检查地址、端口、加密方式和证书。",
  "The mail server can't be reached. Check its host, port, encryption and certificate.",
];

function causeOf({ code, command }: SMTPConnection.SMTPError): Phrase {
  if (code === "EAUTH") return BAD_LOGIN;
  if (command === "RCPT TO") return ["邮件服务器不接受这个收件地址。", "The mail server did not take this address."];
  if (command === "MAIL FROM")
    return ["发件地址被拒绝，它通常须与账号一致。", "The sender was refused. It usually has to be the user's address."];
  return ["邮件服务器没有收下这封邮件。", "The mail server did not take the mail."];
}

function faultOf(error: SMTPConnection.SMTPError, left: boolean): SendError {
  const { responseCode = 0, response = "" } = error;
  if (responseCode >= 400)
    return new SendError(
      responseCode < 500 ? "temporary" : "refused",
      ...withAnswer(causeOf(error), oneLine(response)),
    );
  if (error.code === "EAUTH") return new SendError("refused", ...BAD_LOGIN);
  return left ? noAnswer() : new SendError("temporary", ...UNREACHABLE);
}

/** Runs the connection's callbacks as promises, which also end when the connection does. */
function stepsOf(connection: SMTPConnection) {
  const lost = new Promise<never>((_, reject) => {
    connection.on("error", reject).on("end", () => reject(new Error("The connection ended.")));
  });
  return (step: (done: (error?: Error | null) => void) => void) =>
    Promise.race([lost, new Promise<void>((resolve, reject) => step((error) => (error ? reject(error) : resolve())))]);
}

/** Drives the connection itself, since only that tells a failure before the mail left from one after. */
export const mailSender = (settings: SmtpSettings, mayBePrivate: boolean, addressing: Addressing): Sender => ({
  gapMs: 0,
  async send(message, _, leaving) {
    const { port, security, user, password, from } = settings;
    const to = addressing.to.address;
    if (!z.email({ pattern: z.regexes.html5Email }).safeParse(to).success)
      throw new SendError("refused", "名单里的邮箱格式不对。", "The address on the roster is not a valid one.");
    const mail = await composeMail(message, addressing);
    const connection = new SMTPConnection({
      ...(await resolveHost(settings.host, mayBePrivate)),
      ...TIMEOUTS,
      port,
      secure: security === "tls",
      requireTLS: security === "starttls",
      ignoreTLS: security === "none",
    });
    const step = stepsOf(connection);
    const attempt = (left: boolean, work: Parameters<typeof step>[0]) =>
      step(work).catch((error) => Promise.reject(faultOf(error, left)));
    try {
      await attempt(false, (done) => connection.connect(done));
      if (user) await attempt(false, (done) => connection.login({ user, pass: password }, done));
      await leaving();
      await attempt(true, (done) => connection.send({ from, to }, mail, done));
      return null;
    } finally {
      connection.close();
    }
  },
});

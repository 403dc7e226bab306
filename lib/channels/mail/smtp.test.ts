import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { startSmtpServer } from "@/e2e/support/smtp-server";
import { ownIdsIn } from "./compose";
import { mailSender } from "./smtp";

let server: Awaited<ReturnType<typeof startSmtpServer>>;
beforeEach(async () => {
  server = await startSmtpServer();
});
afterEach(() => server.close());

const LAN = { name: "林岚", address: "lan@example.com" };
const MESSAGE = { language: "zh", title: "你的任务", sections: [] };

function send(message, { to = LAN, mayBePrivate = true, leaving = async () => {}, ...settings } = {}) {
  const addressing = { id: "d1", from: { name: "检索组", address: server.settings.from }, to };
  return mailSender({ ...server.settings, ...settings }, mayBePrivate, addressing).send(message, 0, leaving);
}

test("users' text stays text in the headers, the HTML and the calendar", async () => {
  const text = '## x a|b <script>alert(1)</script>\n第二行 "&"';
  const header = "周会\r\nBcc: spy@example.com";
  const calendar = [{ id: "t1", sequence: 3, title: "甲;乙\r\nEND:VEVENT", day: "2026-12-31" }];
  const sections = [{ heading: "任务", entries: [{ text }] }];
  await send({ ...MESSAGE, title: header, sections, calendar }, { to: { ...LAN, name: `"${header}` } });
  const [mail] = server.mails;
  expect(mail).toMatchObject({ recipients: [LAN.address], subject: "周会 Bcc: spy@example.com" });
  expect(mail.headers.map(({ key }) => key)).not.toContain("bcc");
  expect(mail.text).toContain('- ## x a|b <script>alert(1)</script>\n  第二行 "&"');
  expect(mail.html).toContain("## x a|b &lt;script&gt;alert(1)&lt;/script&gt;<br>第二行 &quot;&amp;&quot;");
  const lines = mail.attachments[0].content.split(/\r?\n/);
  expect(lines.filter((line) => line === "END:VEVENT")).toHaveLength(1);
  expect(lines).toEqual(
    expect.arrayContaining(["DTSTART;VALUE=DATE:20261231", "DTEND;VALUE=DATE:20270101", "SEQUENCE:3"]),
  );
  expect(ownIdsIn(mail.messageId)).toEqual(["d1"]);
});

test.each(["a@example.com, b@example.com", "a@example.com>\r\nRCPT TO:<b@example.com", "林岚"])(
  "the address %j is refused before any connection",
  async (address) => {
    await expect(send(MESSAGE, { to: { ...LAN, address } })).rejects.toMatchObject({ fault: "refused" });
    expect(server.seen.connections).toBe(0);
  },
);

test.each([
  [550, "refused"],
  [451, "temporary"],
  ["cut", "unknown"],
])("a server that answers %s leaves the mail %s", async (mishap, fault) => {
  server.mishaps.set(LAN.address, mishap);
  await expect(send(MESSAGE)).rejects.toMatchObject({ fault });
});

test("a wrong password and a server that is down both fail before the mail leaves", async () => {
  const leaving = vi.fn();
  await expect(send(MESSAGE, { password: "wrong", leaving })).rejects.toThrow(/password was refused.*535/);
  server.close();
  await expect(send(MESSAGE, { leaving })).rejects.toMatchObject({ fault: "temporary" });
  expect(leaving).not.toHaveBeenCalled();
});

test("the password never goes to a server whose certificate is not trusted", async () => {
  await expect(send(MESSAGE, { security: "starttls" })).rejects.toThrow("certificate");
  expect(server.seen.logins).toBe(0);
});

test.each(["127.0.0.1", "localhost", "127.1", "2130706433", "::ffff:127.0.0.1"])(
  "without leave, %s is refused before any connection",
  async (host) => {
    await expect(send(MESSAGE, { host, mayBePrivate: false })).rejects.toThrow("JIYAO_MAIL_HOSTS");
    expect(server.seen.connections).toBe(0);
  },
);

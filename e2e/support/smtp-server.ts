import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";

const LOGIN = { user: "minutes@example.com", password: "smtp-secret-1234" };

const refusal = (responseCode: number, message: string) => Object.assign(new Error(message), { responseCode });

/** A real SMTP server on loopback. It offers STARTTLS with a certificate that nobody should trust. */
export async function startSmtpServer() {
  const mails: (Email & { recipients: string[] })[] = [];
  /** By address: an SMTP code to refuse with, or to take the mail and then hang or cut the line. */
  const mishaps = new Map<string, number | "hang" | "cut">();
  const seen = { connections: 0, logins: 0 };
  const sockets = new Set<Socket>();
  const cutAll = () => [...sockets].map((socket) => socket.destroy());
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    logger: false,
    onAuth({ username, password }, _, done) {
      seen.logins++;
      if (username === LOGIN.user && password === LOGIN.password) done(null, { user: username });
      else done(refusal(535, "Login fail"));
    },
    onMailFrom: ({ address }, _, done) => done(address === LOGIN.user ? undefined : refusal(553, "Not your address")),
    onRcptTo({ address }, _, done) {
      const mishap = mishaps.get(address);
      done(typeof mishap === "number" ? refusal(mishap, "Mailbox unavailable") : undefined);
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      mails.push({ ...(await PostalMime.parse(await buffer(stream), { attachmentEncoding: "utf8" })), recipients });
      const mishap = mishaps.get(recipients[0] ?? "");
      if (mishap === "cut") cutAll();
      else if (mishap !== "hang") done();
    },
  }).on("error", () => {});
  const listener = server.listen(0, "127.0.0.1").on("connection", (socket) => {
    seen.connections++;
    sockets.add(socket);
  });
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  return {
    mails,
    mishaps,
    seen,
    to: (address: string) => mails.filter(({ recipients }) => recipients.includes(address)),
    settings: { host: "127.0.0.1", port, security: "none" as const, from: LOGIN.user, ...LOGIN },
    close() {
      cutAll();
      listener.close();
    },
  };
}

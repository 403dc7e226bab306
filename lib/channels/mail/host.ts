import { lookup } from "node:dns/promises";
import { BlockList, isIP } from "node:net";
import { SendError } from "../sender";

/** Loopback, private, link-local, shared, multicast and reserved networks, and tunnels that can lead to them. */
const NOT_PUBLIC = `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
  192.168.0.0/16 198.18.0.0/15 224.0.0.0/3 ::/96 64:ff9b::/32 2001::/32 2002::/16 fc00::/6`;

const familyOf = (address: string) => (isIP(address) === 6 ? "ipv6" : "ipv4");

const notPublic = new BlockList();
for (const [network = "", bits] of NOT_PUBLIC.split(/\s+/).map((range) => range.split("/")))
  notPublic.addSubnet(network, Number(bits), familyOf(network));

/** Where to connect. The caller uses the address that was checked, so that a name can't change its answer. */
export async function resolveHost(host: string, mayBePrivate: boolean) {
  const { address } = await lookup(host, { order: "ipv4first" }).catch(() => {
    throw new SendError("temporary", `找不到服务器 ${host}，请检查地址。`, `${host} was not found. Check its name.`);
  });
  if (!mayBePrivate && notPublic.check(address, familyOf(address)))
    throw new SendError(
      "refused",
      `${host} 是内网或本机地址。请由本站管理员来保存，或让运维把它加入 JIYAO_MAIL_HOSTS。`,
      `${host} is a private address. The instance's owner must save it, or the operator list it in JIYAO_MAIL_HOSTS.`,
    );
  return { host: address, servername: isIP(host) ? undefined : host };
}

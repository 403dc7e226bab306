import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import { db } from "@/lib/platform/db";
import { viewerOf } from "@/lib/platform/viewer";
import { testAccount, testOwner } from "../teams/test-team";
import { findInvite, invite } from "./invites";
import { acceptInvite, join } from "./join";
import { accountsIn, linkAccount, removeAccount, setRole } from "./people";

const MEMBER = { role: "member", memberId: null };
const joinBy = (token) =>
  join({ token, name: "唐宁", email: `${randomUUID()}@example.com`, password: "long enough" }, "zh");
const outcomes = async (calls) => (await Promise.allSettled(calls)).map(({ status }) => status).sort();
const lineIn = ({ team }) => db().member.create({ data: { teamId: team.id, name: "唐宁" } });

it("lets one person in by a link that two use at once", async () => {
  const owner = await testOwner();
  const token = await invite(owner, MEMBER);
  expect(await outcomes([joinBy(token), joinBy(token)])).toEqual(["fulfilled", "rejected"]);
  expect(await accountsIn(owner.team.id)).toHaveLength(2);
});

it("gives a line of the roster to one account, and only within its team", async () => {
  const [owner, other] = [await testOwner(), await testOwner()];
  const { id } = await lineIn(owner);
  const terms = { ...MEMBER, memberId: id };
  for (const token of [await invite(owner, terms), await invite(owner, terms)]) await joinBy(token);
  expect((await accountsIn(owner.team.id)).map(({ memberId }) => memberId)).toEqual([null, id, null]);
  await expect(linkAccount(owner, owner.userId, id)).rejects.toThrow("already linked");
  await expect(linkAccount(other, other.userId, id)).rejects.toThrow("Not found");
  await expect(invite(other, terms)).rejects.toThrow("Not found");
});

it("leaves a link unspent, and the role as it was, for someone already in the team", async () => {
  const owner = await testOwner();
  const token = await invite(owner, MEMBER);
  await acceptInvite({ id: owner.userId, name: owner.name }, token);
  expect((await viewerOf({ id: owner.userId }, owner.team.id)).role).toBe("owner");
  expect(await findInvite(token)).not.toBeNull();
});

it("keeps an owner when two step down at once", async () => {
  const owner = await testOwner();
  const second = await testAccount(owner.team.id, "owner");
  const both = [setRole(owner, owner.userId, "editor"), removeAccount(second, second.userId, false)];
  expect(await outcomes(both)).toEqual(["fulfilled", "rejected"]);
  expect((await accountsIn(owner.team.id)).filter(({ role }) => role === "owner")).toHaveLength(1);
});

it("ends a removed owner's access, their invitations and, if asked, their line", async () => {
  const owner = await testOwner();
  const second = await testAccount(owner.team.id, "owner", (await lineIn(owner)).id);
  const [theirs, ours] = [await invite(second, { ...MEMBER, role: "owner" }), await invite(owner, MEMBER)];
  await removeAccount(owner, second.userId, true);
  expect(await viewerOf({ id: second.userId }, owner.team.id)).toBeNull();
  expect(await findInvite(theirs)).toBeNull();
  expect(await findInvite(ours)).not.toBeNull();
  expect(await db().member.count({ where: { teamId: owner.team.id } })).toBe(0);
});

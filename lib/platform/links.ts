import { jwtVerify, SignJWT } from "jose";
import { keyFor } from "./secrets";

/** A token that lets one member, with no account, do one thing for some days. */
export const signLink = (purpose: string, memberId: string, days: number): Promise<string> =>
  new SignJWT()
    .setProtectedHeader({ alg: "HS256" })
    .setAudience(purpose)
    .setSubject(memberId)
    .setExpirationTime(`${days}d`)
    .sign(keyFor("link"));

/** The member's id, or null when the token is forged, expired or meant for something else. */
export const readLink = (purpose: string, token: string): Promise<string | null> =>
  jwtVerify(token, keyFor("link"), { audience: purpose, algorithms: ["HS256"] }).then(
    ({ payload }) => payload.sub ?? null,
    () => null,
  );

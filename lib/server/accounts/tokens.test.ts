import { expect, test } from "vitest";
import { db } from "@/lib/server/db/client";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { refusal } from "@/lib/server/testing/refusals";
import { createToken, listTokens, personOfToken, revokeToken } from "./tokens";

test("a token names its owner, and is not stored", async () => {
  const token = await createToken(gm, "bot");
  expect(await personOfToken(token)).toEqual(gm);
  expect(JSON.stringify(await db().apiToken.findMany())).not.toContain(token.slice(4));
  expect(await refusal(personOfToken(`${token}x`))).toBe("unauthenticated badToken");
  expect(await refusal(createToken(guest, "bot"))).toBe("unauthenticated signInRequired");
});

test("only its owner lists and revokes a token", async () => {
  const token = await createToken(ana, "bot");
  const [{ id }] = await listTokens(ana);
  expect(await listTokens(bruno)).toEqual([]);
  expect(await refusal(revokeToken(bruno, id))).toBe("missing");
  expect(await personOfToken(token)).toEqual(ana);
  await revokeToken(ana, id);
  expect(await refusal(personOfToken(token))).toBe("unauthenticated badToken");
});

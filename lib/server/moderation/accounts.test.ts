import { describe, expect, test, vi } from "vitest";
import { paths } from "@/lib/paths";
import { signUp } from "@/lib/server/accounts/accounts";
import { signUpInput } from "@/lib/server/accounts/inputs";
import { startSignIn, viewerOfSignIn } from "@/lib/server/accounts/sign-ins";
import { createToken, personOfToken } from "@/lib/server/accounts/tokens";
import { parseInput } from "@/lib/server/input";
import { createInvite } from "@/lib/server/invites/invites";
import { newId } from "@/lib/server/site/random";
import { admin, ana, gm, makePerson, PASSWORD } from "@/lib/server/testing/cast";
import { CALLER } from "@/lib/server/testing/moderation";
import { refusal } from "@/lib/server/testing/refusals";
import { makeTable } from "@/lib/server/testing/table";
import { actOnAccount, listAccounts } from "./accounts";
import { invitationIn } from "./admission";
import { readLog } from "./log";
import { createSiteInvite, getSignUps, revokeSiteInvite, setSignUps } from "./sign-ups";

const reason = "Because";
const act = (name, { id }, by = admin) => actOnAccount(by, id, { act: name, reason });

test("a suspension stops sign-ins and tokens at once, and is explained only to whoever knows the password", async () => {
  const signIn = (password = PASSWORD) => startSignIn({ name: "Ana", password }, CALLER);
  const [signInId, token] = [await signIn(), await createToken(ana, "Bot")];
  expect(await refusal(act("suspend", ana, gm))).toBe("forbidden adminOnly");
  await act("suspend", ana);
  expect(await viewerOfSignIn(signInId)).toBeNull();
  expect(await refusal(personOfToken(token))).toBe("unauthenticated badToken");
  await expect(signIn()).rejects.toMatchObject({ code: "accountSuspended", values: { reason } });
  expect(await refusal(signIn("a wrong guess"))).toBe("invalid wrongSignIn");
  expect((await listAccounts(admin, { name: "ÁN" })).accounts).toMatchObject([{ name: "Ana", suspension: reason }]);
  expect(await refusal(act("appoint", ana))).toBe("conflict accountChanged");

  await act("reinstate", ana);
  expect([await personOfToken(token), await viewerOfSignIn(await signIn())]).toEqual([ana, ana]);
  expect(await viewerOfSignIn(signInId)).toBeNull();
  expect((await readLog(admin, {})).entries.map((entry) => entry.act)).toEqual(["reinstate", "suspend"]);
});

test("the last administrator cannot be locked out, even by two who act at once", async () => {
  for (const name of ["suspend", "demote"]) expect(await refusal(act(name, admin))).toBe("conflict lastAdministrator");
  const second = { ...(await makePerson("Second")), admin: true };
  await act("appoint", second);
  const answers = await Promise.all([refusal(act("suspend", second)), refusal(act("suspend", admin, second))]);
  expect(answers.sort()).toEqual(["accepted", "conflict lastAdministrator"]);
});

describe("sign-ups", async () => {
  const { campaignId } = await makeTable();
  const join = (invitation = "", name = newId()) =>
    refusal(signUp(parseInput(signUpInput, { name, password: PASSWORD, invitation }), CALLER));
  const siteCode = async () => (await createSiteInvite(admin, { reason })).code;
  const campaignCode = async () =>
    invitationIn({ next: paths.invite((await createInvite(gm, campaignId, { role: "player", days: 7 })).code) });

  test.each([
    ["open", ["accepted", "accepted", "accepted"]],
    ["invitation", ["forbidden invitationNeeded", "accepted", "accepted"]],
    ["closed", Array(3).fill("forbidden signUpsClosed")],
  ])("when %s", async (mode, answers) => {
    await setSignUps(admin, { mode, reason });
    expect([await join(), await join(await siteCode()), await join(await campaignCode())]).toEqual(answers);
  });

  test("a site's invitation lets one person in, and outlasts a refused name", async () => {
    await setSignUps(admin, { mode: "invitation", reason });
    const code = await siteCode();
    expect(await join(code, "Ana")).toBe("conflict nameTaken");
    expect((await Promise.all([join(code), join(code)])).sort()).toEqual(["accepted", "forbidden invitationNeeded"]);
    expect((await getSignUps(admin)).invites.map((invite) => invite.code)).not.toContain(code);
  });

  test("an invitation stops when revoked, when it expires, and when its GM is suspended", async () => {
    const [revoked, old, gms] = [await createSiteInvite(admin, { reason }), await siteCode(), await campaignCode()];
    await revokeSiteInvite(admin, revoked.id, { reason });
    await act("suspend", gm);
    const answers = [await join(revoked.code), await join(gms)];
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 15 * 24 * 60 * 60 * 1000 });
    answers.push(await join(old).finally(vi.useRealTimers));
    expect(answers).toEqual(Array(3).fill("forbidden invitationNeeded"));
  });
});

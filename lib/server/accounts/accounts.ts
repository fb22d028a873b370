import { conflict, invalid, Refusal } from "@/lib/refusal";
import { type Account, db, type Reader, writeSite } from "@/lib/server/db/client";
import { IMPORTED_KEY } from "@/lib/server/invites/imported";
import { sendsMail } from "@/lib/server/mail/outbox";
import { admit } from "@/lib/server/moderation/admission";
import type { Caller } from "@/lib/server/site/caller";
import { digest, newId } from "@/lib/server/site/random";
import { secrets } from "@/lib/server/site/secrets";
import { countAttempts } from "@/lib/server/site/throttle";
import { cleanLine, foldName, readCode } from "@/lib/text";
import { requestConfirmation } from "./addresses";
import { requireUncommon } from "./common-passwords";
import { holderOf } from "./former-names";
import type { SignUpInput } from "./inputs";
import { hashPassword } from "./passwords";
import { type Person, PERSON_FIELDS } from "./viewer";

interface NewAccount {
  name: string;
  password: string;
  pendingEmail?: string | null;
  locale?: string;
  timeZone?: string;
  /** Given, though it may be empty, for whoever signs themselves up: the site may then turn them away. */
  invitation?: string;
  admin?: boolean;
  sample?: boolean;
}

export async function awaitsAdministrator(reader: Reader = db()): Promise<boolean> {
  // The authors of an imported campaign cannot sign in.
  const where = { sample: false, nameKey: { not: { startsWith: IMPORTED_KEY } } };
  return !(await reader.account.findFirst({ where, select: { id: true } }));
}

export async function needsSetupCode(caller: Caller): Promise<boolean> {
  return !caller.local && (await awaitsAdministrator());
}

export async function signUp(input: SignUpInput, caller: Caller): Promise<Person> {
  await countAttempts(["signUpAddress", caller.address]);
  // Digests are compared, so that timing says nothing about the code.
  if ((await needsSetupCode(caller)) && digest(readCode(input.setupCode)) !== digest(secrets().setupCode)) {
    invalid("wrongSetupCode", "setupCode");
  }
  const { name, password, email, invitation, locale, timeZone } = input;
  await requireUncommon(password, name, "password");
  const person = await createAccount({ name, password, pendingEmail: email || null, invitation, locale, timeZone });
  if (email && sendsMail()) {
    // The account stands even if its address has had too many mails for now. Its settings can ask again.
    await requestConfirmation(person, caller).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
  return person;
}

export async function createAccount({
  name,
  password,
  invitation,
  admin = false,
  sample = false,
  ...mail
}: NewAccount): Promise<Person> {
  const passwordHash = await hashPassword(password);
  const nameKey = foldName(name);
  return writeSite(async (tx) => {
    if (invitation !== undefined) await admit(tx, invitation);
    if (await holderOf(tx, { nameKey })) conflict("nameTaken", "name");
    return tx.account.create({
      data: {
        id: newId(),
        name,
        nameKey,
        ...mail,
        passwordHash,
        admin: !sample && (admin || (await awaitsAdministrator(tx))),
        sample,
        createdAt: new Date(),
      },
      select: PERSON_FIELDS,
    });
  });
}

/** An address finds its account only once it is confirmed. */
export function findAccount(nameOrEmail: string, reader: Reader = db()): Promise<Account | null> {
  return reader.account.findUnique({
    where: nameOrEmail.includes("@")
      ? { email: cleanLine(nameOrEmail).toLowerCase() }
      : { nameKey: foldName(nameOrEmail) },
  });
}

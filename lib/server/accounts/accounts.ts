import { conflict, invalid } from "@/lib/refusal";
import { type Account, db, type Reader, writeSite } from "@/lib/server/db/client";
import type { Caller } from "@/lib/server/site/caller";
import { digest, newId } from "@/lib/server/site/random";
import { secrets } from "@/lib/server/site/secrets";
import { countAttempts } from "@/lib/server/site/throttle";
import { cleanLine, foldName } from "@/lib/text";
import type { SignUpInput } from "./inputs";
import { hashPassword } from "./passwords";
import { type Person, PERSON_FIELDS } from "./viewer";

interface NewAccount {
  name: string;
  password: string;
  email?: string;
  admin?: boolean;
  sample?: boolean;
}

export async function awaitsAdministrator(reader: Reader = db()): Promise<boolean> {
  return !(await reader.account.findFirst({ where: { sample: false }, select: { id: true } }));
}

export async function needsSetupCode(caller: Caller): Promise<boolean> {
  return !caller.local && (await awaitsAdministrator());
}

export async function signUp(input: SignUpInput, caller: Caller): Promise<Person> {
  await countAttempts(["signUpAddress", caller.address]);
  // Digests are compared, so that timing says nothing about the code.
  if ((await needsSetupCode(caller)) && digest(input.setupCode.toLowerCase()) !== digest(secrets().setupCode)) {
    invalid("wrongSetupCode", "setupCode");
  }
  return createAccount({ name: input.name, email: input.email, password: input.password });
}

export async function createAccount({
  name,
  password,
  email,
  admin = false,
  sample = false,
}: NewAccount): Promise<Person> {
  const passwordHash = await hashPassword(password);
  const nameKey = foldName(name);
  return writeSite(async (tx) => {
    if (await tx.account.findUnique({ where: { nameKey } })) conflict("nameTaken", "name");
    if (email && (await tx.account.findUnique({ where: { email } }))) conflict("emailTaken", "email");
    return tx.account.create({
      data: {
        id: newId(),
        name,
        nameKey,
        email: email || null,
        passwordHash,
        admin: !sample && (admin || (await awaitsAdministrator(tx))),
        sample,
        createdAt: new Date(),
      },
      select: PERSON_FIELDS,
    });
  });
}

export function findAccount(nameOrEmail: string): Promise<Account | null> {
  return db().account.findUnique({
    where: nameOrEmail.includes("@")
      ? { email: cleanLine(nameOrEmail).toLowerCase() }
      : { nameKey: foldName(nameOrEmail) },
  });
}

import { invalid } from "@/lib/refusal";
import { createAccount, findAccount } from "@/lib/server/accounts/accounts";
import { accountName } from "@/lib/server/accounts/inputs";
import { generatePassword, replacePassword } from "@/lib/server/accounts/passwords";
import { renameAccount } from "@/lib/server/accounts/rename";
import { createToken } from "@/lib/server/accounts/tokens";
import type { Person } from "@/lib/server/accounts/viewer";
import { parseInput } from "@/lib/server/input";
import { withExistingSite, withSite } from "./site";

// Stdout gets the password or the token and nothing else, so that a script can capture it.

export function addUser(name: string, { admin = false }: { admin?: boolean }): Promise<void> {
  return withSite(async () => {
    const password = generatePassword();
    const person = await createAccount({ name: parseInput(accountName, name), password, admin });
    console.error(`Password for ${person.name}${person.admin ? ", an administrator" : ""}:`);
    console.log(password);
  });
}

export function resetUser(name: string): Promise<void> {
  return withExistingSite(async () => {
    const person = await named(name);
    const password = generatePassword();
    await replacePassword(person.id, password, []);
    console.error(`New password for ${person.name}:`);
    console.log(password);
  });
}

export function renameUser(name: string, newName: string): Promise<void> {
  return withExistingSite(async () => {
    const [person, chosen] = [await named(name), parseInput(accountName, newName)];
    await renameAccount(person.id, chosen);
    console.error(`${person.name} is now ${chosen}.`);
  });
}

export function printToken(name: string): Promise<void> {
  return withExistingSite(async () => console.log(await createToken(await named(name), "bitacora user token")));
}

export async function named(name: string): Promise<Person> {
  return (await findAccount(name)) ?? invalid("unknownAccount", undefined, { name });
}

import { createAccount } from "@/lib/server/accounts/accounts";
import { startSite } from "./site";

// Importing this file starts a site, with these people on it. `makeTable` gives them their seats.
startSite();

export const PASSWORD = "salt and rope";

export const makePerson = (name: string) => createAccount({ name, password: PASSWORD });

/** The site's administrator, who sits at no table. */
export const admin = await makePerson("Admin");
export const gm = await makePerson("Gloria");
/** Plays Irene. */
export const ana = await makePerson("Ana");
/** Plays Tomás. */
export const bruno = await makePerson("Bruno");
export const reader = await makePerson("Rita");
export const outsider = await makePerson("Otto");
export const guest = null;

import { z } from "zod";
import { LOCALES } from "@/lib/locales";
import { line } from "@/lib/server/input";
import { cleanLine } from "@/lib/text";

const MAX_PASSWORD = 256;
const newPassword = z.string().min(8).max(MAX_PASSWORD);

/** No "@", so that a name can never be mistaken for someone else's address at sign-in. */
export const accountName = line(40)
  .min(1)
  .regex(/^[^@]*$/, "nameWithAt")
  .regex(/[\p{L}\p{N}]/u, "nameWithoutLetters");

// Nothing that a mail's header would read as a list, a comment or a second address.
const EMAIL = /^[^\s@"(),:;<>[\]\\]{1,64}@[\p{L}\p{M}\p{N}-]+(?:\.[\p{L}\p{M}\p{N}-]+)*$/u;

const optionalEmail = z
  .string()
  .overwrite((text) => cleanLine(text).toLowerCase())
  .max(254)
  .refine((text) => text === "" || EMAIL.test(text), "notAnEmail")
  .default("");

function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: name }));
  } catch {
    return false;
  }
}

export const timeZone = line(64).refine(isTimeZone, "notATimeZone").describe("Such as Europe/Madrid");

/** The browser supplies these unasked, so a wrong one is no reason to refuse a form. */
const whereabouts = { locale: z.enum(LOCALES).catch("es"), timeZone: timeZone.catch("UTC") };
export const password = z.string().min(1).max(MAX_PASSWORD);

export const signUpInput = z.object({
  name: accountName,
  email: optionalEmail,
  password: newPassword,
  setupCode: line(64).default(""),
  invitation: line(64).default(""),
  ...whereabouts,
});
export const signInInput = z.object({ name: line(254).min(1), password });
export const passwordInput = z.object({ currentPassword: password, newPassword });
export const nameInput = z.object({ name: accountName, currentPassword: password });
export const addressInput = z.object({ email: optionalEmail, currentPassword: password, ...whereabouts });
export const forgottenInput = signInInput.pick({ name: true });
export const resetInput = z.object({ newPassword });
export const tokenInput = z.object({ label: line(60).min(1) });

export type SignUpInput = z.output<typeof signUpInput>;
export type SignInInput = z.output<typeof signInInput>;
export type NameInput = z.output<typeof nameInput>;
export type AddressInput = z.output<typeof addressInput>;
export type PasswordInput = z.output<typeof passwordInput>;

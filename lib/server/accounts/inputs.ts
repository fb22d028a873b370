import { z } from "zod";
import { line } from "@/lib/server/input";
import { cleanLine } from "@/lib/text";

const MAX_PASSWORD = 256;
const newPassword = z.string().min(8).max(MAX_PASSWORD);

/** No "@", so that a name can never be mistaken for someone else's address at sign-in. */
export const accountName = line(40)
  .min(1)
  .regex(/^[^@]*$/, "nameWithAt")
  .regex(/[\p{L}\p{N}]/u, "nameWithoutLetters");

const optionalEmail = z
  .string()
  .overwrite((text) => cleanLine(text).toLowerCase())
  .max(254)
  .refine((text) => text === "" || z.regexes.unicodeEmail.test(text), "notAnEmail")
  .default("");

export const signUpInput = z.object({
  name: accountName,
  email: optionalEmail,
  password: newPassword,
  setupCode: line(64).default(""),
});
export const signInInput = z.object({ name: line(254).min(1), password: z.string().min(1).max(MAX_PASSWORD) });
export const passwordInput = z.object({ currentPassword: z.string().min(1).max(MAX_PASSWORD), newPassword });
export const tokenInput = z.object({ label: line(60).min(1) });

export type SignUpInput = z.output<typeof signUpInput>;
export type SignInInput = z.output<typeof signInInput>;
export type PasswordInput = z.output<typeof passwordInput>;

// The browser's storage can be full, switched off or hold anything at all. None of that may break a page.

const SIGNED_OUT = "signedOut";
let leaving = false;

export function recall<Value>(key: string): Value | null {
  try {
    return JSON.parse(localStorage.getItem(`bitacora.${key}`) ?? "null") as Value | null;
  } catch {
    return null;
  }
}

/** Null forgets. Returns whether it worked. */
export function remember(key: string, value: unknown): boolean {
  if (leaving) return false;
  try {
    if (value === null) localStorage.removeItem(`bitacora.${key}`);
    else localStorage.setItem(`bitacora.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The keys in use that begin so. */
export function keysKept(prefix: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`bitacora.${prefix}`));
    return keys.map((key) => key.slice("bitacora.".length));
  } catch {
    return [];
  }
}

/** Erases all that is kept for an account, whose id is the second part of each such key, and tells its other tabs. */
export function forgetAccount(accountId: string): void {
  for (const key of keysKept("")) if (key.split(".")[1] === accountId) remember(key, null);
  remember(SIGNED_OUT, accountId);
  remember(SIGNED_OUT, null);
}

/** A tab that stayed would show the account's writing, and store it again. Returns how to stop listening. */
export function leaveOnSignOut(accountId: string | null): () => void {
  function leave({ key, newValue }: StorageEvent): void {
    if (key !== `bitacora.${SIGNED_OUT}` || newValue !== JSON.stringify(accountId)) return;
    leaving = true;
    location.replace(location.origin);
  }
  addEventListener("storage", leave);
  return () => removeEventListener("storage", leave);
}

// The browser's storage can be full, switched off or hold anything at all. None of that may break a page.

export function recall<Value>(key: string): Value | null {
  try {
    return JSON.parse(localStorage.getItem(`bitacora.${key}`) ?? "null") as Value | null;
  } catch {
    return null;
  }
}

/** Null forgets. Returns whether it worked. */
export function remember(key: string, value: unknown): boolean {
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

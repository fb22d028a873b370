/** Null for a request that was refused, aborted or never answered. */
export function fetchJson<Answer>(url: string, init?: RequestInit): Promise<Answer | null> {
  return fetch(url, init)
    .then((response) => (response.ok ? (response.json() as Promise<Answer>) : null))
    .catch(() => null);
}

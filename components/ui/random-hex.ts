/** `getRandomValues`, unlike the rest of `crypto`, also works on a site served over plain HTTP. */
export function randomHex(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

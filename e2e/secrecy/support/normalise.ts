import type { Answer } from "./viewer";

// One id, or several run together as in a call's nonce.
const ID = /\b(?:[0-9a-z]{20})+\b/g;
// Next keys the parts of a page's head by request.
const REQUEST_KEY = /"[\w-]{21}[mv]"/g;
const HEADERS = ["content-type", "location", "x-action-redirect", "etag", "last-modified", "cache-control"];

/**
 * An answer as a list of parts, less what differs between two fetches of the same thing and less the ledger's sealed
 * entries. Ids outside `stableIds` are blanked: a form gets new ones each time, for its nonce and its key.
 */
export function normalise({ status, headers, body, payload }: Answer, stableIds: Set<string>): string[] {
  // Each answer's scripts carry a nonce of their own.
  const nonce = headers.get("content-security-policy")?.match(/'nonce-([^']+)'/)?.[1] ?? "NONCE";
  const steady = (text: string) =>
    text
      .replaceAll(nonce, "NONCE")
      .replace(/%(2F|3D)/g, (escaped) => decodeURIComponent(escaped))
      .replace(REQUEST_KEY, '"KEY"')
      .replace(ID, (id) => (stableIds.has(id) ? id : "ID"))
      .replace(/\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/g, "UUID")
      .replace(/\d+ entr(y is|ies are) sealed/g, "some are sealed");
  return [
    String(status),
    ...HEADERS.map((name) => steady(`${name}: ${headers.get(name)}`)),
    ...steady(withoutStreaming(withoutSealedEntries(body))).split(/(?=<)|(?<=[,{])(?=")/),
    ...payloadValues(steady(payload)),
  ];
}

// Where a page's metadata lands, and how its forms are numbered, depend on what was ready first. The payload has both.
function withoutStreaming(body: string) {
  if (!body.startsWith("<!DOCTYPE html>")) return body;
  const [drawn = ""] = body.match(/<header.*<\/footer>/s) ?? [];
  return drawn.replace(/<!--.*?-->|<template.*?<\/template>/g, "").replace(/\$ACTION_(REF_)?[0-9a-z]+/g, "ACTION");
}

function withoutSealedEntries(body: string) {
  if (!body.startsWith('{"format":"bitacora-ledger"')) return body;
  const file = JSON.parse(body);
  return JSON.stringify({ ...file, head: null, entries: file.entries.filter(({ parts }) => parts.record) });
}

// React numbers and orders a payload's rows as their queries finish, so only its values compare. The HTML has the order.
function payloadValues(payload: string) {
  const values = payload.replace(/^[0-9a-f]*:/gm, "").match(/"(?:[^"\\\n]|\\.)*"|[^\s"[\]{},:]+/g) ?? [];
  return values.filter((value) => !value.startsWith('"$')).sort();
}

/** Where two normalised answers first part, or null if they are the same. */
export function difference(one: string[], other: string[]): string | null {
  const longer = one.length > other.length ? one : other;
  const at = longer.findIndex((_, index) => one[index] !== other[index]);
  const around = (parts: string[]) => parts.slice(Math.max(0, at - 1), at + 3).join("");
  return at < 0 ? null : `«${around(one).slice(0, 200)}» against «${around(other).slice(0, 200)}»`;
}

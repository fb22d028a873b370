import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { paths } from "@/lib/paths";
import { Refusal } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import type { T } from "@/messages/translate";
import { type Visitor, visitor } from "./visitor";

export interface PageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** A query's answer, or else the page that its refusal calls for. */
export async function shown<View>(query: Promise<View>): Promise<View> {
  try {
    return await query;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.kind === "unauthenticated" ? redirect(paths.signIn((await visitor()).path)) : notFound();
  }
}

export type Query = Record<string, string | undefined>;

/** Opens what a page is about once, for both its metadata and its body. */
export function subject<View>(
  open: (viewer: Viewer, id: string, query: Query) => Promise<View>,
): (props: PageProps) => Promise<View> {
  // `cache` compares its arguments by identity, so the query goes through it as text.
  const once = cache(async (id: string, query: string) => shown(open((await visitor()).viewer, id, JSON.parse(query))));
  return async (props) => once((await props.params).id, JSON.stringify(await queryOf(props)));
}

/** The address's query, with the first value of each name. */
export async function queryOf({ searchParams }: PageProps): Promise<Query> {
  return Object.fromEntries(Object.entries(await searchParams).map(([name, value]) => [name, [value].flat()[0]]));
}

export function titled(title: (t: T) => string): () => Promise<Metadata> {
  return async () => ({ title: title((await visitor()).t) });
}

/** Sends a guest to sign in, and then back here. */
export async function signedInVisitor(): Promise<Visitor & { viewer: NonNullable<Viewer> }> {
  const who = await visitor();
  return who.viewer ? { ...who, viewer: who.viewer } : redirect(paths.signIn(who.path));
}

/** For a page that is a GM's form. The commands behind it check for themselves. */
export async function shownToGm<View extends { campaign: { role: string | null } }>(
  query: Promise<View>,
): Promise<View> {
  await signedInVisitor();
  const view = await shown(query);
  return view.campaign.role === "gm" ? view : notFound();
}

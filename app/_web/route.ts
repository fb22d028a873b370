import { respond } from "./http";
import { type Visitor, visitor } from "./visitor";

export interface Visit extends Visitor {
  request: Request;
  /** The address's `[id]`, if it has one. */
  id: string;
  query: Record<string, string>;
}

export type Route = (request: Request, context: { params: Promise<{ id?: string }> }) => Promise<Response>;

/** A route for the site's own pages, which knows its visitor by their cookie. A refusal is answered as JSON. */
export function route(answer: (visit: Visit) => Promise<Response>): Route {
  return async (request, { params }) => {
    const who = await visitor();
    const query = Object.fromEntries(new URL(request.url).searchParams);
    return respond(who.t, async () => answer({ ...who, request, id: (await params)?.id ?? "", query }));
  };
}

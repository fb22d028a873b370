import { z } from "zod";
import type { Locale } from "@/lib/locales";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { parseInput } from "@/lib/server/input";
import { declareRoute } from "@/lib/server/site/routes";
import type { T } from "@/messages/translate";
import { refuseMisspelt } from "./misspelt";

export interface ApiCall {
  viewer: Viewer;
  locale: Locale;
  t: T;
  /** The value of the path's first `{…}`. */
  id: string;
  headers: Headers;
  /** Unread only for an upload. */
  body: ReadableStream<Uint8Array> | null;
}

interface Description {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  path: string;
  summary: string;
  /** Whether a guest may call it. By default only a GET is open, and gives what a guest can see. */
  open?: boolean;
  /** Its answer is a document, with none of the rules' phrases to put into words. */
  verbatim?: boolean;
  /** The body is a file of this media type, and the input is the query. */
  upload?: string;
  /** The media type of its answer, when that is not JSON. */
  produces?: string;
}

export interface Endpoint extends Description {
  /** The query of a GET or an upload, and otherwise the body. */
  input: z.ZodType | undefined;
  run(call: ApiCall, input: unknown): Promise<unknown>;
}

/** The token in a request, if it came with one. */
export function tokenIn(headers: Headers): string | undefined {
  return headers.get("authorization")?.replace(/^Bearer +/i, "") || undefined;
}

export function endpoint<Schema extends z.ZodType = z.ZodUnknown>(
  { input, ...description }: Description & { input?: Schema },
  run: (call: ApiCall, input: z.output<Schema>) => Promise<unknown> | object,
): Endpoint {
  declareRoute(description.path);
  return {
    open: description.method === "GET",
    ...description,
    input,
    async run(call, raw) {
      if (input instanceof z.ZodObject) refuseMisspelt(Object.keys(input.shape), raw);
      return run(call, (input ? parseInput(input, raw) : raw) as z.output<Schema>);
    },
  };
}

/** Runs a command on the path's subject, and answers with the subject as it then stands. */
export function thenAnswer<Input>(
  command: (viewer: Viewer, id: string, input: Input) => Promise<void>,
  answer: (viewer: Viewer, id: string) => Promise<object>,
): (call: ApiCall, input: Input) => Promise<object> {
  return async ({ viewer, id }, input) => {
    await command(viewer, id, input);
    return answer(viewer, id);
  };
}

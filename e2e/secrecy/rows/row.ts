import { hostPage } from "../support/host-page";
import type { Table } from "../support/table";
import type { Thing } from "../support/things";
import type { Answer, Viewer } from "../support/viewer";

type From<Value> = (thing: Thing, table: Table, viewer: Viewer) => Value;

interface Options {
  /** The kinds of thing that it takes the id of. It is tried on each such thing, and on an id that does not exist. */
  aim?: string | string[];
  /** Who may use it, of those who see the thing. Without it, all of them. */
  who?: (thing: Thing) => string[];
  /** Tells apart several rows of one name. A variant that reads need not find its thing. */
  variant?: string;
  /** The id in the path, when it is not the thing's. */
  id?: From<string>;
  query?: From<Record<string, string | number>>;
  /** The JSON body, or the form's fields. It must be one that succeeds for those in `who`. */
  input?: From<object>;
  /** The spare that an allowed write uses, by name or as its maker, when it is not the one named by `aim`. */
  spare?: string | ((table: Table, secret: { word: string; number: number }) => Promise<Thing>);
  /** The codes, beyond the usual ones, with which it turns away those who may not use it. */
  denials?: string[];
  /** Fetching it moves the viewer's unread marks. */
  marksRead?: boolean;
  /** By viewer, the labels of secrets that they wrote themselves and can no longer see, which this row alone returns. */
  givesBack?: Record<string, string[]>;
  /** It ends the viewer's sign-in. */
  signsOut?: boolean;
  /** Only this one of its forms. */
  only?: string;
}

export interface Row extends Options {
  name: string;
  aim?: string[];
  writes: boolean;
  /** The ways to send it. `hostIds` chooses the page that an action is sent from. */
  forms: Record<string, (viewer: Viewer, thing: Thing, table: Table, hostIds?: object) => Promise<Answer>>;
}

/** Named by its folder under app/, such as `/posts/[id]`. */
export function page(name: string, options: Options = {}): Row {
  return row(name, false, options, {
    html: (viewer, { path }) => viewer.browse(path),
    rsc: (viewer, { path }) => viewer.fetchPayload(path),
  });
}

/** A route handler, such as `GET /images/[id]`. */
export function route(name: string, options: Options = {}): Row {
  const [method] = name.split(" ");
  return row(name, method !== "GET", options, {
    route: (viewer, { path, input }) => viewer.browse(path, method, input),
  });
}

/** Named as in openapi.json, such as `GET /posts/{id}`. */
export function endpoint(name: string, options: Options = {}): Row {
  const [method] = name.split(" ");
  return row(name, method !== "GET", options, {
    api: (viewer, { path, input }) => viewer.callApi(path, method, input),
  });
}

/** Named as it is exported. */
export function action(name: string, options: Options = {}): Row {
  return row(name, true, options, {
    script: (viewer, { hostIds, input = {} }) => viewer.callAction(hostPage(name, hostIds), name, input),
    form: (viewer, { hostIds, input = {} }) => viewer.submitForm(hostPage(name, hostIds), name, input),
  });
}

function row(name: string, writes: boolean, options: Options, senders): Row {
  const { aim, id = (thing) => thing.id, query, input, only } = options;
  const address = name.split(" ").at(-1);
  const form = (send) => (viewer, thing, table, hostIds) => {
    const from = [thing, table, viewer];
    const search = query ? `?${new URLSearchParams(query(...from))}` : "";
    const path = address.replace(/\[\w+\]|\{\w+\}/, () => id(...from)) + search;
    return send(viewer, { path, hostIds, input: input?.(...from) });
  };
  const forms = Object.entries(senders).flatMap(([key, send]) => (only && key !== only ? [] : [[key, form(send)]]));
  return { ...options, name, writes, aim: aim && [aim].flat(), forms: Object.fromEntries(forms) };
}

// For `id`.
export const itsScene: From<string> = (thing) => thing.sceneId;
export const theScene: From<string> = (_, table) => table.sceneId;
export const theCampaign: From<string> = (_, table) => table.campaignId;

/** For a row of a post that takes one of its notes in the query. */
export const OF_NOTE: Options = {
  variant: "?noteId",
  aim: "note",
  id: ({ postId }) => postId,
  query: ({ id }) => ({ noteId: id }),
};

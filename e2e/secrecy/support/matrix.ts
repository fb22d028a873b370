import { randomBytes } from "node:crypto";
import type { Row } from "../rows/row";
import type { Secret } from "../secrets/secret";
import { EVERYONE } from "../viewers";
import { normalise } from "./normalise";
import { IN_FULL } from "./sample";
import type { Table } from "./table";
import { type Thing, thing } from "./things";
import type { Answer } from "./viewer";

const PREVIEW = /<meta (?:property="og:|name="twitter:|name="description")[^>]*>/g;

/** A word, number or id that is looked for in every answer. */
export interface Mark {
  label: string;
  knownTo: string[];
  shownAt: string[];
  mailedTo?: string[];
}

/** One request: a row, in one of its forms, aimed at one thing by one viewer. */
export interface Cell {
  row: Row;
  form: string;
  viewer: string;
  thing?: Thing;
  /** Of its thing among the row's, the same for every viewer. */
  position?: number;
}

/** What has been planted at a table, and the search for it. */
export class Matrix {
  readonly marks = new Map<string, Mark>();
  readonly things: Thing[] = [];
  /** Each time that a mark was found where it may not be. */
  readonly leaks: string[] = [];
  private readonly sightings = new Set<string>();
  private readonly staged = new Map<Secret, { marks: Record<string, string | number>; things: Thing[] }>();
  private pattern: RegExp;

  constructor(readonly table: Table) {
    this.add("the table", EVERYONE, [
      thing("campaign", { id: table.campaignId }),
      thing("scene", { id: table.sceneId }),
      thing("quietScene", { id: table.quietSceneId }),
      thing("character", { id: table.viewers.author.characterId }, { owner: "author" }),
    ]);
  }

  async stage(secret: Secret) {
    const marks = {};
    for (const [label, shownAt] of Object.entries({ ...secret.words, ...secret.numbers })) {
      const isNumber = label in (secret.numbers ?? {});
      marks[label] = isNumber ? 700_001 + 1009 * this.marks.size : `xq${randomBytes(6).toString("hex")}`;
      const { name, knownTo, mailed } = secret;
      this.mark(String(marks[label]), { label: `${name} (${label})`, knownTo, shownAt, mailedTo: mailed?.[label] });
    }
    const things = this.add(secret.name, EVERYONE, await secret.stage?.(this.table, marks));
    this.staged.set(secret, { marks, things });
    return marks;
  }

  async plant(secret: Secret) {
    const { marks, things } = this.staged.get(secret);
    this.add(secret.name, secret.knownTo, await secret.plant(this.table, marks, things));
  }

  stagedIds(secret: Secret) {
    return this.staged.get(secret).things.map(({ id }) => id);
  }

  /** A row's cells for one viewer. */
  cells(row: Row, viewer: string): Cell[] {
    const targets = row.aim ? this.things.filter(({ kind }) => row.aim.includes(kind)) : [undefined];
    return targets.flatMap((thing, position) =>
      Object.keys(row.forms).map((form) => ({ row, form, viewer, thing, position })),
    );
  }

  /** Sends a cell's request, and searches the answer with the rights of `eyes`, for every mark but `except`. */
  async ask(cell: Cell, options = {}): Promise<Answer> {
    const answer = await this.askOnce(cell, options);
    // The gate keeps a page that is asked for twice. So a kept one is searched too, and stays for whoever comes next.
    const warms =
      cell.row.name === "/scenes/[id]" && !cell.row.variant && (IN_FULL || cell.thing.id === this.table.sceneId);
    for (let again = 0; warms && again < 2; again++) await this.askOnce(cell, options);
    return answer;
  }

  private async askOnce(cell: Cell, { hostIds = {}, eyes = cell.viewer, except = "" }): Promise<Answer> {
    const { row, form, viewer, thing } = cell;
    const answer = await row.forms[form](this.table.viewers[viewer], thing, this.table, hostIds);
    if (answer.status >= 500) throw new Error(`${describe(cell)}: ${answer.status}\n${this.table.site.output}`);
    for (const text of this.marksIn([answer.body, answer.payload, ...answer.headers.values()].join("\n"))) {
      if (text === except || answer.sent.includes(text)) continue;
      const { label, knownTo } = this.marks.get(text);
      if (!knownTo.includes(eyes) && !row.givesBack?.[eyes]?.includes(label))
        this.leaks.push(`${label} reaches ${describe(cell)}`);
      if (eyes === viewer) this.sightings.add([text, viewer, row.name, form].join());
    }
    // A phone shares a link with the preview of the page as its owner sees it.
    for (const text of this.marksIn(answer.body.match(PREVIEW)?.join("\n") ?? "")) {
      const { label, knownTo } = this.marks.get(text);
      if (!knownTo.includes("guest") && !answer.sent.includes(text))
        this.leaks.push(`${label} is in the link preview for ${describe(cell)}`);
    }
    return answer;
  }

  marksIn(text: string) {
    return new Set(text.match(this.pattern));
  }

  wasShown(text: string, { viewer, row, form }: Cell) {
    return this.sightings.has([text, viewer, row.name, form].join());
  }

  /** The answer, fit for comparing. The id that was asked about is blanked, so that another could stand for it. */
  comparable(answer: Answer, { thing }: Cell, things = this.things) {
    return normalise(answer, new Set(things.map(({ id }) => id).filter((id) => id !== thing?.id)));
  }

  private add(name: string, seenBy: string[], things: Thing[] = []) {
    const added = things.map((one) => ({ seenBy, ...one, label: `${one.kind} of ${name}` }));
    for (const one of added)
      this.mark(one.id, { label: one.label, knownTo: one.idKnownTo ?? one.seenBy, shownAt: one.shownAt ?? [] });
    this.things.push(...added);
    return added;
  }

  private mark(text: string, mark: Mark) {
    this.marks.set(text, mark);
    // A number counts only on its own, and not as part of a hash.
    const exact = (one: string) => (/^\d+$/.test(one) ? `\\b${one}\\b` : one.replace(/\W/g, "\\$&"));
    this.pattern = new RegExp([...this.marks.keys()].map(exact).join("|"), "g");
  }
}

export function describe({ row, form, viewer, thing }: Cell) {
  return `${viewer} at ${row.name}${row.variant ? ` ${row.variant}` : ""} [${form}]${thing ? ` on ${thing.label}` : ""}`;
}

export function sees({ viewer, thing }: Cell) {
  return !thing || thing.seenBy.includes(viewer);
}

export function mayUse(cell: Cell) {
  return sees(cell) && (cell.row.who?.(cell.thing).includes(cell.viewer) ?? true);
}

/** The viewers go side by side, so that the server works while the test reads. */
export async function forEachViewer(work: (viewer: string) => Promise<void>, viewers = EVERYONE) {
  await Promise.all(viewers.map(work));
}

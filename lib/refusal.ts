export type RefusalKind =
  | "invalid"
  | "unauthenticated"
  | "forbidden"
  | "missing"
  | "conflict"
  | "tooLarge"
  | "tooMany"
  | "failed"
  | "unavailable";

export type RefusalValues = Record<string, string | number>;

/** A request turned down for a reason that its sender can act on. `code` is a key of the `errors` messages. */
export class Refusal extends Error {
  /** What else is wrong with the same input, for a form to show at once. */
  others: Refusal[] = [];

  constructor(
    readonly kind: RefusalKind,
    readonly code: string,
    readonly values: RefusalValues = {},
    /** The input that the message belongs beside. */
    readonly field?: string,
  ) {
    super(code);
    this.name = "Refusal";
  }
}

/** Hidden and missing give this same answer. */
export function missing(): never {
  throw new Refusal("missing", "missing");
}

export function invalid(code: string, field?: string, values?: RefusalValues): never {
  throw new Refusal("invalid", code, values, field);
}

export function conflict(code: string, field?: string, values?: RefusalValues): never {
  throw new Refusal("conflict", code, values, field);
}

export function forbidden(code: string): never {
  throw new Refusal("forbidden", code);
}

/** Enough for any form. A file can have thousands. */
const MOST_FAULTS = 30;

/** Does the work for every item before it refuses. The first refusal is thrown, and carries the rest. */
export function tryEach<T>(items: readonly T[], work: (item: T, index: number) => void): void {
  const refusals: Refusal[] = [];
  for (const [index, item] of items.entries()) {
    try {
      if (refusals.length < MOST_FAULTS) work(item, index);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error, ...error.others);
    }
  }
  const [first, ...others] = refusals;
  if (first) throw Object.assign(first, { others });
}

/** Runs work that knows nothing of forms, and puts its refusal beside a field. */
export function besideField<T>(field: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal(error.kind, error.code, error.values, field);
    throw error;
  }
}

/** For a form that names its fields otherwise than its command does. Anything but a refusal comes back as it is. */
export function withFieldsRenamed(error: unknown, rename: (field: string) => string): unknown {
  if (!(error instanceof Refusal)) return error;
  const renamed = (one: Refusal): Refusal =>
    one.field ? new Refusal(one.kind, one.code, one.values, rename(one.field)) : one;
  return Object.assign(renamed(error), { others: error.others.map(renamed) });
}

export async function unlessMissing<T>(query: Promise<T>): Promise<T | null> {
  try {
    return await query;
  } catch (error) {
    if (error instanceof Refusal && error.kind === "missing") return null;
    throw error;
  }
}

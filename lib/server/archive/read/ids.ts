import { type Audience, EVERYONE, storeAudience } from "@/lib/policy/audience";
import { newId } from "@/lib/server/site/random";
import type { List } from "../format/files";
import { flaw } from "./flaws";

const ID = /(?<![0-9a-z])[0-9a-z]{20}(?![0-9a-z])/g;
const LOCAL_ADDRESS = /(?<![\w/.:-])\/(?:images|posts|scenes|rolls|characters|campaigns)\/[^\s)]+/g;

export type Kind = List | "campaign";

/** Everything gets a new id, so an archive can neither collide with what a site holds nor point into it. */
export class Ids {
  private readonly known = new Map<string, { kind: Kind; id: string }>();

  declare(kind: Kind, old: string): void {
    if (this.known.has(old)) flaw("archiveRepeated", old);
    this.known.set(old, { kind, id: newId() });
  }

  find(kind: Kind, old: string): string | undefined {
    const found = this.known.get(old);
    return found?.kind === kind ? found.id : undefined;
  }

  of(kind: Kind, old: string): string;
  of(kind: Kind, old: string | null): string | null;
  of(kind: Kind, old: string | null): string | null {
    return old === null ? null : (this.find(kind, old) ?? flaw("archiveDangling", old));
  }

  /** As it is stored. */
  audience(audience: Audience): string {
    return storeAudience(audience === EVERYONE ? EVERYONE : audience.map((old) => this.of("characters", old)));
  }

  /** The rules' data, where an id may be a value, a key or a part of a label. */
  inData<Data>(data: Data): Data {
    return JSON.parse(this.replaced(JSON.stringify(data))) as Data;
  }

  /** A text's images, quotations and links to the campaign's own pages. */
  inText(text: string): string {
    return text.replace(LOCAL_ADDRESS, (address) => this.replaced(address));
  }

  private replaced(text: string): string {
    return text.replace(ID, (old) => this.known.get(old)?.id ?? old);
  }
}

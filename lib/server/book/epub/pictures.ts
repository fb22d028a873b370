import type { Table } from "@/lib/server/campaigns/table";
import type { ZipEntry } from "@/lib/server/downloads/zip";
import { readImageAt } from "@/lib/server/images/read";

const LONGEST_SIDE = 1600;

/** The images of an EPUB: each is looked up once, when a text first shows it, and only if the seat may see it. */
export class Pictures {
  private readonly files = new Map<string, string | null>();

  constructor(private readonly table: Table) {}

  async fileOf(id: string): Promise<string | null> {
    if (!this.files.has(id)) this.files.set(id, (await readImageAt(this.table, id)) && `images/${id}.jpg`);
    return this.files.get(id) ?? null;
  }

  /** As JPEG, since many e-readers know no WebP. Each is read again here, so that only one is ever in memory. */
  async *entries(): AsyncGenerator<ZipEntry> {
    for (const [id, name] of this.files) {
      if (!name) continue;
      const webp = await readImageAt(this.table, id);
      if (!webp) throw new Error(`The image ${id} was withdrawn while its book was being made`);
      const { default: sharp } = await import("sharp");
      const fitted = sharp(webp).resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true });
      yield { name, content: await fitted.flatten({ background: "white" }).jpeg({ quality: 82 }).toBuffer() };
    }
  }
}

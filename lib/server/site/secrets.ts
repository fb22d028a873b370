import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { newId, randomHex, randomText } from "./random";
import { settings, SetupError } from "./settings";

const secretsSchema = z.object({ signIn: z.string().min(32), setupCode: z.string().min(8) });

export type Secrets = z.infer<typeof secretsSchema>;

let current: Secrets | undefined;

export function secrets(): Secrets {
  return (current ??= readOrCreate(join(settings().dataFolder, "secrets.json")));
}

function readOrCreate(file: string): Secrets {
  if (!existsSync(file)) create(file);
  try {
    return secretsSchema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    throw new SetupError(`${file} cannot be read. Restore it, or delete it to sign everyone out and make a new one.`);
  }
}

// Linked into place, so that of two processes starting together one wins and neither reads half a file.
function create(file: string): void {
  const scratch = `${file}.${newId()}`;
  const fresh: Secrets = { signIn: randomHex(32), setupCode: randomText(12) };
  writeFileSync(scratch, JSON.stringify(fresh, null, 2), { mode: 0o600, flush: true });
  try {
    linkSync(scratch, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(scratch);
  }
}

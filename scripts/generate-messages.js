// Gathers each language's files into one module, since neither the compiler nor the bundlers can import a folder.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";

const messages = new URL("../messages/", import.meta.url);
const generated = new URL("generated/", messages);

// Every code of a refusal is looked up in one list, whichever file words it.
const MERGED_FOLDERS = ["errors"];

/**
 * The source of an object with a member for each file and folder, named in camel case.
 * @param {string} folder
 * @param {string[]} files Gets the files that it needs imported, each as `file` and its place in this list.
 * @returns {string}
 */
function gather(folder, files, merged = false) {
  const members = readdirSync(new URL(folder, messages), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    const name = entry.name.replace(/\.json$/, "").replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
    if (entry.isDirectory()) return `${name}: ${gather(path, files, MERGED_FOLDERS.includes(name))}`;
    return path.endsWith(".json") ? `${merged ? "..." : `${name}: `}file${files.push(path) - 1}` : [];
  });
  return `{ ${members.join(", ")} }`;
}

mkdirSync(generated, { recursive: true });
for (const entry of readdirSync(messages, { withFileTypes: true })) {
  if (!entry.isDirectory() || entry.name === "generated") continue;
  /** @type {string[]} */
  const files = [];
  const all = gather(entry.name, files);
  const imports = files.map((path, index) => `import file${index} from "../${path}";\n`).join("");
  writeFileSync(new URL(`${entry.name}.ts`, generated), `${imports}\nexport const ${entry.name} = ${all};\n`);
}

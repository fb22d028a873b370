import type { Root } from "mdast";
import { type PluggableList, unified } from "unified";
import { admitText } from "./limits";

/** Checks a text against the limits and runs it through remark plugins, the first of which is its parser. */
export function readTree(text: string, plugins: PluggableList): Root {
  const processor = unified().use(plugins);
  return processor.runSync(processor.parse(admitText(text))) as Root;
}

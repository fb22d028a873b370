import type { ElementContent } from "hast";
import type { Root } from "mdast";
import rehypeSanitize from "rehype-sanitize";
import rehypeStringify from "rehype-stringify";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { handlers, type State } from "./handlers";
import { schema } from "./schema";

/**
 * remark-rehype begins by searching `children` for link definitions, in time quadratic in a node's children. Our trees
 * hold none, so it is handed an empty root, and the real one is opened only by the handler.
 */
interface Envelope extends Root {
  contents: Root;
}

function root(state: State, { contents }: Envelope): ElementContent[] {
  return state.wrap(state.all(contents));
}

const processor = unified()
  .use(remarkRehype, { handlers: { ...handlers, root } })
  .use(rehypeSanitize, schema)
  .use(rehypeStringify)
  .freeze();

export function toHtml(tree: Root): string {
  const envelope: Envelope = { type: "root", children: [], contents: tree };
  return processor.stringify(processor.runSync(envelope));
}

// A post's HTML has few elements, and writing them directly is several times faster than going through mdast, which a
// long campaign needs. The tests read the result back with remark.
import type { Element, ElementContent } from "hast";
import { inline, textOf } from "./inline";

const RULES: Record<string, string> = { left: ":--", center: ":-:", right: "--:" };

const WRITERS: Record<string, (element: Element) => string> = {
  div: ({ children }) => blocks(children),
  header: ({ children }) => blocks(children),
  p: ({ children }) => paragraph(children),
  hr: () => "* * *",
  blockquote: ({ children }) => blocks(children).replace(/^|(?<=\n)/g, "> "),
  ul: (list) => items(list, () => "- "),
  ol: (list) => items(list, (index) => `${Number(list.properties.start ?? 1) + index}. `),
  pre: fenced,
  table,
  ...Object.fromEntries(
    [1, 2, 3, 4, 5, 6].map((depth) => [`h${depth}`, (heading: Element) => `${"#".repeat(depth)} ${oneLine(heading)}`]),
  ),
};

export function blocks(nodes: ElementContent[]): string {
  const written: string[] = [];
  // A list item holds its text with no paragraph around it.
  const loose: ElementContent[] = [];
  for (const node of nodes) {
    const write = node.type === "element" && WRITERS[node.tagName];
    if (write) written.push(paragraph(loose.splice(0)), write(node));
    else loose.push(node);
  }
  return [...written, paragraph(loose)].filter(Boolean).join("\n\n");
}

function paragraph(nodes: ElementContent[]): string {
  const lines = inline(nodes).trim().split("\n");
  return lines.map((line) => line.trim().replace(/^(\d+(?=[.)])|(?=[-+=:]))/, "$1\\")).join("\\\n");
}

function oneLine({ children }: Element): string {
  return inline(children).trim().replaceAll("\n", "<br>");
}

function items(list: Element, marker: (index: number) => string): string {
  return elementsOf(list)
    .map(
      ({ children }, index) =>
        marker(index) + blocks(children).replaceAll("\n", `\n${" ".repeat(marker(index).length)}`),
    )
    .join("\n");
}

function fenced(pre: Element): string {
  const code = textOf(pre).replace(/\n$/, "");
  const longest = (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${code}\n${fence}`;
}

function table(element: Element): string {
  const [head = [], ...body] = elementsOf(element).flatMap(elementsOf).map(elementsOf);
  const rule = head.map(({ properties }) => RULES[String(properties.align)] ?? "---");
  return [head.map(oneLine), rule, ...body.map((row) => row.map(oneLine))]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

function elementsOf({ children }: Element): Element[] {
  return children.filter((child) => child.type === "element");
}

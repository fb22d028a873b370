// Each element of a page is serialised, parsed and drawn again on the server, and then hydrated in the browser. A scene
// has a thousand that never change by themselves, and as HTML they cost a fraction of that.
import { cloneElement, Fragment, isValidElement, type ReactElement, type ReactNode } from "react";

type Props = Record<string, unknown> & { children?: ReactNode; dangerouslySetInnerHTML?: { __html: string } };

const EMPTY_TAGS = new Set(["br", "hr", "img", "link", "meta"]);
// React gives these a behaviour, or attribute names, of its own.
const MANAGED_TAGS = new Set(["input", "select", "svg", "textarea"]);
const ATTRIBUTE_NAMES: Record<string, string> = { className: "class", htmlFor: "for" };
const NOT_ATTRIBUTES = new Set(["children", "dangerouslySetInnerHTML", "suppressHydrationWarning"]);
const SPECIAL = /[&<>"']/;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

/** The same element with its contents as HTML, or else unchanged if any of them needs React. */
export function withReadyHtml(element: ReactElement): ReactNode {
  let outer: ReactNode = element;
  while (isValidElement<Props>(outer) && isPlainComponent(outer.type)) outer = outer.type(outer.props);
  if (!isValidElement<Props>(outer) || typeof outer.type !== "string") return element;
  const html = htmlOf(outer.props.children);
  return html === null
    ? element
    : cloneElement(outer, { key: element.key, dangerouslySetInnerHTML: { __html: html } }, undefined);
}

/**
 * Null if it has a field, an action, a client component or anything else that only React can draw. The components in
 * `omitted` give way to their children.
 */
export function htmlOf(node: ReactNode, omitted: unknown[] = []): string | null {
  if (typeof node === "string" || typeof node === "number") return escape(String(node));
  if (!node || node === true) return "";
  if (Array.isArray(node)) {
    let html = "";
    for (const child of node) {
      const part = htmlOf(child, omitted);
      if (part === null) return null;
      html += part;
    }
    return html;
  }
  if (!isValidElement<Props>(node)) return null;
  const { type, props } = node;
  if (type === Fragment || omitted.includes(type)) return htmlOf(props.children, omitted);
  if (isPlainComponent(type)) return htmlOf(type(props), omitted);
  if (typeof type !== "string" || MANAGED_TAGS.has(type)) return null;
  const attributes = attributesOf(props);
  const contents = props.dangerouslySetInnerHTML?.__html ?? htmlOf(props.children, omitted);
  if (attributes === null || contents === null) return null;
  return EMPTY_TAGS.has(type) ? `<${type}${attributes}/>` : `<${type}${attributes}>${contents}</${type}>`;
}

function attributesOf(props: Props): string | null {
  let html = "";
  for (const name in props) {
    const value = name === "style" ? variablesOf(props.style) : props[name];
    if (value === undefined || value === null || NOT_ATTRIBUTES.has(name)) continue;
    if (typeof value === "object" || typeof value === "function") return null;
    // `aria-` and `data-` attributes spell out their truth, and the others are there or not.
    const isFlag = typeof value === "boolean" && !name.includes("-");
    if (!isFlag || value) html += ` ${ATTRIBUTE_NAMES[name] ?? name}="${isFlag ? "" : escape(String(value))}"`;
  }
  return html;
}

/** Any style but CSS variables is left as it is, for React. */
function variablesOf(style: unknown): unknown {
  const entries = Object.entries(style ?? {});
  return style && entries.every(([name]) => name.startsWith("--"))
    ? entries.map((pair) => pair.join(":")).join(";")
    : style;
}

/** On the server, a client component is a function marked with `$$typeof`, which must not be called. */
function isPlainComponent(type: unknown): type is (props: Props) => ReactNode {
  return typeof type === "function" && !("$$typeof" in type);
}

function escape(text: string): string {
  return SPECIAL.test(text) ? text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character) : text;
}

import type { Node, Nodes, Parent, PhrasingContent } from "mdast";
import type { Cell } from "./inline/cells";

export interface Speech extends Parent {
  type: "speech";
  whispered: boolean;
  children: PhrasingContent[];
}

export interface Thought extends Parent {
  type: "thought";
  children: PhrasingContent[];
}

export interface Tag extends Node {
  type: "tag";
  value: string;
}

/**
 * The text of a story paragraph while the plugins read it. Marks, tags and dashes overlap freely, so each plugin
 * labels characters, and the last one turns the labels into nodes.
 */
export interface Passage extends Node {
  type: "passage";
  cells: Cell[];
}

declare module "mdast" {
  interface PhrasingContentMap {
    speech: Speech;
    thought: Thought;
    tag: Tag;
    passage: Passage;
  }
  interface RootContentMap {
    speech: Speech;
    thought: Thought;
    tag: Tag;
    passage: Passage;
  }
}

/** The text of a block, as its parser left it. */
export function sourceOf({ children: [unread] }: { children: PhrasingContent[] }): string {
  return unread?.type === "text" ? unread.value : "";
}

/** Lists the outermost nodes of some types, in order; unist-util-visit is quadratic in a node's children. */
export function nodesOfType<Type extends Nodes["type"]>(
  tree: Nodes,
  ...types: Type[]
): Extract<Nodes, { type: Type }>[] {
  const found: Nodes[] = [];
  collect(tree, types, found);
  return found as Extract<Nodes, { type: Type }>[];
}

function collect(node: Nodes, types: string[], found: Nodes[]): void {
  const { type, children } = node as Nodes & { children?: Nodes[] };
  if (types.includes(type)) found.push(node);
  else if (children) for (const child of children) collect(child, types, found);
}

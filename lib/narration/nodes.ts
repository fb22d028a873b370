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

/** Lists the outermost nodes of some types, in order; unist-util-visit is quadratic in a node's children. */
export function nodesOfType<Type extends Nodes["type"]>(
  tree: Nodes,
  ...types: Type[]
): Extract<Nodes, { type: Type }>[] {
  const found: Extract<Nodes, { type: Type }>[] = [];
  const isWanted = (node: Nodes): node is Extract<Nodes, { type: Type }> => types.includes(node.type as Type);
  const search = (node: Nodes): void => {
    if (isWanted(node)) found.push(node);
    else if ("children" in node) for (const child of node.children) search(child);
  };
  search(tree);
  return found;
}

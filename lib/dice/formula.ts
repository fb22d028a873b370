/** A parsed formula. It is plain JSON with whole numbers only, because the ledger stores it for ever. */
export interface Formula {
  /** How many times the expression is rolled: 1 unless written `6x…`. */
  repeat: number;
  expression: Expression;
  comment?: string;
}

/** Brackets leave no node of their own: the shape of the tree holds them. */
export type Expression = Constant | Dice | Trio | Negation | Operation;

/** A part of a formula that draws faces. */
export type Term = Dice | Trio;

interface Labelled {
  label?: string;
}

export interface Constant extends Labelled {
  type: "constant";
  /** Never negative: a minus sign is a `Negation`. */
  value: number;
}

export interface Dice extends Labelled {
  type: "dice";
  count: number;
  sides: Sides;
  reroll: Reroll | null;
  explode: Explosion | null;
  /** Applied left to right, once every die is drawn. */
  selections: Selection[];
  /** Makes the term count the dice that meet the condition, instead of adding them up. */
  pool: Condition | null;
}

/** `1o3d10`: three ten-sided dice, of which one is kept. */
export interface Trio extends Labelled {
  type: "trio";
  keep: TrioPosition;
  /** Whether a kept 10 adds another throw of three. */
  explodes: boolean;
}

export interface Negation extends Labelled {
  type: "negation";
  operand: Expression;
}

export interface Operation extends Labelled {
  type: "operation";
  operator: Operator;
  left: Expression;
  right: Expression;
}

/** An `F` die shows −1, 0 or 1. */
export type Sides = number | "F";

export type TrioPosition = "low" | "mid" | "high";

export type Operator = "+" | "-" | "*" | "/";

/** On the highest face, `add` (`!`) adds a die to the term and `compound` (`!!`) adds to the same die. */
export type Explosion = "add" | "compound";

export interface Condition {
  comparison: "=" | "<" | "<=" | ">" | ">=";
  value: number;
}

export interface Reroll extends Condition {
  once: boolean;
}

export interface Selection {
  action: "keep" | "drop";
  end: "highest" | "lowest";
  count: number;
}

/** Drops the labels and the comment, which are free text and change no result. */
export function withoutText({ repeat, expression }: Formula): Formula {
  return { repeat, expression: rewrite(expression, withoutLabel) };
}

/** The terms in the order in which they are drawn. */
export function termsOf(expression: Expression): Term[] {
  switch (expression.type) {
    case "constant":
      return [];
    case "negation":
      return termsOf(expression.operand);
    case "operation":
      return [...termsOf(expression.left), ...termsOf(expression.right)];
    default:
      return [expression];
  }
}

/** A copy of the tree with every node passed through `change`, leaves first. */
export function rewrite(expression: Expression, change: (node: Expression) => Expression): Expression {
  switch (expression.type) {
    case "negation":
      return change({ ...expression, operand: rewrite(expression.operand, change) });
    case "operation":
      return change({
        ...expression,
        left: rewrite(expression.left, change),
        right: rewrite(expression.right, change),
      });
    default:
      return change(expression);
  }
}

function withoutLabel(node: Expression): Expression {
  const copy = { ...node };
  delete copy.label;
  return copy;
}

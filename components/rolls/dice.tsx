import type { ReactNode } from "react";
import type { Sides } from "@/lib/dice/formula";
import type { RolledDice, RolledTerm, RolledTrio } from "@/lib/dice/result";
import type { T } from "@/messages/translate";

type Fate = "kept" | "dropped" | "counted" | "missed" | "rerolled";

/** Every face drawn, shaped as its die. Those that count are filled in, and an explosion points at what it added. */
export function Dice({ terms, t }: { terms: RolledTerm[]; t: T }): ReactNode {
  return (
    <div className="dice">
      {terms.map((term, index) => (
        <span key={index} className="term">
          {term.type === "trio" ? trioFaces(term, t) : diceFaces(term, t)}
        </span>
      ))}
    </div>
  );
}

function trioFaces({ throws }: RolledTrio, t: T): ReactNode {
  return throws.flatMap(({ faces, kept }, throwIndex) =>
    faces.map((value, index) =>
      face(
        `${throwIndex}.${index}`,
        10,
        value,
        index === kept ? "kept" : "dropped",
        index === 2 && throwIndex < throws.length - 1,
        t,
      ),
    ),
  );
}

function diceFaces({ dice, sides }: RolledDice, t: T): ReactNode {
  return dice.flatMap((die, dieIndex) =>
    die.faces.map(({ value, fate }, index) =>
      face(`${dieIndex}.${index}`, sides, value, fate === "rerolled" ? fate : die.fate, fate === "exploded", t),
    ),
  );
}

function face(key: string, sides: Sides, value: number, fate: Fate, exploded: boolean, t: T): ReactNode {
  const label = t("rolls.face", { value: String(value), fate, exploded: String(exploded) });
  return (
    <span
      key={key}
      role="img"
      aria-label={label}
      className="die"
      data-sides={sides}
      data-fate={fate}
      data-exploded={exploded || undefined}
    >
      <span>{sides === "F" ? ["−", "0", "+"][value + 1] : value}</span>
    </span>
  );
}

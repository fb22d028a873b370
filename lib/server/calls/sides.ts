import { formatFormula } from "@/lib/dice/format";
import { withoutText } from "@/lib/dice/formula";
import { parseFormula } from "@/lib/dice/parse";
import type { CallSide } from "@/lib/ledger/records";
import { besideField, invalid } from "@/lib/refusal";
import { checkFor } from "@/lib/rules/game/checks";
import type { World } from "@/lib/rules/game/world";
import { prepareFormula } from "@/lib/rules/resolve";
import { figureIn } from "@/lib/server/game/world";
import type { CallInput } from "./inputs";
import type { Side } from "./open";

/** Each side with its formula. What the rules would refuse is refused now, and not when a player answers. */
export function checkedSides(world: World, { sides, opposed, difficulty, secretDifficulty }: CallInput): Side[] {
  const hasDifficulty = typeof difficulty === "number";
  if (new Set(sides.map(({ characterId }) => characterId)).size < sides.length) invalid("calledTwice", "sides");
  if (opposed && sides.length < 2) invalid("opposedNeedsTwo", "sides");
  if (opposed && hasDifficulty) invalid("opposedHasNoDifficulty", "difficulty");
  if (secretDifficulty && !hasDifficulty) invalid("required", "difficulty");

  return sides.map(({ characterId, formula, score, modifier }, index) => {
    if (!score) {
      besideField(`sides.${index}.formula`, () =>
        prepareFormula(world.rules, parseFormula(formula), { plainDice: false }),
      );
      return { characterId, formula, modifier, score: null };
    }
    const figure = figureIn(world, characterId);
    const check =
      checkFor(world, figure, score) ?? invalid("noSuchScore", `sides.${index}.formula`, { name: figure.name });
    return {
      characterId,
      formula: formatFormula(check.formula),
      modifier,
      // Opposed rolls go by their totals alone.
      score: { id: score, title: check.title, modifier: check.modifier, purpose: opposed ? undefined : check.purpose },
    };
  });
}

export function ledgerSide({ characterId, formula, modifier, score }: Side): CallSide {
  return {
    character: characterId,
    formula: withoutText(parseFormula(formula)),
    modifier: modifier + (score?.modifier ?? 0),
    ...(score?.purpose && { purpose: score.purpose }),
  };
}

"use client";

import type { ReactNode } from "react";
import { translatorOf, Translator } from "@/components/ui/translations";
import common from "@/messages/es/common.json";
import composer from "@/messages/es/composer.json";
import dice from "@/messages/es/dice.json";
import formulas from "@/messages/es/errors/formulas.json";
import general from "@/messages/es/errors/general.json";
import game from "@/messages/es/game.json";
import hints from "@/messages/es/hints.json";
import rolls from "@/messages/es/rolls.json";
import { Composer, type ComposerProps } from "./composer";

const t = translatorOf("es", { common, composer, dice, errors: { ...formulas, ...general }, game, hints, rolls });

export default function ComposerInSpanish(props: ComposerProps): ReactNode {
  return (
    <Translator value={t}>
      <Composer {...props} />
    </Translator>
  );
}

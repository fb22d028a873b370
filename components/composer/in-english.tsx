"use client";

import type { ReactNode } from "react";
import { translatorOf, Translator } from "@/components/ui/translations";
import common from "@/messages/en/common.json";
import composer from "@/messages/en/composer.json";
import dice from "@/messages/en/dice.json";
import formulas from "@/messages/en/errors/formulas.json";
import general from "@/messages/en/errors/general.json";
import game from "@/messages/en/game.json";
import hints from "@/messages/en/hints.json";
import rolls from "@/messages/en/rolls.json";
import { Composer, type ComposerProps } from "./composer";

const t = translatorOf("en", { common, composer, dice, errors: { ...formulas, ...general }, game, hints, rolls });

export default function ComposerInEnglish(props: ComposerProps): ReactNode {
  return (
    <Translator value={t}>
      <Composer {...props} />
    </Translator>
  );
}

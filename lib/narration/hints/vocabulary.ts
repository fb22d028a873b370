import type { Locale } from "@/lib/locales";

export interface Vocabulary {
  /** Matches words in parentheses that say how something is spoken. */
  manner: RegExp;
  /** Common verbs whose past is spelt like no present form and no everyday noun. */
  pastTense: Set<string>;
  /** After one of these a past form is a participle: "I have walked". */
  auxiliaries: Set<string>;
}

const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

export const VOCABULARIES: Record<Locale, Vocabulary> = {
  es: {
    manner:
      /^(?:\p{L}+(?:ando|[iy]endo|mente)|susurros?|gritos?|bajito|radio|teléfono|walkie)(?!\p{L})|^(?:en|por|a|entre) (?:\p{L}+(?:és|án|ano|ín|ico)|ruso|chino|árabe|griego|euskera|gallego|voz|susurros|gritos|dientes|radio|teléfono|señas)(?!\p{L})/iu,
    pastTense: words(`
      dije dijo dijimos dijeron pregunté preguntó respondí respondió contesté contestó grité gritó susurré susurró
      murmuré murmuró exclamé exclamó añadí añadió pensé pensó miré miró vi vio oí oyó sentí sintió fui fue fuimos
      fueron hice hizo tuve tuvo estuve estuvo pude pudo puse puso quise quiso supe di dio entré entró salí salió
      llegué llegó abrí abrió cerré cerró cogí cogió tomé tomó saqué sacó corrí corrió caminé caminó acerqué acercó
      levanté levantó volví volvió giré giró asentí asintió sonreí sonrió empecé empezó decidí decidió
    `),
    auxiliaries: new Set(),
  },
  en: {
    manner:
      /^(?:\p{L}{3,}(?:ing|ly)(?<!thing)|whisper(?:s|ed)?|shout(?:s|ed)?|radio|phone)(?!\p{L})|^(?:in|on|over|by) (?:a |the )?(?:\p{L}+(?:ish|ese|ian|an|ic)|french|dutch|greek|latin|whisper|low voice|radio|phone)(?!\p{L})/iu,
    pastTense: words(`
      said asked replied answered shouted yelled whispered muttered told nodded smiled shrugged sighed laughed looked
      glanced walked stepped turned entered grabbed pulled pushed reached decided went came took gave saw heard felt
      knew ran stood sat drew threw began spoke
    `),
    auxiliaries: words("have has had having ve d am is are be been being m s re get gets getting"),
  },
};

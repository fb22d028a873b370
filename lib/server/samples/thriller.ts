import { type Player, type SampleCast, SampleTable, succeeds } from "./sample-table";

interface Parts {
  table: SampleTable;
  irene: Player;
  tomas: Player;
  elias: Player;
  thug: Player;
}

/** The Spanish sample: a lock, a call, psionics, a chase, a firefight and first aid, under Rápido y Fácil. */
export async function playThriller(cast: SampleCast): Promise<string> {
  const table = await SampleTable.open(cast, {
    title: "Marea baja",
    system: "ryf",
    language: "es",
    synopsis:
      "Un práctico del puerto desaparece la víspera de declarar ante el juez. Lo último que dejó fue un mensaje de voz de once segundos y la llave de una conservera cerrada desde hace años.",
  });
  const parts = {
    table,
    irene: await table.character(cast.players[0], { readyMade: "agent" }),
    tomas: await table.character(cast.players[1], { readyMade: "medic" }),
    elias: await table.character(cast.players[1], { readyMade: "telepath" }),
    thug: await table.character(cast.gm, {
      readyMade: "thug",
      name: "El Rubio",
      description: "Cobra por vigilar y no pregunta qué.",
    }),
  };
  await cannery(parts);
  await chase(parts);
  await firefight(parts);

  await table.scene("Cómo jugamos", { kind: "rules" });
  await table.post(
    table.narrator,
    "Narramos en **primera persona y en presente**.\n\n| Para | Escribe |\n| --- | --- |\n| Hablar | Una raya, o `**negrita**` |\n| Pensar | `*cursiva*` |\n| Susurrar, gritar, la radio | `[Etiqueta]` delante |\n\nSi una acción es sencilla, tirad vosotros y narrad el resultado; yo lo reviso después.",
  );
  return table.campaignId;
}

async function cannery({ table, irene, tomas }: Parts): Promise<void> {
  await table.scene("La conservera");
  await table.post(
    table.narrator,
    "A las tres de la mañana la ría se ha ido y ha dejado las barcas tumbadas en el fango. La conservera ocupa todo el final del muelle: ladrillo negro, cristales rotos y un rótulo al que le faltan las vocales.\n\nLa llave del práctico no abre. Alguien ha puesto un candado encima de la cerradura, y el candado brilla.",
  );
  await table.post(
    tomas,
    "Levanto la linterna lo justo para ver el metal.\n\n—Esto no lleva aquí ni una semana —digo—. El salitre no perdona tanto.\n\n*Y yo debería estar de guardia, cosiendo cejas.*",
  );

  const lock = await table.act(irene, "check", {
    skill: "search",
    difficulty: 15,
    reason: "Encontrar el punto flojo del candado",
  });
  const opening =
    "Me arrodillo y saco las ganzúas del forro de la chaqueta.\n\n[Susurrando] **Apaga eso y vigila la calle.**\n\n";
  const opens = "El arco salta con un chasquido limpio y lo recojo antes de que toque el suelo.";
  const resists = "El cilindro no cede. Acabo haciendo palanca en la argolla, que se queja como una gaviota.";
  const post = await table.post(irene, opening + (succeeds(lock) ? opens : resists));
  await table.review(post, {
    verdict: "amend",
    reason: "Es un candado de seguridad y trabajas a oscuras: Difícil.",
    rolls: [{ id: lock.id, difficulty: 20 }],
    text: opening + (succeeds(lock, 20) ? `Me lleva cinco minutos largos. ${opens}` : resists),
  });

  await table.roll(table.narrator, {
    reason: "¿Los oye el vigilante?",
    formula: "1o3d10+6",
    difficulty: 15,
    hidden: true,
  });
  await table.post(
    table.narrator,
    "Dentro huele a aceite rancio y a algo más reciente: tabaco rubio. Las mesas de despiece se pierden en la oscuridad, una detrás de otra.",
    {
      privateNotes: [
        {
          audience: [tomas.characterId],
          text: "Debajo del tabaco reconoces otro olor. Es clorhexidina: aquí han curado a alguien esta misma noche.",
        },
      ],
    },
  );
  const sides = [irene, tomas].map(({ characterId }) => ({ characterId, score: "notice" }));
  const callId = await table.call({ reason: "Algo se mueve al fondo", sides, difficulty: 16, secretDifficulty: true });
  const sees = succeeds(await table.roll(irene, { callId }));
  await table.post(
    irene,
    sees
      ? "Una brasa se apaga junto al portón de carga. Cierro el puño en alto.\n\n[Susurrando] **Uno. Al fondo. Y nos ha visto.**"
      : "Barro la nave con la mirada y solo encuentro ganchos y sombras de ganchos. *Demasiado tranquilo.*",
  );
  const hears = succeeds(await table.roll(tomas, { callId }));
  await table.post(
    tomas,
    hears
      ? "Oigo unas llaves, y después una puerta de furgoneta.\n\n—Irene, lleva a un herido. Tiene que ser el práctico."
      : "Estoy mirando una gasa tirada en el suelo cuando un motor arranca al otro lado de la pared.\n\n—¡Se lo llevan!",
  );
}

async function chase({ table, irene, tomas, elias, thug }: Parts): Promise<void> {
  await table.scene("La carretera de la ría");
  const runners = { quarry: [thug.characterId], pursuers: [irene.characterId] };
  await table.act(table.narrator, "startChase", {
    ...runners,
    vehicles: [thug.characterId, irene.characterId],
    gap: 14,
  });
  await table.post(
    table.narrator,
    "La furgoneta sale sin luces y toma la carretera vieja, la que va pegada al agua. No hay quitamiedos; hay eucaliptos.",
  );
  const probe = await table.act(elias, "psionics", { difficulty: 20, reason: "Leer adónde va el conductor" });
  const reading = await table.post(
    elias,
    `En el asiento de atrás me quito los auriculares y dejo que el ruido de los demás vuelva a entrar.\n\n${succeeds(probe) ? "—Al varadero. No deja de pensar en una lancha y en si tendrá gasoil." : "—Demasiado lejos. Solo me llega tabaco y miedo. No lo pierdas."}`,
  );
  await table.review(reading, { verdict: "approve" });
  const drive = await table.act(irene, "manoeuvre", { manoeuvre: "close", target: thug.characterId, risk: "normal" });
  const post = await table.post(
    irene,
    succeeds(drive)
      ? "Apuro la frenada hasta que Tomás deja de respirar. Al salir de la curva ya leo la matrícula."
      : "La grava me escupe hacia la cuneta y tengo que levantar el pie. Sus frenos se encienden cada vez más lejos.",
  );
  await table.review(post, { verdict: "approve" });
  await table.post(
    tomas,
    "Me agarro al asidero con una mano y marco con la otra.\n\n[Teléfono] **Necesito una ambulancia en el varadero. No, todavía no ha pasado nada. Vaya saliendo.**",
    {
      notes: "Doy por hecho que la carretera muere en el varadero. Si no es así, lo cambio.",
    },
  );
}

async function firefight({ table, irene, tomas, thug }: Parts): Promise<void> {
  await table.scene("El varadero");
  await table.act(table.narrator, "fight.start", {
    party: [irene.characterId, tomas.characterId],
    foes: [thug.characterId],
  });
  await table.act(table.narrator, "fight.initiative");
  await table.act(table.narrator, "fight.free", { side: "party", free: true });
  await table.act({ ...table.narrator, characterId: irene.characterId }, "wound", {
    damage: "4",
    armour: false,
    reason: "Cristales del parabrisas",
  });
  await table.post(
    table.narrator,
    "La carretera se acaba entre dos cascos a medio pintar. El conductor salta de la furgoneta con algo corto y ancho en las manos, y vuestro parabrisas se vuelve azúcar.",
  );
  await table.post(thug, "[Gritando] **¡El siguiente va más abajo!**");

  const shot = await table.act(irene, "shoot", { target: thug.characterId });
  await table.post(
    irene,
    `Me dejo caer tras la puerta abierta, con la frente ardiendo, y apoyo la muñeca en la bisagra. *Respira. Suelta.*\n\n${succeeds(shot) ? "Lo veo girar sobre sí mismo y buscar el apoyo de la furgoneta." : "La bala arranca una astilla de la quilla, a un palmo de su cabeza."}`,
  );
  const aid = await table.act(tomas, "firstAid", { patient: irene.characterId, equipped: true });
  await table.post(
    tomas,
    `Paso a gatas por encima de la palanca de cambios con una venda entre los dientes.\n\n${succeeds(aid) ? "—Quieta. Es mucha sangre y poca herida." : "—¡Si no paras de moverte no puedo ni verlo!"}`,
  );
}

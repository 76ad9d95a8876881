import type { fifthGame } from "../../systems/fifth/table/game.ts";
import type { Character } from "../../systems/fifth/table/state.ts";
import type { Face, FifthView } from "../../systems/fifth/table/view.ts";
import type { QueryInputOf, QueryOf, ResultOf } from "../../table/protocol.ts";
import { sender, useQuery } from "../connection/index.ts";

type Fifth = typeof fifthGame;

export const send = sender<Fifth>("5e");

export const faceOf = ({ faces }: FifthView, id: string | undefined): Face | undefined =>
  faces.find((face) => face.id === id);

export const nameOf = (seen: FifthView, id: string | undefined): string => faceOf(seen, id)?.name ?? "Someone";

/** A character whose numbers the viewer may know. */
export const characterOf = ({ characters }: FifthView, id: string | undefined): Character | undefined =>
  characters.find((character) => character.id === id);

/** A character whom the viewer plays. */
export const ownCharacter = (seen: FifthView, id: string | undefined): Character | undefined =>
  faceOf(seen, id)?.mine ? characterOf(seen, id) : undefined;

export const heroesOf = ({ characters }: FifthView): Character[] => characters.filter(({ sheet }) => !sheet.npc);

export const optionsOf = (faces: readonly Face[]): { value: string; label: string }[] =>
  faces.map(({ id, name }) => ({ value: id, label: name }));

export const useAnswer = <Name extends QueryOf<Fifth>>(
  name: Name,
  input: QueryInputOf<Fifth, Name>,
): ResultOf<Fifth, Name> | undefined => useQuery<Fifth, Name>("5e", name, input).result;

import type { swadeGame } from "../../systems/swade/table/game.ts";
import type { QueryInputOf, ResultOf } from "../../table/protocol.ts";
import { type Queried, useQuery } from "../connection/query.ts";

type Swade = typeof swadeGame;

export type CastingView = ResultOf<Swade, "casting">;

export const useCasting = (input: QueryInputOf<Swade, "casting">): Queried<CastingView> =>
  useQuery<Swade, "casting">("swade", "casting", input);

export const useMagic = (figure: string): Queried<ResultOf<Swade, "magic">> =>
  useQuery<Swade, "magic">("swade", "magic", { figure });

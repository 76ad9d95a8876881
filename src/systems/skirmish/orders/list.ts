import * as between from "./between.ts";
import { check, mark, rest, result, send } from "./games.ts";
import * as roster from "./roster.ts";

export const orders = { ...roster, send, rest, mark, check, result, ...between };
export type Orders = typeof orders;

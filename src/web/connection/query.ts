import { useEffect, useRef, useState } from "react";
import type { GameTypes, QueryInputOf, QueryOf, ResultOf } from "../../table/protocol.ts";
import { request, usePart } from "./client.ts";

export interface Queried<Result> {
  /** The latest answer. It stays while the next is on its way, so that nothing flickers. */
  readonly result?: Result;
  readonly error?: string;
  /** The answer is to an earlier input or view. */
  readonly stale: boolean;
}

/**
 * Asks a game's query, and again whenever the input or the game's view changes, one at a time:
 * `useQuery<typeof swadeGame, "odds">("swade", "odds", input)`. An undefined input asks nothing. `also` is another
 * game that the query reads.
 */
export function useQuery<G extends GameTypes, Name extends QueryOf<G>>(
  id: string,
  name: Name,
  input: QueryInputOf<G, Name> | undefined,
  also = id,
): Queried<ResultOf<G, Name>> {
  const game = usePart(({ view }) => view?.table?.games[id]);
  const other = usePart(({ view }) => view?.table?.games[also]);
  const rules = usePart(({ view }) => view?.table?.rules);
  const text = input === undefined ? undefined : JSON.stringify({ query: `${id}/${name}`, input });
  const [last, setLast] = useState<{ asked: unknown[]; result?: ResultOf<G, Name>; error?: string }>({ asked: [] });
  const busy = useRef(false);
  const stale = last.asked[0] !== text || last.asked[1] !== game || last.asked[2] !== rules || last.asked[3] !== other;
  useEffect(() => {
    if (!stale || busy.current || text === undefined || game === undefined) return;
    busy.current = true;
    void request({ type: "query", ...JSON.parse(text) }).then((reply) => {
      busy.current = false;
      const asked = [text, game, rules, other];
      setLast(reply.ok ? { asked, result: reply.result as ResultOf<G, Name> } : { asked, error: reply.error });
    });
  });
  return text === undefined ? { stale: false } : { result: last.result, error: last.error, stale };
}

import { useEffect, useState } from "react";
import type { Message, Reply, ShelfItem } from "../../table/protocol.ts";
import { randomId } from "./credentials.ts";
import { say, useView } from "./index.ts";

/** The items of one kind on the GM's shelf, which all campaigns share. Undefined while they load. */
export function useShelf<Value>(kind: string): readonly ShelfItem<Value>[] | undefined {
  const version = useView("host")?.shelfVersion;
  const [loaded, setLoaded] = useState<{ kind: string; items: ShelfItem<Value>[] }>();
  useEffect(() => {
    if (version === undefined) return;
    void say({ type: "shelf", kind }).then((reply) => {
      if (reply.ok) setLoaded({ kind, items: reply.result as ShelfItem<Value>[] });
    });
  }, [kind, version]);
  return loaded?.kind === kind ? loaded.items : undefined;
}

/** Adds items, or replaces those whose id is given. */
export function shelve<Value>(kind: string, items: readonly { id?: string; value: Value }[]): Promise<Reply> {
  const named = items.map(({ id = randomId(), value }) => ({ id, value }));
  return say({ type: "shelve", kind, items: named } as Message);
}

export const unshelve = (kind: string, ids: readonly string[]): Promise<Reply> =>
  say({ type: "unshelve", kind, ids: [...ids] });

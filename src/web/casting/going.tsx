import "./casting.css";
import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { type FigureView, send, useSwade } from "../fight/game.ts";
import { Badge, Button } from "../kit/index.ts";
import { useMagic } from "./queries.ts";

function Going({ figure }: { readonly figure: FigureView }): ReactNode {
  const { standing = [], going = [] } = useMagic(figure.id).result ?? {};
  const act = (action: string, key: number): unknown => send("act", { action, actors: [figure.id], options: { key } });
  return (
    <>
      {standing.length > 0 && (
        <div className="row">
          {standing.map(({ text, bad }) => (
            <Badge key={text} tone={bad ? "bad" : "plain"}>
              {text}
            </Badge>
          ))}
        </div>
      )}
      {going.length > 0 && (
        <ul className="plain-list casting-going" aria-label="Powers going">
          {going.map(({ key, name, left, upkeep }) => (
            <li key={key} className="row">
              <Sparkles size={15} aria-hidden />
              <span className="grow">
                <b>{name}</b> <span className="muted">{left}</span>
              </span>
              {figure.mine && upkeep !== undefined && (
                <Button
                  size="small"
                  aria-label={`Maintain ${name} for ${upkeep}`}
                  onClick={() => act("maintain-power", key)}
                >
                  Maintain <span className="casting-price">{upkeep}</span>
                </Button>
              )}
              {figure.mine && (
                <Button size="small" aria-label={`Drop ${name}`} onClick={() => act("drop-power", key)}>
                  Drop
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** A caster's limits, and the powers that it has going. */
export default function PowersGoing({ figure }: { readonly figure: FigureView }): ReactNode {
  const casts = useSwade()?.sheets[figure.sheet ?? ""]?.powers.length;
  return casts ? <Going key={figure.id} figure={figure} /> : null;
}

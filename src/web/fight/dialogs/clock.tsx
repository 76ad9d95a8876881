import { type ReactNode, useState } from "react";
import { Button, Dialog, Notice, Stepper, Switch } from "../../kit/index.ts";
import { clockText } from "../clock-text.ts";
import { close } from "../focus.ts";
import { type SwadeView, send } from "../game.ts";

const SPANS = {
  "10 minutes": { minutes: 10 },
  "An hour": { hours: 1 },
  "A night": { hours: 8 },
  "A day": { days: 1 },
  "5 days": { days: 5 },
};

export default function Clock({ view }: { readonly view: SwadeView }): ReactNode {
  const [span, setSpan] = useState({ days: 0, hours: 0, minutes: 0 });
  const [resting, setResting] = useState(true);
  const wait = (time: Partial<typeof span>): unknown =>
    send("wait", { ...time, resting }).then(({ ok }) => ok && close());
  return (
    <Dialog title="Let time pass" onClose={close}>
      <p className="muted">
        It is {clockText(view.clock)}. Wounds heal, Fatigue fades and effects run out as time goes by.
      </p>
      {view.fight && <Notice>In a fight, time passes by rounds. End the fight first.</Notice>}
      <fieldset className="stack" disabled={Boolean(view.fight)}>
        <div className="row">
          {Object.entries(SPANS).map(([label, time]) => (
            <Button key={label} onClick={() => wait(time)}>
              {label}
            </Button>
          ))}
        </div>
        <div className="row bottom">
          <Stepper label="Days" min={0} max={366} value={span.days} onChange={(days) => setSpan({ ...span, days })} />
          <Stepper
            label="Hours"
            min={0}
            max={1000}
            value={span.hours}
            onChange={(hours) => setSpan({ ...span, hours })}
          />
          <Stepper
            label="Minutes"
            min={0}
            max={10_000}
            step={5}
            value={span.minutes}
            onChange={(minutes) => setSpan({ ...span, minutes })}
          />
          <Button variant="primary" disabled={!Object.values(span).some(Boolean)} onClick={() => wait(span)}>
            Wait
          </Button>
        </div>
        <Switch
          label="They rest"
          hint="Fatigue fades and Power Points come back."
          value={resting}
          onChange={setResting}
        />
      </fieldset>
    </Dialog>
  );
}

import "./casting.css";
import { Skull } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import type { CastOptions } from "../../systems/swade/powers/casting.ts";
import { useView } from "../connection/index.ts";
import { pick } from "../fight/focus.ts";
import { send } from "../fight/game.ts";
import { idsOf } from "../fight/lineup.ts";
import type { OptionPanelProps } from "../fight/slots.ts";
import { Button, Chip, Fold, Notice, Segmented, Select, Stepper, TextField } from "../kit/index.ts";
import { ExtraControl, ModifierControl } from "./controls.tsx";
import { type CastingView, useCasting } from "./queries.ts";
import { Verdict } from "./verdict.tsx";

const MOST_SEGMENTS = 8;

const LIGHTS = [
  { value: undefined, label: "Lit" },
  { value: "dim", label: "Dim" },
  { value: "dark", label: "Dark" },
  { value: "pitch", label: "Pitch" },
] as const;

/** A helpful power starts on its caster, and a harmful one on the usual foe. */
function useAim({ actor, targets }: OptionPanelProps, casting: CastingView | undefined): void {
  const [aim, area] = [casting?.aim, casting?.area];
  // Only when the kind of power changes: after that, the targets are the player's own.
  useEffect(() => {
    if (aim === undefined) return;
    const fit = targets.length > 0 && targets.every(({ side }) => (side === actor.side) === (aim !== "foe"));
    pick({ several: area, ...(!fit && { targets: aim === "foe" ? undefined : [actor.id] }) });
  }, [aim, area]);
}

/** Choose a power, tick its modifiers, and see what it will cost and risk. */
export default function CastingPanel(props: OptionPanelProps): ReactNode {
  const { actor, targets, modifiers, onChange } = props;
  const options = props.options as Partial<CastOptions>;
  const { result, error, stale } = useCasting({ figure: actor.id, targets: idsOf(targets), options, modifiers });
  const isGm = useView("role") === "gm";
  useAim(props, result);
  if (error)
    return (
      <Notice tone="bad">
        {error}{" "}
        <Button size="small" onClick={() => onChange({})}>
          Start again
        </Button>
      </Notice>
    );
  if (!result) return <div aria-busy className="loading" />;

  const set = (changes: Partial<CastOptions>): void => onChange({ ...options, ...changes });
  const power = options.power ?? result.power;
  const levels = options.with ?? {};
  const modifier = (each: CastingView["modifiers"][number]): ReactNode => {
    const rivals = result.modifiers.flatMap(({ name, area }) => (each.area && area ? [[name, 0]] : []));
    const change = (level: number): void =>
      set({ power: result.power, with: { ...levels, ...Object.fromEntries(rivals), [each.name]: level } });
    return <ModifierControl key={each.name} modifier={each} level={levels[each.name] ?? 0} onChange={change} />;
  };
  const extra = (each: CastingView["extras"][number]): ReactNode => (
    <ExtraControl
      key={each.name}
      extra={each}
      value={options.extras?.[each.name] ?? 0}
      onChange={(value) => set({ extras: { ...options.extras, [each.name]: value } })}
    />
  );
  const further = (
    <Stepper
      label="Further cost"
      min={0}
      max={100}
      value={options.points ?? 0}
      onChange={(points) => set({ points })}
    />
  );
  const PowerChoice = result.powers.length > MOST_SEGMENTS ? Select : Segmented;
  const Choice = result.choices.length > 3 ? Select : Segmented;
  return (
    <div className="stack casting">
      <PowerChoice
        label="Power"
        hideLabel
        options={result.powers.map(({ name }) => ({ value: name, label: name }))}
        value={power}
        onChange={(next) => onChange({ power: next, ...(options.light && { light: options.light }) })}
      />
      <p className="small">
        <b>{result.facts.join(" · ")}</b> <span className="muted">{result.about}</span>
        {result.recipientCost !== undefined && (
          <span className="muted"> Each further target costs {result.recipientCost}.</span>
        )}
      </p>
      {/* Until the answer for a newly chosen power comes, these belong to the last one. */}
      <fieldset className="stack casting-options" disabled={power !== result.power} aria-label="Modifiers and odds">
        <div className="row bottom">
          {result.choices.length > 0 && (
            <Choice
              label="For"
              options={result.choices}
              value={options.choice ?? result.choices[0]}
              onChange={(choice) => set({ choice })}
            />
          )}
          {result.modifiers.filter(({ common }) => common).map(modifier)}
          {result.extras.filter(({ rare }) => !rare).map(extra)}
          {result.unknown && further}
        </div>
        <Verdict casting={result} stale={stale} />
        <Fold title="More modifiers">
          <div className="row bottom">{result.modifiers.filter(({ common }) => !common).map(modifier)}</div>
          <div className="row bottom">
            {result.modifiers.some(({ name, trapping }) => trapping && levels[name]) && (
              <TextField
                label="Trapping"
                value={options.trapping ?? ""}
                onChange={(trapping) => set({ trapping: trapping.slice(0, 60) })}
              />
            )}
            {result.extras.filter(({ rare }) => rare).map(extra)}
            {!result.unknown && further}
            {result.missile && (
              <>
                <Segmented
                  label="Cover"
                  options={[0, 2, 4, 6, 8].map((value) => ({ value, label: value ? `−${value}` : "None" }))}
                  value={options.cover ?? 0}
                  onChange={(cover) => set({ cover })}
                />
                <Chip
                  on={options.inMelee === true}
                  title="It is rolled against Parry"
                  onChange={(inMelee) => set({ inMelee })}
                >
                  In melee
                </Chip>
              </>
            )}
            <Segmented label="Light" options={LIGHTS} value={options.light} onChange={(light) => set({ light })} />
          </div>
        </Fold>
      </fieldset>
      {result.fatal && isGm && (
        <Button
          variant="danger"
          icon={Skull}
          onClick={() => send("perish", { figure: actor.id, options, targets: targets.length })}
        >
          Let it kill {actor.name}
        </Button>
      )}
    </div>
  );
}

import { type ReactNode, useState } from "react";
import { awards } from "../../../systems/swade/awards.ts";
import { useRules } from "../../connection/rules.ts";
import { Badge, Button, Dialog, MultiChoice, Notice, Switch } from "../../kit/index.ts";
import { close } from "../focus.ts";
import { type SwadeView, send } from "../game.ts";

/** Starts a game night, or ends the one that is going on, with the awards that the rules in force know. */
export default function Night({ view }: { readonly view: SwadeView }): ReactNode {
  const ending = view.playing;
  const offered = (useRules()?.entries(awards) ?? []).filter(({ nextNight }) => !ending || nextNight);
  const heroes = view.figures.filter(({ hero, benched }) => hero && !benched);
  const [ticked, setTicked] = useState<Record<string, string[]>>({});
  const [advance, setAdvance] = useState(false);
  const finish = async (): Promise<void> => {
    const reply = await (ending
      ? send("endNight", { awards: ticked, advance })
      : send("startNight", { awards: ticked }));
    if (reply.ok) close();
  };
  return (
    <Dialog
      title={ending ? `End game night ${view.nights}` : `Start game night ${view.nights + 1}`}
      onClose={close}
      footer={
        <Button variant="primary" onClick={finish}>
          {ending ? "End the night" : "Hand out Bennies"}
        </Button>
      }
    >
      <p className="muted">
        {ending
          ? "Unspent Bennies are discarded. What you tick now is paid as the next night starts."
          : "Everyone gets fresh Bennies, and your pool is filled for the number of heroes."}
      </p>
      {heroes.length === 0 && (
        <Notice>There are no heroes yet. Add them first, so that your pool is the right size.</Notice>
      )}
      {offered.length > 0 &&
        heroes.map(({ id, name }) => (
          <div key={id} className="row bottom">
            <MultiChoice
              label={name}
              options={offered.map((award) => ({ value: award.name, label: award.name, hint: award.about }))}
              value={ticked[id] ?? []}
              onChange={(names) => setTicked({ ...ticked, [id]: names })}
            />
            {view.gm?.owed[id]?.map((award) => (
              <Badge key={award} tone="great">
                Owed: {award}
              </Badge>
            ))}
          </div>
        ))}
      {offered.length === 0 && !ending && (
        <p className="muted small">Switch on Game Night under House rules to tick off awards here.</p>
      )}
      {ending && <Switch label="Every hero earns an Advance" value={advance} onChange={setAdvance} />}
    </Dialog>
  );
}

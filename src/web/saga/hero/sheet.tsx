import { type ReactNode, useState } from "react";
import { outfitOf } from "../../../systems/saga/hero.ts";
import { Button, Dialog, Panel } from "../../kit/index.ts";
import { type Closable, closing, send, type WithHero } from "../game.ts";
import { HeroFacts } from "./facts.tsx";
import { OutfitFields } from "./outfit.tsx";

function Outfitter({ view, hero, onClose }: WithHero & Closable): ReactNode {
  const [outfit, setOutfit] = useState(() => outfitOf(hero));
  const save = (
    <Button variant="primary" onClick={() => closing(send("outfit", { hero: hero.id, outfit }), onClose)}>
      Save
    </Button>
  );
  return (
    <Dialog title={`${hero.name}’s role and gear`} wide onClose={onClose} footer={save}>
      <OutfitFields setting={view.setting} codes={hero.codes} value={outfit} onChange={setOutfit} />
    </Dialog>
  );
}

export default function Sheet({ view, hero }: WithHero): ReactNode {
  const [editing, edit] = useState(false);
  const change = (
    <Button size="small" onClick={() => edit(true)}>
      Change gear
    </Button>
  );
  return (
    <Panel title="Sheet" actions={change}>
      <HeroFacts view={view} hero={hero} />
      {editing && <Outfitter view={view} hero={hero} onClose={() => edit(false)} />}
    </Panel>
  );
}

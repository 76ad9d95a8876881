import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { contactName, contactsOf } from "../../../systems/saga/contacts.ts";
import { type Codes, hasExpertise, isTooHeavy } from "../../../systems/saga/expertise.ts";
import { ITEM_KINDS, type Item, isWeapon, WEIGHTS, weightName } from "../../../systems/saga/gear.ts";
import type { Outfit } from "../../../systems/saga/hero.ts";
import type { Setting } from "../../../systems/saga/setting.ts";
import { ART_NAMES, ARTS, type Art } from "../../../systems/saga/spell.ts";
import { Button, Fold, MultiChoice, Select, Stepper, TextField, titleOf } from "../../kit/index.ts";
import { ActionName } from "../hand/action-fields.tsx";

export const NO_OUTFIT: Outfit = {
  ...{ nature: "", demeanour: "", role: null, offHand: null, armour: null, shield: null },
  ...{ allies: [], enemies: [], weapons: [], spheres: [] },
};

interface Outfitting {
  readonly setting: Setting;
  readonly codes: Codes;
  readonly value: Outfit;
}

interface OutfitProps extends Outfitting {
  onChange(outfit: Outfit): void;
}

const mostSpheres = ({ setting, codes }: Outfitting, art: Art): number =>
  setting.schoolsByCode[codes[ARTS[art].ability]];
const ofArt = (spheres: readonly string[], art: Art): string[] =>
  spheres.filter((each) => ARTS[art].spheres.includes(each));

/** The outfit without whatever a change of codes has put out of reach. */
export function allowed(given: Outfitting): Outfit {
  const { codes, value } = given;
  return {
    ...value,
    allies: value.allies.slice(0, contactsOf(codes.presence, "ally").length),
    enemies: value.enemies.slice(0, contactsOf(codes.presence, "enemy").length),
    offHand: value.offHand && hasExpertise(codes, "off-hand", value.offHand.weight) ? value.offHand : null,
    spheres: ART_NAMES.flatMap((art) => ofArt(value.spheres, art).slice(0, mostSpheres(given, art))),
  };
}

interface PickProps<T> {
  readonly label: string;
  readonly list: readonly T[];
  readonly value: T | null;
  readonly none?: string;
  describe(entry: T): string;
  onChange(entry: T | null): void;
}

/** One entry of a list, or one of the player's own that they have already. */
function PickOne<T extends { readonly name: string }>({
  label,
  list,
  value,
  none = "None",
  describe,
  onChange,
}: PickProps<T>): ReactNode {
  const listed = list.map((each) => (each.name === value?.name ? value : each));
  const ordered = value && !listed.includes(value) ? [...listed, value] : listed;
  return (
    <Select<number>
      label={label}
      options={[
        { value: -1, label: none },
        ...ordered.map((entry, place) => ({ value: place, label: describe(entry) })),
      ]}
      value={value ? ordered.indexOf(value) : -1}
      onChange={(place) => onChange(ordered[place] ?? null)}
    />
  );
}

function OwnItem({ onAdd }: { onAdd(item: Item): void }): ReactNode {
  const [item, setItem] = useState<Item>({ name: "", kind: "melee", weight: "medium", rating: 5 });
  const change = (changes: Partial<Item>): void => setItem({ ...item, ...changes });
  return (
    <div className="row bottom">
      <TextField label="Item" maxLength={60} value={item.name} onChange={(name) => change({ name })} />
      <Select label="Kind" options={ITEM_KINDS} value={item.kind} onChange={(kind) => change({ kind })} />
      <Select label="Class" options={WEIGHTS} value={item.weight} onChange={(weight) => change({ weight })} />
      <Stepper label="Rating" min={0} max={200} value={item.rating} onChange={(rating) => change({ rating })} />
      {isWeapon(item) && item.kind !== "melee" && (
        <Stepper label="Bands" min={1} max={3} value={item.reach ?? 1} onChange={(reach) => change({ reach })} />
      )}
      <Button icon={Plus} disabled={!item.name.trim()} onClick={() => onAdd(item)}>
        Add the item
      </Button>
    </div>
  );
}

export function OutfitFields({ setting, codes, value, onChange }: OutfitProps): ReactNode {
  const change = (changes: Partial<Outfit>): void => onChange({ ...value, ...changes });
  const { role, weapons } = value;
  const describe = (item: Item): string =>
    `${item.name} ${item.rating} (${isTooHeavy(setting, codes, item) ? "above your code" : weightName(item.weight)})`;
  const take = (item: Item | null): void => {
    if (item && isWeapon(item)) change({ weapons: [...weapons.filter(({ name }) => name !== item.name), item] });
    else if (item) change(item.kind === "armour" ? { armour: item } : { shield: item, offHand: null });
  };
  const forOffHand = ({ kind, weight, twoHanded }: Item): boolean =>
    kind === "shield" || (kind === "melee" && !twoHanded && hasExpertise(codes, "off-hand", weight));
  const contacts = (kind: "ally" | "enemy", key: "allies" | "enemies"): ReactNode =>
    contactsOf(codes.presence, kind).map((contact, place, all) => (
      <TextField
        key={place}
        label={titleOf(place > 0 && !all[0]?.powerful ? `another ${kind}` : contactName(contact))}
        maxLength={200}
        value={value[key][place] ?? ""}
        onChange={(name) =>
          change({ [key]: all.map((_, other) => (other === place ? name : (value[key][other] ?? ""))) })
        }
      />
    ));
  return (
    <>
      <div className="grid saga-form">
        <PickOne
          label="Role"
          list={setting.roles}
          value={role}
          describe={({ name, trump, anathema }) => `${name}: ${trump}, not ${anathema}`}
          onChange={(chosen) => change({ role: chosen })}
        />
        <PickOne
          label="Add a weapon"
          none="Choose…"
          list={setting.gear.filter(isWeapon)}
          value={null}
          describe={describe}
          onChange={take}
        />
        <PickOne
          label="Armour"
          list={setting.gear.filter(({ kind }) => kind === "armour")}
          value={value.armour}
          describe={describe}
          onChange={(armour) => change({ armour })}
        />
        <PickOne
          label="Off hand"
          list={setting.gear.filter(forOffHand)}
          value={value.shield ?? value.offHand}
          describe={describe}
          onChange={(item) =>
            change(item?.kind === "shield" ? { shield: item, offHand: null } : { shield: null, offHand: item })
          }
        />
      </div>
      <div className="row chips">
        {weapons.map((weapon, place) => (
          <Button
            key={place}
            size="small"
            icon={X}
            aria-label={`Drop ${weapon.name}`}
            onClick={() => change({ weapons: weapons.toSpliced(place, 1) })}
          >
            {describe(weapon)}
          </Button>
        ))}
      </div>
      {ART_NAMES.map((art) => {
        const most = mostSpheres({ setting, codes, value }, art);
        const others = value.spheres.filter((sphere) => !ARTS[art].spheres.includes(sphere));
        return (
          most > 0 && (
            <MultiChoice
              key={art}
              label={`${titleOf(art)}: choose ${most}`}
              options={ARTS[art].spheres}
              value={ofArt(value.spheres, art)}
              onChange={(chosen) => change({ spheres: [...others, ...chosen.slice(-most)] })}
            />
          )
        );
      })}
      <div className="grid saga-form">
        {contacts("ally", "allies")}
        {contacts("enemy", "enemies")}
        <TextField label="Nature" maxLength={200} value={value.nature} onChange={(nature) => change({ nature })} />
        <TextField
          label="Demeanour"
          maxLength={200}
          value={value.demeanour}
          onChange={(demeanour) => change({ demeanour })}
        />
      </div>
      <Fold title="A role or an item of your own">
        <div className="row bottom">
          {(["name", "trump", "anathema"] as const).map((key) => (
            <ActionName
              key={key}
              label={{ name: "The role’s name", trump: "Its double trump", anathema: "Its anathema" }[key]}
              heroes={key === "name" ? [] : undefined}
              value={role?.[key] ?? ""}
              onChange={(text) => change({ role: { name: "", trump: "", anathema: "", ...role, [key]: text } })}
            />
          ))}
        </div>
        <OwnItem onAdd={take} />
      </Fold>
    </>
  );
}

import { Gavel, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge, Button, Chip, IconButton, Notice, TextField } from "../kit/index.ts";
import { matches } from "../library/entries.ts";

/** Something that can be taken, with why it may not be. */
export interface Offer {
  readonly name: string;
  readonly group?: string | undefined;
  readonly about?: string | undefined;
  readonly faults: readonly string[];
  /** What it is taken for, if it must be taken for something. */
  readonly takenFor?: { readonly label: string; readonly choices: readonly string[] } | undefined;
  take(takenFor?: string): void;
}

/** `said` are the faults that the list has already given for all of its offers. */
function OfferRow({
  name,
  group,
  about,
  faults,
  takenFor,
  take,
  said = [],
}: Offer & { readonly said?: readonly string[] }): ReactNode {
  const own = faults.filter((fault) => !said.includes(fault));
  const [detail, setDetail] = useState("");
  const verb = faults.length > 0 ? "Overrule" : "Take";
  return (
    <li className="offer">
      <div className="grow">
        <b>{name}</b> {group && <Badge>{group}</Badge>}
        <p className="muted small">{about}</p>
        {own.length > 0 && <p className="field-error">{own.join(" ")}</p>}
      </div>
      {takenFor && (
        <>
          <TextField
            label={`${takenFor.label} for ${name}`}
            hideLabel
            placeholder={takenFor.label}
            size={10}
            list={`for ${name}`.replaceAll(" ", "-")}
            value={detail}
            onChange={setDetail}
          />
          <datalist id={`for ${name}`.replaceAll(" ", "-")}>
            {takenFor.choices.map((choice) => (
              <option key={choice} value={choice} />
            ))}
          </datalist>
        </>
      )}
      <Button
        size="small"
        variant={faults.length > 0 ? "quiet" : undefined}
        icon={faults.length > 0 ? Gavel : Plus}
        aria-label={`${verb} ${name}`}
        onClick={() => take(detail.trim() || undefined)}
      >
        {verb}
      </Button>
    </li>
  );
}

interface OffersProps {
  /** What they are, in the plural. */
  readonly label: string;
  readonly offers: readonly Offer[];
  /** Takes something that the rules do not list. */
  onOwn?(name: string): void;
}

/** A list to search, with what is legal first. */
export function Offers({ label, offers, onOwn }: OffersProps): ReactNode {
  const [query, setQuery] = useState("");
  const [legalOnly, setLegalOnly] = useState(false);
  const said =
    offers.length > 1
      ? (offers[0]?.faults ?? []).filter((fault) => offers.every(({ faults }) => faults.includes(fault)))
      : [];
  const order = ({ name, faults }: Offer): number =>
    (matches(name, query) ? 0 : 2) + Math.min(1, faults.length - said.length);
  const found = offers
    .filter(
      ({ name, group, about, faults }) =>
        matches(`${name} ${group ?? ""} ${about ?? ""}`, query) && !(legalOnly && faults.length > 0),
    )
    .sort((one, other) => order(one) - order(other));
  const own = query.trim().slice(0, 200);
  return (
    <>
      <div className="row">
        <TextField
          className="grow"
          type="search"
          label={`Search ${label}`}
          hideLabel
          placeholder={`Search ${label}…`}
          value={query}
          onChange={setQuery}
        />
        <Chip on={legalOnly} onChange={setLegalOnly}>
          Legal only
        </Chip>
      </div>
      {said.length > 0 && <Notice tone="great">To take another: {said.join(" ")}</Notice>}
      <ul className="plain-list offers-list" aria-label={label}>
        {found.map((offer) => (
          <OfferRow key={offer.name} {...offer} said={said} />
        ))}
        {onOwn && own && !found.some(({ name }) => matches(name, own)) && (
          <OfferRow
            name={own}
            about="One of your own. It stays on the sheet as a reminder."
            faults={[]}
            take={() => onOwn(own)}
          />
        )}
      </ul>
    </>
  );
}

/** What has been taken so far. One with no `drop` came with her ancestry. */
export function Taken({
  entries,
}: {
  readonly entries: readonly { name: string; drop?: (() => void) | false }[];
}): ReactNode {
  if (entries.length === 0) return null;
  return (
    <ul className="plain-list row" aria-label="Taken">
      {entries.map(({ name, drop }, place) => (
        <li key={place} className="taken">
          {name}
          {drop && <IconButton icon={X} size="small" label={`Drop ${name}`} onClick={drop} />}
        </li>
      ))}
    </ul>
  );
}

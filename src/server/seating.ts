import { refuse } from "../chance/refusal.ts";
import type { Hello } from "../table/messages.ts";
import type { DiceMode, SeatView, View } from "../table/protocol.ts";
import type { Seat } from "../table/state.ts";
import type { Campaign } from "./campaign.ts";
import { saltedId, sameKey } from "./keys.ts";

const MOST_CLAIMS = 30;

export interface Visitor {
  readonly role: View["role"];
  /** The id of the seat that this device has, or would have. */
  readonly id: string;
  readonly seat?: Seat;
}

/** Who sits where in one campaign, and who is asking to. */
export class Seating {
  readonly #campaign: Campaign;
  readonly #claims = new Map<string, { readonly name: string; readonly figures: readonly string[] }>();

  constructor(campaign: Campaign) {
    this.#campaign = campaign;
  }

  get #seats(): readonly Seat[] {
    return this.#campaign.access.seats;
  }

  #seat(id: string): Seat | undefined {
    return this.#seats.find((seat) => seat.id === id);
  }

  /** A seat knows its phone by the phone's own secret, so it outlasts the invitation. */
  identify({ key, device }: Hello): Visitor {
    const { joinKey, tvKey } = this.#campaign.access;
    if (sameKey(key, tvKey)) return { role: "tv", id: "tv" };
    const id = saltedId("seat", device);
    const seat = this.#seat(id);
    return seat ? { role: "player", id, seat } : { role: sameKey(key, joinKey) ? "guest" : "stranger", id };
  }

  claimable(): NonNullable<View["claimable"]> {
    const { table } = this.#campaign;
    return table
      .figures(table.actorOf())
      .filter(({ claimable }) => claimable)
      .map(({ id, name, player }) => ({ id, name, taken: player !== undefined }));
  }

  claim(id: string, name: string, figures: readonly string[]): void {
    const offered = this.claimable().map((figure) => figure.id);
    if (!figures.every((figure) => offered.includes(figure))) refuse("That character cannot be claimed. Choose again.");
    if (this.#claims.size >= MOST_CLAIMS && !this.#claims.has(id))
      refuse("Too many people are waiting for the GM. Try again in a moment.");
    this.#claims.set(id, { name, figures: [...new Set(figures)] });
  }

  /** Gives a seat these figures. Whoever had one loses it, and a seat that is left with none goes. */
  seat(id: string, figures: readonly string[]): void {
    const known = this.#seat(id);
    const name = this.#claims.get(id)?.name ?? known?.name ?? refuse("That player is no longer asking for a seat.");
    const { table } = this.#campaign;
    const cast = table.house.castOf(table.state.games);
    const own = [...new Set(figures)].filter((figure) => cast.has(figure) || known?.figures.includes(figure));
    const seats = this.#seats.flatMap((seat) => {
      if (seat === known) return [];
      const left = seat.figures.filter((figure) => !own.includes(figure));
      return left.length === 0 && seat.figures.length > 0 ? [] : [{ ...seat, figures: left }];
    });
    this.#campaign.changeAccess({ seats: [...seats, { id, name, figures: own, dice: known?.dice ?? "app" }] });
    this.#claims.delete(id);
  }

  /** Turns a claim down or, when there is none, takes the seat away. */
  unseat(id: string): void {
    if (!this.#claims.delete(id)) this.#campaign.changeAccess({ seats: this.#seats.filter((seat) => seat.id !== id) });
  }

  dropGuests(): void {
    for (const id of this.#claims.keys()) if (!this.#seat(id)) this.#claims.delete(id);
  }

  chooseDice(id: string, dice: DiceMode): void {
    this.#campaign.changeAccess({ seats: this.#seats.map((seat) => (seat.id === id ? { ...seat, dice } : seat)) });
  }

  viewOf(id: string, online: boolean): SeatView | undefined {
    const [seat, claim] = [this.#seat(id), this.#claims.get(id)];
    const name = seat?.name ?? claim?.name;
    if (name === undefined) return undefined;
    const [figures, dice] = [seat?.figures ?? [], seat?.dice ?? "app"];
    return { id, name, figures, dice, seated: seat !== undefined, wants: claim?.figures ?? null, online };
  }

  views(online: ReadonlySet<string>): SeatView[] {
    const ids = new Set([...this.#seats.map(({ id }) => id), ...this.#claims.keys()]);
    return [...ids].flatMap((id) => this.viewOf(id, online.has(id)) ?? []);
  }
}

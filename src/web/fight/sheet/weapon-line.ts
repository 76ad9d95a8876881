import type { Weapon } from "../../../systems/swade/sheet.ts";

export const weaponLine = ({ damage, range, ap, rof, reach }: Weapon): string =>
  [damage, range?.join("/"), ap && `AP ${ap}`, rof && rof > 1 && `RoF ${rof}`, reach && `Reach ${reach}`]
    .filter(Boolean)
    .join(" · ");

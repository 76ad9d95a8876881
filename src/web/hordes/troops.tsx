import {
  Axe,
  Bird,
  BowArrow,
  Castle,
  ChessKnight,
  Cross,
  Eye,
  Feather,
  Flag,
  Flame,
  Footprints,
  type LucideIcon,
  Mountain,
  PawPrint,
  Sailboat,
  Shield,
  ShieldPlus,
  Sun,
  Sword,
  Swords,
  Target,
  Users,
  WandSparkles,
  Wind,
} from "lucide-react";
import type { ReactNode } from "react";

const ICONS = new Map<string, LucideIcon>(
  Object.entries({
    God: Sun,
    Dragon: Flame,
    "Aerial hero": Feather,
    Airboat: Sailboat,
    Flyers: Bird,
    Paladin: ShieldPlus,
    Hero: Sword,
    Behemoth: Mountain,
    Knights: ChessKnight,
    Beasts: PawPrint,
    Riders: Wind,
    Magician: WandSparkles,
    Cleric: Cross,
    Artillery: Target,
    Sneakers: Footprints,
    Blades: Swords,
    Spears: Shield,
    Shooters: BowArrow,
    Warband: Axe,
    Hordes: Users,
    Lurkers: Eye,
    Stronghold: Castle,
  }),
);

export function TroopIcon({ troop, size }: { readonly troop: string; readonly size: number }): ReactNode {
  const Icon = ICONS.get(troop) ?? Flag;
  return <Icon size={size} className="hordes-icon" aria-hidden />;
}

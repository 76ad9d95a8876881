import type { Study } from "./study-list.tsx";

const lab = (query: string): string => `/lab?${query.replaceAll("+", "%2B")}`;

export default [
  {
    title: "Every die at every modifier",
    about: "A Wild Card's chance of success, from d4 to d12 and −4 to +4.",
    address: lab("ask=roll&notation=s{die}+{mod}"),
  },
  {
    title: "What the Wild Die is worth",
    about: "A Wild Card against an Extra with the same die.",
    address: lab("ask=roll&notation=s{die}&vs=e{die}&chart=bars"),
  },
  {
    title: "When the smaller die wins",
    about: "Aces make a die slightly better than the next one up at a few target numbers.",
    address: lab("ask=roll&notation=e{die}t{target}&vary=target=2..14&chart=lines"),
  },
  {
    title: "Damage against Toughness",
    about: "How often each weapon Wounds, as the armour gets thicker.",
    address: lab(
      "ask=attack&skill=d8&parry=6&damage=2d6&toughness=7&vary=toughness=4..14&vary=damage&measure=wounds>=1&chart=lines",
    ),
  },
  {
    title: "Unarmored Hero",
    about: "What +2 to Soak does for a hero who is hit with a longsword.",
    address: lab("ask=attack&skill=d8&parry=6&damage=d8+d8&toughness=6&soak=d8&rules=&vs=unarmored-hero"),
  },
] satisfies Study[];

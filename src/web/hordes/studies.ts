import type { Study } from "../lab/study-list.tsx";

export default [
  {
    title: "Hordes: what a general is worth",
    about: "The chance of four PIPs or more, at each die of Battle.",
    address: "/lab?ask=hordes%20command&battle=d8&vary=battle&measure=pips%3E%3D4",
  },
  {
    title: "Hordes: when the stand is destroyed",
    about: "A hero's chance of capture, by skill and by Bennies.",
    address: "/lab?ask=hordes%20aftermath&skill=d8&destroyed=true&vary=skill&vary=bennies&measure=captured",
  },
] satisfies Study[];

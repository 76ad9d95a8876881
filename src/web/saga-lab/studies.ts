import type { Study } from "../lab/study-list.tsx";

const action = "/lab?ask=saga%20action&ability=6&suit=swords&card=5-swords&difficulty=hard&measure=success";

export default [
  {
    title: "SAGA: a trump at every ability",
    about: "The 5 of Swords played for Strength, on each rung of the ladder.",
    address: `${action}&vary=ability&vary=difficulty`,
  },
  {
    title: "SAGA: the house ladder and the original",
    about: "One action on both ladders of difficulty.",
    address: `${action}&vary=difficulty&rules=&vs=saga-original-ladder`,
  },
] satisfies Study[];

export { attack } from "./attack.ts";
export { brew, fear, heal, incapacitation, mend, poison, recover, soak } from "./harm.ts";
export { gamble, grapple, test } from "./rolls.ts";
export { shoot } from "./shoot.ts";
export { traitRoll } from "./trait.ts";

export { earn } from "../derived.ts";
export { findItem, gear } from "../gear/gear.ts";
export { advanceFaults, withAdvance, withoutAdvance } from "./advances.ts";
export { ancestries } from "./ancestries.ts";
export { newHero, withAncestry, withFeature, withItem, withStep } from "./choices.ts";
export { overrule, type Review, reviewHero } from "./review.ts";

export const SCENE_NAMES = {
  task: "Dramatic Task",
  chase: "Chase",
  quick: "Quick Encounter",
  social: "Social Conflict",
  battle: "Mass Battle",
} as const;

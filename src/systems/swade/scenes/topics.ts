import type { Topic } from "../../../rulebook/system.ts";
import { chaseTravel } from "./chase/state.ts";
import { influenceNeeded } from "./social.ts";

export const sceneTopics: readonly Topic[] = [
  {
    name: "Dramatic Task",
    about:
      "Each success and raise is a token, and a Critical Failure loses one. One lead needs 4 in 3 rounds, 6 in 4 or 8 in 5, with others Supporting; several leads need one each a round.",
  },
  {
    name: "Complication (Dramatic Task)",
    about:
      "A Club is −2, and failing that roll fails the whole task, so the character may pass. A supporter with a Club takes only the −2.",
  },
  {
    name: "Quick Encounter",
    about:
      "One roll each, and the party wins with a success or raise for each character. If it is dangerous, a Critical Failure is d4 Wounds, a failure one, and a bare success Bumps & Bruises.",
  },
  {
    name: "Social Conflict",
    about:
      "Three rounds of Persuasion against the listener's Spirit or a rival's Persuasion. Each success and raise is an Influence Token, and their number gives the answer.",
    parameters: [influenceNeeded],
  },
  {
    name: "Chase",
    about:
      "Groups move along a row of cards from a second deck, in Action Card order. Range is the gap times the increment, and melee needs the same card.",
    parameters: [chaseTravel],
  },
  {
    name: "Change Position",
    about:
      "One roll a turn moves a card, or two with a raise: +2 as an action, +1 if faster than every rival, +2 if twice as fast. Dropping back one or two needs no roll.",
  },
  {
    name: "Evade and Hold Steady",
    about:
      "Until the group's next turn, Evade puts attacks by it and on it at −2, or −4 as an action. Hold Steady ends its Unstable Platform penalty, and attacks on it are at +2.",
  },
  { name: "Flee", about: "An action that leaves a chase: −4 across 4 cards, −2 across 5, and no penalty across more." },
  {
    name: "Force, Board and Ram",
    about:
      "Opposed manoeuvres, each an action. Force Bumps a rival on the same or the next card, and a raise is its Critical Failure. Board (−2) and Ram need the same card, and a Ram damages both.",
  },
  {
    name: "Complication (chase)",
    about:
      "A Club calls for a free manoeuvre, read from the Chase Card. Failing is a Critical Failure on Spades and (−2) Clubs, a Bump on Hearts and (−2) Diamonds, and two Bumps on a Joker (+2).",
  },
  {
    name: "Out of Control",
    about:
      "A vehicle's Critical Failure, on 2d6: 2 is d4 Wounds, 3–4 one, 5–9 Distracted, 10–11 Vulnerable, and 12 a failed system. On foot or mounted, it is a lost turn or Fatigue.",
  },
  {
    name: "Mass Battle",
    about:
      "The stronger side has 10 Force Tokens. Each round heroes aid their commander, Battle is opposed, and a side that loses tokens rolls Spirit to fight on. Afterwards a d6 may recover each lost token.",
  },
];

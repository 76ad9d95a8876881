// The peer for the simulator: plain tactics as one loop with inline dice, which knows no other rule.
// Usage: plain-loop.mjs ENTRIES TRIALS, where ENTRIES is the JSON that plain-loop.ts makes.
const entries = JSON.parse(process.argv[2]);
const trials = Number(process.argv[3]);

const groups = entries.map((entry) => ({ card: 0, up: 0, members: [], entry }));
const figures = groups.flatMap((group) => {
  const { side, count, wild, bennies, fighting, spirit, vigor, strength, weapon, parry, toughness } = group.entry;
  for (let member = 0; member < count; member++)
    group.members.push({
      side,
      wild,
      purse: bennies,
      fighting,
      spirit,
      vigor,
      strength,
      weapon,
      parry,
      toughness,
      group,
      bennies,
      wounds: 0,
      bonus: 0,
      foes: 0,
      shaken: false,
      down: false,
      foe: null,
    });
  return group.members;
});
const rivals = [1, 0].map((side) => figures.filter((figure) => figure.side === side));
const cards = Uint8Array.from({ length: 54 }, (_, card) => card);
const order = groups.slice();
const up = [0, 0];

function acing(sides) {
  for (let sum = 0; ; sum += sides) {
    const face = ((Math.random() * sides) | 0) + 1;
    if (face < sides) return sum + face;
  }
}

function check(figure, sides, modifier) {
  let natural = acing(sides);
  if (figure.wild) natural = Math.max(natural, acing(6));
  if (natural === 1 && (figure.wild || Math.random() < 1 / 6)) return -100;
  return natural + modifier + figure.bonus - figure.wounds;
}

function pickFoe(figure) {
  let foe = null;
  for (const rival of rivals[figure.side]) if (!rival.down && (foe === null || rival.foes < foe.foes)) foe = rival;
  foe.foes++;
  figure.foe = foe;
}

function fells(figure) {
  if (figure.foe.down) pickFoe(figure);
  if (figure.shaken) {
    if (check(figure, figure.spirit, 0) < 4) return false;
    figure.shaken = false;
  }
  const { foe } = figure;
  const beatenBy = check(figure, figure.fighting, foe.foes > 5 ? 4 : foe.foes - 1) - foe.parry;
  if (beatenBy < 0) return false;
  let past = acing(figure.strength) + acing(figure.weapon) + figure.bonus - foe.toughness;
  if (beatenBy > 3) past += acing(6);
  if (past < 0) return false;
  let wounds = past < 4 && foe.shaken ? 1 : past >> 2;
  foe.shaken = true;
  if (wounds > 0 && foe.bennies > 0) {
    foe.bennies--;
    const soak = check(foe, foe.vigor, 0);
    if (soak > 3) wounds -= Math.min(wounds, soak >> 2);
    if (wounds === 0) foe.shaken = false;
  }
  foe.wounds += wounds;
  foe.down = foe.wounds > (foe.wild ? 3 : 0);
  if (foe.down) {
    foe.group.up--;
    foe.foe.foes--;
  }
  return foe.down;
}

function winner() {
  for (const figure of figures) {
    figure.bennies = figure.purse;
    figure.wounds = figure.foes = 0;
    figure.shaken = figure.down = false;
  }
  for (const figure of figures) pickFoe(figure);
  for (const group of groups) group.up = group.members.length;
  up[0] = rivals[1].length;
  up[1] = rivals[0].length;
  let left = 54;
  while (true) {
    let hands = 0;
    for (const group of groups) if (group.up > 0) order[hands++] = group;
    if (left < hands) left = 54;
    let shuffles = false;
    for (let hand = 0; hand < hands; hand++) {
      const group = order[hand];
      const place = (Math.random() * left--) | 0;
      const card = cards[place];
      cards[place] = cards[left];
      cards[left] = group.card = card;
      if (card > 51) shuffles = true;
      for (const figure of group.members) figure.bonus = card > 51 ? 2 : 0;
      let slot = hand;
      while (slot > 0 && order[slot - 1].card < card) order[slot] = order[--slot];
      order[slot] = group;
    }
    if (shuffles) left = 54;
    for (let hand = 0; hand < hands; hand++)
      for (const figure of order[hand].members)
        if (!figure.down && fells(figure) && --up[1 - figure.side] === 0) return figure.side;
  }
}

let wins = 0;
for (let trial = 0; trial < trials; trial++) if (winner() === 0) wins++;
console.log(wins / trials);

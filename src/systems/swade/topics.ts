import type { Topic } from "../../rulebook/system.ts";
import type { Parameter } from "../../rulebook/vocabulary.ts";
import { countsShots } from "./attacks/words.ts";
import { EXTRA_SKILLS } from "./skills.ts";
import * as set from "./vocabulary/parameters.ts";

const OTHER_NAMES: Readonly<Record<string, string>> = {
  Aces: "exploding dice",
  "Action Cards": "initiative",
  "Critical Failure": "fumble, snake eyes",
  "Ganging Up": "flanking",
  "Healing Wounds": "Golden Hour",
  Shaken: "unshake",
  "Withdrawing from Melee": "opportunity attack",
};

const topic = (name: string, about: string, ...parameters: Parameter[]): Topic => ({
  name,
  about,
  also: OTHER_NAMES[name],
  ...(parameters.length > 0 && { parameters }),
});

// biome-ignore format: a table
const basics = [
  topic("Traits and Skills", "Five attributes and any number of skills, each a die from d4 to d12, then d12+1 and so on. Skills act, and attributes mostly resist."),
  topic("Attributes: Agility, Smarts, Spirit, Strength, Vigor", "Agility evades, Smarts resists Taunt, Spirit recovers from Shaken and resists Fear, Strength adds to melee damage, and Vigor Soaks and heals."),
  topic("Trait Rolls", "Roll the Trait's die, add modifiers, and reach the target number. A skill that a figure lacks is a d4 at −2.", set.targetNumber, set.unskilledPenalty),
  topic("Aces", "A Trait or damage die that shows its top face is rolled again and added, for as long as it keeps doing so.", set.damageAces),
  topic("Raises", "Every full 4 points past the target is a raise. A hit with a raise adds one die to its damage.", set.raiseStep, set.raiseDie),
  topic("Wild Cards and Extras", "Heroes and major foes are Wild Cards, with a Wild Die, Bennies and three Wounds. Everyone else is an Extra, who falls at the first Wound.", set.wildCardWounds),
  topic("Wild Die", "A Wild Card rolls a d6 beside the Trait die and keeps the better. With several Trait dice it can replace one of them.", set.wildDie),
  topic("Critical Failure", "A 1 on both the Trait die and the Wild Die, or on an Extra's die and a further d6. With several dice, more than half must show 1. It always fails, and cannot be rerolled.", set.rerollsCriticalFailures),
  topic("Opposed Rolls", "The actor rolls first and needs a 4. The defender resists by equalling that total, and raises are counted from the defender's."),
  topic("Group Rolls", "Like Extras roll one die and a Wild Die, and the result stands for them all."),
  topic("Bennies", "One buys a Trait or damage reroll, a Soak, an end to Shaken, another Action Card, 5 Power Points or a small change to the story. They are dealt as a game night starts and lost as it ends.", set.heroBennies, set.foeBennies, set.gmBenniesPerHero),
  topic("Allies", "A player runs any allies of their hero, and these act on that hero's Action Card."),
  topic("Pace", "The inches that a figure moves in a turn; an inch is two yards. Each Wound takes 1 off it."),
  topic("Parry", "The target of melee attacks: 2 and half the Fighting die, with what shields, weapons and Edges add."),
  topic("Toughness", "What damage must reach to do harm: 2 and half the Vigor die, with Size and the torso's Armor."),
  topic("Gambling", "For an hour's play everyone rolls. The lowest pays the highest the difference times the stake, and so on inwards. Cheating is +2, and a Critical Failure exposes it."),
  topic("Alchemical Items", "An Alchemy roll, parts worth half the price and a minute for each coin of it make one item, or two with a raise. A Critical Failure spoils the parts."),
];

// biome-ignore format: a table
const rounds = [
  topic("Combat", "A round is six seconds. Each figure moves its Pace and takes an action when its card comes up, from Ace down to Two."),
  topic("Action Cards", "Each Wild Card and each group of Extras is dealt a card every round. Ties go to spades, hearts, diamonds, clubs. The deck is shuffled after a Joker.", set.keepsLowestCard, set.redrawsUpTo),
  topic("Joker", "Its holder acts whenever it likes, with +2 on Trait and damage rolls for the round. Joker's Wild gives a Benny to each Wild Card on that side.", set.jokerBonus, set.jokersWild),
  topic("Hold", "A figure can put off its whole turn, even into later rounds, and is dealt no new card meanwhile. Interrupting a foe is opposed Athletics. Being Shaken or Stunned loses the Hold."),
  topic("Surprise", "Ambushers start on Hold, and are still dealt cards in case of a Joker. Each victim rolls Notice, and misses the first round on a failure."),
  topic("Multi-Actions", "Up to three actions in a turn, declared first. Every one of them is at −2 for each action past the first.", set.mostActions, set.multiActionPenalty),
  topic("Free and Limited Actions", "Free actions neither cause nor suffer the Multi-Action penalty. A turn has room for one limited action and one limited free action."),
  topic("Running", "The running die, which does not Ace, adds to Pace. Every action that turn is at −2.", set.runningPenalty),
  topic("Readying Weapons", "Two items a turn are drawn or stowed for free. Each further one is an action, as is one that is hidden or on the floor."),
  topic("Withdrawing from Melee", "Each foe alongside who is neither Shaken nor Stunned gets a Free Attack, with Gang Up."),
  topic("Free Attacks", "One plain attack that is no action, with no manoeuvre such as a Wild Attack or a Called Shot."),
];

// biome-ignore format: a table
const manoeuvres = [
  topic("Aim", "A whole turn spent on one target. The next turn's first shot at it has +2, or ignores 4 points of range, cover, Called Shot, Scale and Speed, whichever is better."),
  topic("Defend", "The whole turn, with no running, for +4 Parry until the next turn starts.", set.defendBonus),
  topic("Wild Attack", "+2 to this turn's Fighting attacks and their damage. The attacker is Vulnerable until the end of the next turn.", set.wildAttackBonus),
  topic("Desperate Attack", "+2 or +4 to one Fighting roll, and as much off its damage. It does not go with a Wild Attack."),
  topic("Called Shots", "A limb is −2 and a hand −4. The head or vitals are −4, for +4 damage. An open face is −5 and a gap −6, and these pass the armour.", set.vitalsDamage),
  topic("Disarm", "Hit the weapon, and its holder rolls Strength against the damage. Shake or Wound the arm or hand, and it rolls Strength at −2 or −4. A failure drops the weapon."),
  topic("Grappling", "Opposed Athletics. A win Entangles, and a raise or a second win Binds. The grappler of a Bound foe is Vulnerable, and can crush for Strength as damage."),
  topic("Push", "Opposed Strength or Athletics, with shields added. The loser goes back 1″, or 2″ on a raise, twice that from a larger Scale, and rolls Athletics or falls prone."),
  topic("Support", "A fitting skill gives an ally +1 on one roll, +2 with a raise, or −2 on a Critical Failure. It stops at +4, except for Strength, and lapses with the ally's turn."),
  topic("Test", "A skill against its linked attribute. A win leaves the foe Distracted or Vulnerable, and a raise also Shakes it.", set.creativeCombat),
  topic("Touch Attack", "+2 to Fighting for a mere touch, which deals no damage."),
  topic("Finishing Move", "An action kills a helpless victim, with no roll."),
  topic("Nonlethal Damage", "Fists, a blunt weapon, or the flat of a blade at −1. A target that falls is out cold for 1d6 hours, and in no danger."),
  topic("Breaking Things and Hardness", "Hit against 2, or the holder's Parry. Damage, with no Aces and no raise die, must reach the Hardness: rope 4, lock 8, blade 10, handcuffs 12."),
];

// biome-ignore format: a table
const shooting = [
  topic("Range", "Shots and throws are against 4: Medium −2, Long −4. Extreme is −8, needs a turn of Aim, and is beyond thrown weapons."),
  topic("Rate of Fire (ROF)", "That many Shooting dice, shared out among targets, each hit with its own damage. Rates of 1 to 6 use 1, 5, 10, 20, 40 and 50 rounds.", countsShots),
  topic("Recoil", "−2 when firing at a Rate of Fire above 1, without a bipod or tripod.", set.recoilPenalty),
  topic("Reloading", "Arrows and sling stones are free. A bolt, a magazine or a loose round is an action, and Reload 2 is two. On the run it needs Agility at −2.", countsShots),
  topic("Shotguns", "+2 to hit, and 3d6, 2d6 or 1d6 damage by range. Both barrels add 4. Slugs deal 2d10 with no bonus, and can reach Extreme Range."),
  topic("Suppressive Fire", "One roll over a Medium Blast, with Recoil, for three times the rounds. A success Distracts each target, and a raise hits as many as the Rate of Fire."),
  topic("Ranged Weapons in Melee", "Only a one-handed weapon can be fired at a foe alongside, and against Parry. Firing at anyone else leaves the shooter Vulnerable."),
  topic("Innocent Bystanders", "When the GM wants it, each Shooting die that misses with a 1, or a 2 from a shotgun or a burst, hits someone near the target."),
  topic("Area Effects", "One roll at a place, and damage rolled apart for each figure under the template. A blast that misses deviates 1d6″ if thrown or 2d6″ if fired, more at longer range."),
  topic("Evasion", "Against an attack that says so, a figure who sees it coming rolls Agility at −2 to take no damage."),
  topic("Unstable Platform", "−2 to shoot or throw from a mount or a moving vehicle.", set.unstablePenalty),
];

// biome-ignore format: a table
const situations = [
  topic("Cover and Obstacles", "−2, −4, −6 or −8 as more of the target is hidden. A miss by cover alone can pass through the obstacle, which then counts as Armor."),
  topic("Illumination", "Dim light is −2, Dark −4 and Pitch Darkness −6, to attacks, Notice and powers."),
  topic("Ganging Up", "+1 to Fighting for each other attacker alongside who is not Stunned, up to +4. Each ally of the target next to them cancels one.", set.gangUpLimit),
  topic("Prone", "Shots from 3″ or more are at −4, in place of cover, and blasts deal 4 less. In melee a prone figure has −2 to Parry and Fighting. Standing costs 2″."),
  topic("The Drop", "Against a bound or oblivious foe: +4 to hit and damage. If that Shakes it, it rolls Vigor or is knocked out."),
  topic("Size and Scale", "Scale runs from Tiny at −6 to Gargantuan at +6, and an attack adds the target's less the attacker's. Large, Huge and Gargantuan figures carry 1, 2 and 3 more Wounds."),
  topic("Reach", "A weapon with Reach strikes that many inches away. The longer Reach has +2 to strike first when a weapon is set against a charge."),
  topic("Shields", "A shield adds to Parry against attacks that its bearer sees, and against half of the attackers on one card, rounded up. Larger ones are cover against shots."),
  topic("Armor", "It is the part of Toughness in brackets, and guards only where it is worn. Attacks strike the torso unless they are called. Heavy Armor stops all but Heavy Weapons.", set.heavyArmor),
  topic("Armor Piercing (AP)", "It cancels that much Armor, and any that is left over is wasted."),
  topic("Two Weapons", "+1 to Fighting with two melee weapons, against a foe with one or none, no shield and no natural weapons."),
  topic("Off-Hand Attacks", "−2, and the weapon adds nothing to Parry.", set.offHandPenalty),
  topic("Two Hands", "A two-handed weapon in one hand is at −4, and loses its Reach and Parry."),
  topic("Unarmed Defender", "An armed attacker has +2 against a foe with no weapon or shield. It does not add to The Drop.", set.alwaysArmed),
  topic("Improvised Weapons", "−2 to attack. Light, medium and heavy ones deal Strength and a d4, d6 or d8.", set.improvisedPenalty),
  topic("Natural Weapons", "Fangs, claws and horns use Fighting, and their owner always counts as armed."),
  topic("Minimum Strength", "A melee weapon's die is capped at the Strength die. Each die type short is −1 to a ranged attack or, for armour and shields, to Pace, Agility and its skills."),
  topic("Mounted Combat", "A mount acts on its rider's card. The rider uses the lower of Fighting and Riding, adds 4 damage in a charge, and rolls Riding to stay on when either is hurt."),
];

// biome-ignore format: a table
const harm = [
  topic("Conditions", "Shaken, Distracted, Vulnerable, Stunned, Entangled, Bound, prone and Fatigue. Each applies its own modifiers, and those with a time limit end by themselves."),
  topic("Damage Effects", "Reaching Toughness Shakes the target, and each 4 past it is a Wound. Shaking a figure who is already Shaken is a Wound.", set.woundStep, set.secondShakenWounds, set.woundCap),
  topic("Shaken", "Only movement and free actions. A Spirit roll as each turn starts ends it, and so does a Benny at any time."),
  topic("Wounds", "Each is −1 to Trait rolls and Pace, up to −3. One more than a figure can carry Incapacitates it.", set.wildCardWounds, set.woundPenaltyLimit),
  topic("Soak Rolls", "A Benny buys a Vigor roll before Wounds land. The success and each raise cancel one, and cancelling them all ends Shaken too.", set.canSoak),
  topic("Incapacitation", "A Wild Card rolls Vigor: an injury for a day on a raise, or until healed on a success. A failure makes it permanent and starts Bleeding Out, and a Critical Failure kills."),
  topic("Bleeding Out", "A Vigor roll each turn, or each minute after the fight: a failure kills, and a raise stops it. So does a Healing roll."),
  topic("Injury Table", "2d6: 2 the unmentionables, 3–4 an arm, 5–9 Agility, Vigor or Strength, 10–11 a leg, 12 the head."),
  topic("Distracted", "−2 to every Trait roll, until the end of the figure's next turn."),
  topic("Vulnerable", "Attacks and actions against the figure have +2, until the end of its next turn."),
  topic("Bound and Entangled", "Entangled cannot move and is Vulnerable. Bound is also Distracted, and can only struggle. Breaking free is an action: Athletics, or Strength at −2."),
  topic("Stunned", "Prone, Distracted, Vulnerable, and unable to move or act. A Vigor roll as each turn starts ends it, and a raise ends Vulnerable a turn sooner."),
  topic("Fatigue", "−1, then −2 to Trait rolls, and a third level Incapacitates. A level fades with each hour of rest, or each day for Bumps & Bruises.", set.bruiseHours),
  topic("Healing Wounds", "Within the Golden Hour after a Wound, each healer has one try: a Wound for a success and two for a raise. Without a kit it is −1, and a Critical Failure adds a Wound."),
  topic("Natural Healing", "A Vigor roll every five days removes a Wound, or two with a raise. A Critical Failure adds one.", set.naturalHealingHours, set.mostHealingHours),
  topic("Falling", "1d6+1 damage for every 2″ fallen, up to 10d6+10."),
  topic("Poisons", "Vigor, less the poison's Strength. A failure Distracts, and by the poison's kind Fatigues, weakens, knocks out, paralyses, or kills in 2d6 rounds unless treated.", set.immuneToPoison),
  topic("Fear", "A Spirit roll. Nausea leaves those who fail Shaken and Fatigued. Terror panics Extras, and Wild Cards roll a d20 on the Fear table.", set.fearless),
];

const extraSkills = EXTRA_SKILLS.map(({ name, about }) => topic(name, `${about} It is one of the Extra Skills.`));

export const topics: readonly Topic[] = [
  ...basics,
  ...rounds,
  ...manoeuvres,
  ...shooting,
  ...situations,
  ...harm,
  ...extraSkills,
];

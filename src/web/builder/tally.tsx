import { Gavel } from "lucide-react";
import type { ReactNode } from "react";
import type { Review } from "../../systems/swade/builder/review.ts";
import { advancesOf } from "../../systems/swade/derived.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { Badge, Button, Notice, Panel, Stat } from "../kit/index.ts";

interface TallyProps {
  readonly sheet: Sheet;
  readonly review: Review;
  onOverrule(fault: string): void;
}

/** The points that are left, the numbers so far, and anything that is against the rules. */
export function Tally({
  sheet,
  review: { points, legal, faults, overruled, cautions },
  onOverrule,
}: TallyProps): ReactNode {
  const left = { Attributes: points.attributes, Skills: points.skills, Edges: points.edges, Powers: points.powers };
  return (
    <Panel
      felt
      className="tally"
      title="Left to spend"
      actions={<Badge tone={legal ? "good" : "bad"}>{legal ? "Legal" : "Not legal"}</Badge>}
    >
      <div className="tally-numbers">
        {Object.entries(left).map(([label, count]) => (
          <Stat key={label} label={label}>
            {Math.max(0, count)}
          </Stat>
        ))}
        <Stat label="Hindrance points">{String(points.hindrances).replace("-", "−")}</Stat>
        {advancesOf(sheet) > 0 ? (
          <Stat label="Advances">{sheet.unspent ?? 0}</Stat>
        ) : (
          <Stat label="Funds">{points.funds}</Stat>
        )}
      </div>
      <div className="tally-numbers">
        <Stat label="Pace">{sheet.pace}</Stat>
        <Stat label="Parry">{sheet.parry}</Stat>
        <Stat label="Toughness">{sheet.armor ? `${sheet.toughness} (${sheet.armor})` : sheet.toughness}</Stat>
      </div>
      {faults.map((fault) => (
        <Notice key={fault} tone="bad">
          <p>{fault}</p>
          <Button size="small" icon={Gavel} onClick={() => onOverrule(fault)}>
            Overrule
          </Button>
        </Notice>
      ))}
      {[...overruled.map((fault) => `Overruled: ${fault}`), ...cautions].map((line) => (
        <p key={line} className="small muted">
          {line}
        </p>
      ))}
    </Panel>
  );
}

/** The points in one line, which stays in sight where the tally has scrolled away, and is what a screen reader hears. */
export function Purse({ points: { attributes, skills, edges, hindrances } }: Pick<Review, "points">): ReactNode {
  const left = Object.entries({ Attributes: attributes, Skills: skills, Edges: edges }).map(
    ([name, count]) => `${name} ${Math.max(0, count)}`,
  );
  return (
    <p className="purse small" role="status">
      {left.join(" · ")} · Hindrances {hindrances}
    </p>
  );
}

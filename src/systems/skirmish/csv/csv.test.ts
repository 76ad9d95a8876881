import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { starterNamed } from "../../swade/starters/index.ts";
import { Campaign } from "../index.ts";

const PLATOON = readFileSync(new URL("../../../../examples/skirmish/platoon.csv", import.meta.url), "utf8");
const CLEAN =
  "Unit,Name,Rank,Status,Grenades\nAlpha,Åse,Cpl.,Fit,2\nAlpha,Boyd,,Lightly Wounded,\nBravo,Cole,,Killed in Action,0\n";
const read = (csv) => Campaign.fromCsv(csv).force;

test.each([
  ["a byte order mark and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["semicolons, and a line that says so", `sep=;\n${CLEAN.replaceAll(",", ";")}`],
  ["tabs, as cells are pasted", CLEAN.replaceAll(",", "\t")],
  ["a title, empty rows and a total", `3rd Platoon,,,,\n\n${CLEAN},,,,\nTotal,3,,,2\n`],
  ["empty columns and spaces", CLEAN.replaceAll(",", " , ").replaceAll("\n", ",,\n")],
  [
    "other headings and words",
    "SQUAD,soldier,rank,State,grenades\nAlpha,Åse,Cpl.,ok,2.00\nalpha,Boyd,Pvt.,light,2\nBravo,Cole,-,KIA,\n",
  ],
  ["merged cells", CLEAN.replace("Alpha,Boyd", ",Boyd")],
  ["letters saved apart from their accents", CLEAN.normalize("NFD")],
])("%s read as the clean file does", (_, csv) => expect(read(csv)).toEqual(read(CLEAN)));

test.each([
  ["a,b\n1,2", 'no header row with a "Name" column'],
  ["Name\n", "no soldier under the header"],
  ["Name,Status\nA,wonded", 'Row 2, Status: "wonded" is not known'],
  ["Name,Status\nA,In hospital", "Row 2, Status: A is an Extra"],
  ["Name,Vigor\nA,d7", 'Row 2, Vigor: "d7" is not a trait'],
  ["Name,Ammo\nA,Low\nB,High", 'Row 3, Ammo: "High" differs from "Low" in row 2'],
  ["Name,Grenades\nA,1.000", '"1.000" is not a whole number'],
  ["Name,Leader\nA,Zed", 'Row 2, Leader: There is no soldier "Zed"'],
  ["Name,Wild Card,Leader\nA,yes,B\nB,yes,A", "run in a circle"],
  ["Name,Weapons\nA,Zap gun", "not a known weapon"],
  ["Name,Skills\nA,Fighting d6,Notice d4", "Row 2 has more cells than the header"],
  ['Name\n"A\nB', "never closed"],
  [`Name\n${"A\n".repeat(501)}`, "limit of 500"],
])("%j is refused with its cause", (csv, cause) => expect(() => read(csv)).toThrow(cause));

test("a roster that has been through a war comes back as it was saved", () => {
  const campaign = Campaign.fromCsv(PLATOON, { seed: 4 });
  campaign.order("addWildCard", { name: "=1+1", sheet: starterNamed("Brenna Holt"), rank: "__proto__" });
  for (const down of ["Belik", "Popov", "Usov", "Titov"]) {
    campaign.order("send");
    campaign.order("result", { lost: true, down: [down], wounds: down === "Titov" ? { "Pavel Dorosh": 4 } : {} });
    campaign.order("finish", { conditions: { supply: down === "Titov" ? "out" : "good", days: 2 }, auto: true });
  }
  const csv = campaign.toCsv();
  expect(csv).toContain(`"'=1+1"`);
  expect(Campaign.fromCsv(csv).toCsv()).toBe(csv);
  const before = campaign.force;
  campaign.order("importRoster", { csv });
  expect(campaign.force).toEqual(before);
});

test("an edited export keeps ids, and brings Toughness along with Vigor", () => {
  const campaign = Campaign.fromCsv("Unit,Name\nAlpha,Ames");
  const { id, soldiers } = campaign.unit("Alpha");
  campaign.order("importRoster", { csv: campaign.toCsv().replace("d6,d6,d6,d6,d6", "d6,d6,d6,d6,d10") });
  expect(campaign.unit("Alpha")).toMatchObject({ id, soldiers, sheet: { toughness: 7 } });
});

test("skills can have columns, a Wild Card leads the unit that lists her, and other columns are reported", () => {
  const campaign = Campaign.fromCsv("Unit,Name,WC,Shooting,Home town\nAlpha,Vera,x,10,Omsk\nAlpha,Ames,,d4,Tula");
  expect(campaign.unit("Vera").sheet.skills.Shooting).toBe("d10");
  expect(campaign.unit("Alpha").leader).toBe(campaign.unit("Vera").soldiers[0].id);
  expect(campaign.lines[1][0].text).toBe("These columns were not read: Home town");
});

test("a missing column keeps what the roster had, and a blank cell clears it", () => {
  const campaign = Campaign.fromCsv(
    "Unit,Name,Rank,Status,Edges,Leader\nAlpha,Ames,Cpl.,,Dodge,Ames\nAlpha,Boyd,,KIA,,",
  );
  const before = campaign.force;
  campaign.order("importRoster", { csv: "Unit,Name\nAlpha,Ames\nAlpha,Boyd" });
  expect(campaign.force).toEqual(before);
  campaign.order("importRoster", { csv: "Unit,Name,Rank,Edges\nAlpha,Ames,," });
  expect([campaign.unit("Alpha").sheet.edges, campaign.unit("Alpha").soldiers[0].rank]).toEqual([[], undefined]);
});

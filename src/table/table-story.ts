import { type Part, Story, termsOf } from "../chance/story.ts";

/** A story that says which of its rolls a person gave. */
export class TableStory extends Story {
  /** Set by such a roll, until the line that tells of it. */
  typed = false;

  override tell(...parts: Part[]): void {
    const terms = termsOf(parts);
    const rolled = this.typed && terms.find(({ kind }) => kind === "die" || kind === "total");
    if (rolled) {
      terms.push({ kind: "aside", text: "(real dice)", secret: rolled.secret });
      this.typed = false;
    }
    this.lines.push(terms);
  }
}

import { finish, type Imported } from "./draft.ts";
import { readStatBlocks } from "./text/stat-block.ts";

export type { Imported };

/** Every character in a text, whatever its format. Refuses a text that holds none, saying what is missing. */
export function importCharacters(text: string): Imported[] {
  return readStatBlocks(text).map(finish);
}

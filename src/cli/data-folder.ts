import { Option } from "commander";
import { refuse } from "../chance/refusal.ts";

export const dataOption = (): Option =>
  new Option("--data <folder>", "Where campaigns are kept (default: your user's data folder)").argParser(
    (text) => text || refuse("--data: give a folder."),
  );

export const dataFolder = async (given: string | undefined): Promise<string> =>
  given ?? (await import("env-paths")).default("wilddie", { suffix: "" }).data;

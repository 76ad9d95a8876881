#!/usr/bin/env node
import { CommanderError } from "commander";
import { Refusal } from "../chance/refusal.ts";
import { warn } from "./output.ts";
import { run } from "./program.ts";

const BAD_INPUT = 2;

// A reader such as `head` may close the pipe before we are done, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

run(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  // A refusal from a worker thread keeps its name but not its class.
  else if (error instanceof Refusal || (error instanceof Error && error.name === "Refusal")) {
    warn(error.message);
    process.exitCode = BAD_INPUT;
  } else throw error;
});

export { runJob as default } from "../../lab/fight/runner.ts";

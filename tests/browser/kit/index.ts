export * from "./page.ts";
export { atTable, type BrowserTable, DESKTOP, PHONE } from "./table.ts";

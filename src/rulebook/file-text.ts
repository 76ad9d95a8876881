import { refuse } from "../chance/refusal.ts";

/** The most bytes in an imported, encounter or rule file. */
export const FILE_LIMIT = 20 * 1024 * 1024;

export function refuseOversize(size: number, name: string): void {
  if (size > FILE_LIMIT) refuse(`${name} is past the limit of 20 MB for a file.`);
}

export function textOf(bytes: Uint8Array | ArrayBuffer, name: string): string {
  refuseOversize(bytes.byteLength, name);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuse(`${name} is not UTF-8 text. Save it with the UTF-8 encoding and try again.`);
  }
}

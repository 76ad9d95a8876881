import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { refuse } from "../chance/refusal.ts";
import { FILE_LIMIT, textOf } from "../rulebook/file-text.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such folder",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  ENOSPC: "the disk is full",
};

function refuseFile(doing: string, path: string, { code = "", message }: NodeJS.ErrnoException): never {
  return refuse(`Cannot ${doing} ${path}: ${CAUSES[code] ?? message}.`);
}

/** The text of a file, or of standard input for "-". No more than the limit is ever read. */
export async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > FILE_LIMIT) break;
    }
  } catch (error) {
    refuseFile("read", path, error as NodeJS.ErrnoException);
  }
  return textOf(Buffer.concat(chunks), path);
}

/** Writes a file, or standard output for "-". */
export async function writeText(path: string, text: string): Promise<void> {
  if (path === "-") process.stdout.write(text);
  else await writeFile(path, text).catch((error) => refuseFile("write", path, error));
}

import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";

/** 144 random bits, for a link. */
export const newKey = (): string => randomBytes(18).toString("base64url");

const sha256 = (text: string): Buffer => createHash("sha256").update(text).digest();

export const sameKey = (given: string, key: string): boolean => timingSafeEqual(sha256(given), sha256(key));

/** An id that stands for a text and, without the salt, tells nothing of it. */
export const saltedId = (salt: string, text: string): string =>
  `x${createHmac("sha256", salt).update(text).digest("hex").slice(0, 15)}`;

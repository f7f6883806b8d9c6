import { CallError } from "../../base/errors.ts";

const CHECK_MODULUS = 2 ** 31 - 1;

export interface Page<T> {
  items: T[];
  total: number;
  truncated: boolean;
  nextCursor: string | null;
}

/** @param identity What the list was made from. A cursor fits only the list that gave it. */
export function pageOf<T>(
  all: readonly T[],
  identity: unknown,
  { cursor, limit }: { cursor?: string | undefined; limit: number },
): Page<T> {
  const check = checksum(JSON.stringify(identity));
  const [, offset = "0", given] = /^(\d{1,9})\.(\w+)$/.exec(cursor ?? "") ?? [];
  if (cursor && given !== check) {
    throw new CallError(
      "INVALID_INPUT",
      "That cursor is from another action or filter, or the skills have changed since. Ask again without it.",
    );
  }
  const end = Number(offset) + limit;
  const truncated = end < all.length;
  return {
    items: all.slice(Number(offset), end),
    total: all.length,
    truncated,
    nextCursor: truncated ? `${end}.${check}` : null,
  };
}

function checksum(text: string): string {
  return [...text].reduce((sum, letter) => (sum * 257 + letter.charCodeAt(0)) % CHECK_MODULUS, 1).toString(
    36,
  );
}

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";

const [READ, WRITE] = [0x8000_0000, 0x4000_0000];
const [SHARE_READ, SHARE_WRITE] = [1, 2];
const OPEN_EXISTING = 3;

/** The access that a program takes, and what it leaves to others. None of them lets the file be renamed. */
const HOLDS = {
  reading: [READ, SHARE_READ | SHARE_WRITE],
  writing: [READ + WRITE, SHARE_READ],
  loaded: [READ, SHARE_READ],
  exclusive: [READ + WRITE, 0],
} as const;

/** Holds a file open as another program would. Deno's own handles share everything. */
export function hold(path: string, how: keyof typeof HOLDS): Disposable {
  const kernel = Deno.dlopen("kernel32.dll", {
    CreateFileW: { parameters: ["buffer", "u32", "u32", "pointer", "u32", "u32", "pointer"], result: "i64" },
    CloseHandle: { parameters: ["i64"], result: "i32" },
  });
  const [access, sharing] = HOLDS[how];
  const name = Buffer.from(`${path}\0`, "utf16le");
  const handle = kernel.symbols.CreateFileW(name, access, sharing, null, OPEN_EXISTING, 0, null);
  assert.notEqual(handle, -1n, `Cannot open ${path}`);
  return {
    [Symbol.dispose]() {
      kernel.symbols.CloseHandle(handle);
      kernel.close();
    },
  };
}

const encoder = new TextEncoder();

/** Writes one whole line. While serving MCP, only the transport may write to stdout. */
export function printLine(
  text: string,
  stream: { writeSync(bytes: Uint8Array): number } = Deno.stdout,
): void {
  let bytes = encoder.encode(text + "\n");
  while (bytes.length > 0) bytes = bytes.subarray(stream.writeSync(bytes));
}

export function printError(text: string): void {
  printLine(text, Deno.stderr);
}

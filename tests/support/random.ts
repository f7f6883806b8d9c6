/** Numbers from 0 to 1 that repeat for the same seed (the Park-Miller generator). */
export function seededRandom(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = seed % modulus || 1;
  return () => (state = state * 48271 % modulus) / modulus;
}

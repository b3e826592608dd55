/** From 0 up to 1, and the same for the same whole numbers in every browser, which `Math.sin` would not be. */
export function noise(seed: number, salt: number): number {
  let bits = Math.imul(seed, 7919) + salt;
  for (let round = 0; round < 3; round++) bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d) + round + 1;
  return (bits >>> 0) / 0x1_0000_0000;
}

const LEAST_SQUEEZE = 0.45;

/** Sets `--squeeze`, by which a style shrinks words that are longer than it was made for. They then take two lines. */
export const squeezed = (words: string, comfortableLength: number) => ({
  "--squeeze": Math.min(1, Math.max(LEAST_SQUEEZE, comfortableLength / words.length)),
});

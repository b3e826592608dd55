import type { Line } from "@dice-night/protocol";

interface LinesProps {
  label: string;
  lines: readonly { readonly values: Line; readonly colour: string }[];
  /** Zero lies in the middle, as for a lead. */
  isBalanced?: boolean;
}

/** Lines that would lie on each other are this far apart, in hundredths of the height. */
const APART = 3;

/** How figures went from game to game. */
export function Lines({ label, lines, isBalanced }: LinesProps) {
  const most = Math.max(1, ...lines.flatMap(({ values }) => values.map(Math.abs)));
  const yOf = (value: number) => (isBalanced ? 50 - (45 * value) / most : 88 - (83 * value) / most);
  return (
    <svg class="club-lines" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
      {isBalanced && <path class="zero" d="M0 50H100" />}
      {lines.map(({ values, colour }, order) => (
        <polyline
          key={order}
          stroke={colour}
          points={values
            .map((value, at) => `${1 + (98 * at) / (values.length - 1)},${yOf(value) + APART * order}`)
            .join(" ")}
        />
      ))}
    </svg>
  );
}

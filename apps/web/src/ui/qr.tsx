import { useMemo } from "preact/hooks";
import { encode } from "uqr";

export function Qr({ link, label, large }: { link: string; label: string; large?: boolean }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 2 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
  }, [link]);
  return (
    <svg class={large ? "qr large" : "qr"} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}

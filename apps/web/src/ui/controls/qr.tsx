import { useLoaded } from "../hooks.ts";

async function draw(link: string) {
  const { encode } = await import("uqr");
  const { size, data } = encode(link, { border: 2 });
  return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
}

export function Qr({ link, label, large }: { link: string; label: string; large?: boolean }) {
  const { size = 1, path } = useLoaded(() => draw(link), link).value ?? {};
  return (
    <svg class={large ? "qr large" : "qr"} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}

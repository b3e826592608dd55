import type { Highlights } from "@dice-night/protocol";
import { titleOf } from "../../../games/kit/house-rules.ts";
import { outcomeOf } from "../../../games/kit/scores.ts";
import { briefly } from "../../../games/kit/sides.ts";
import { text } from "../../../text/index.ts";
import { EMOJI, PAINT } from "../../../ui/players/mascot.tsx";
import type { LiveGame } from "../live-game.ts";
import { type Prize, prizesOf } from "./awards.tsx";
import { ON_THE_PODIUM, type Placing, placingsOf } from "./podium.tsx";

const WIDTH = 1080;
const MARGIN = 60;
const FLOOR = 860;
const STEP = { width: 310, gap: 12, heights: [270, 190, 130] };
const ROW = { prize: 130, side: 64 };
const SIDES_TO_A_ROW = 3;
const [INK, SOFT, AMBER] = ["#f8f3e4", "#c3dacf", "#ffb84a"];

type Pen = CanvasRenderingContext2D;

interface Lettering {
  readonly size: number;
  readonly room: number;
  readonly colour?: string;
  readonly align?: CanvasTextAlign;
}

/** Long words shrink a little, and then are drawn narrower. */
function write(
  pen: Pen,
  words: string,
  x: number,
  y: number,
  { size, room, colour = INK, align = "center" }: Lettering,
) {
  const font = (pixels: number) =>
    `650 ${pixels}px Outfit, ${getComputedStyle(document.body).getPropertyValue("--emoji")}`;
  Object.assign(pen, { font: font(size), fillStyle: colour, textAlign: align, textBaseline: "middle" });
  pen.font = font(size * Math.min(1, Math.max(0.55, room / pen.measureText(words).width)));
  pen.fillText(words, x, y, room);
}

function drawStep(pen: Pen, side: Placing, x: number, isCrowned: boolean): void {
  const height = STEP.heights[Math.min(side.place, ON_THE_PODIUM) - 1] ?? 0;
  const top = FLOOR - height;
  const wood = pen.createLinearGradient(x - STEP.width / 2, top, x + STEP.width / 2, FLOOR);
  wood.addColorStop(0, "#a96a38");
  wood.addColorStop(1, "#6f3c19");
  pen.fillStyle = wood;
  pen.fillRect(x - STEP.width / 2, top, STEP.width, height);
  const room = STEP.width - 20;
  write(pen, side.score, x, top + height / 2, { size: 76, room });
  write(pen, text.format.list(side.members.map((member) => briefly(member).name)), x, top - 40, { size: 48, room });
  const radius = side.place === 1 ? 84 : 68;
  const y = top - 80 - radius;
  for (const [index, { mascot }] of side.members.entries()) {
    const centre = x + (index - (side.members.length - 1) / 2) * 1.6 * radius;
    pen.fillStyle = PAINT[mascot.colour];
    pen.beginPath();
    pen.arc(centre, y, radius, 0, 2 * Math.PI);
    pen.fill();
    write(pen, EMOJI[mascot.animal], centre, y + radius / 12, { size: 1.15 * radius, room: 2 * radius });
  }
  if (isCrowned) write(pen, "👑", x, y - radius - 26, { size: 80, room });
}

function drawPrize(pen: Pen, { emblem, title, detail }: Prize, y: number): void {
  const left = { room: WIDTH - 2 * MARGIN - 150, align: "left" } as const;
  pen.fillStyle = "#06201a80";
  pen.fillRect(MARGIN, y, WIDTH - 2 * MARGIN, ROW.prize - 14);
  write(pen, emblem, MARGIN + 65, y + 62, { size: 66, room: 110 });
  write(pen, title.join(""), MARGIN + 130, y + 38, { ...left, size: 42 });
  write(pen, detail, MARGIN + 130, y + 84, { ...left, size: 32, colour: SOFT });
}

/** The result as a picture that can be passed on. It names everyone, and holds no table code. */
export async function pictureOf(game: LiveGame, highlights: Highlights | undefined): Promise<File> {
  const named = { ...game, players: game.players.map((player) => ({ ...player, mine: false })) };
  const sides = placingsOf(named);
  const prizes = prizesOf(named, highlights);
  const [onPodium, rest] = [sides.slice(0, ON_THE_PODIUM), sides.slice(ON_THE_PODIUM)];
  const prizesAt = FLOOR + 40 + Math.ceil(rest.length / SIDES_TO_A_ROW) * ROW.side;
  const height = prizesAt + prizes.length * ROW.prize + 110;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw.");

  const felt = pen.createRadialGradient(WIDTH / 2, 520, 0, WIDTH / 2, 520, WIDTH);
  felt.addColorStop(0, "#1b6350");
  felt.addColorStop(1, "#0c2f27");
  pen.fillStyle = felt;
  pen.fillRect(0, 0, WIDTH, height);

  const room = WIDTH - 2 * MARGIN;
  write(pen, titleOf(game.ui, game.record.rules), WIDTH / 2, 80, { size: 44, room, colour: SOFT });
  write(pen, outcomeOf(game.ui, game.scene.position, named.players), WIDTH / 2, 175, { size: 92, room, colour: AMBER });
  const leftToRight = [...onPodium.slice(1, 2), ...onPodium.slice(0, 1), ...onPodium.slice(2)];
  for (const [index, side] of leftToRight.entries()) {
    const x = WIDTH / 2 + (index - (onPodium.length - 1) / 2) * (STEP.width + STEP.gap);
    drawStep(pen, side, x, side.place === 1 && sides.length > 1);
  }
  for (const [index, { place, name, score, members }] of rest.map(briefly).entries()) {
    const width = room / SIDES_TO_A_ROW;
    const [x, y] = [
      MARGIN + (index % SIDES_TO_A_ROW) * width,
      FLOOR + 50 + Math.floor(index / SIDES_TO_A_ROW) * ROW.side,
    ];
    const animals = members.map(({ mascot }) => EMOJI[mascot.animal]).join("");
    write(pen, `${place} ${animals} ${name}`, x + 8, y, { size: 32, room: width - 125, align: "left" });
    write(pen, score, x + width - 16, y, { size: 32, room: 95, align: "right", colour: SOFT });
  }
  for (const [index, prize] of prizes.entries()) drawPrize(pen, prize, prizesAt + index * ROW.prize);
  write(pen, `🎲 ${text.common.product}`, WIDTH / 2, height - 55, { size: 40, room, colour: SOFT });

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("This browser cannot save a drawing.");
  return new File([blob], "dice-night.png", { type: blob.type });
}

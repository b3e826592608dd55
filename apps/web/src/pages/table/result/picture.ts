import { itemAt } from "@dice-night/engine";
import type { Highlights } from "@dice-night/protocol";
import { titleOf } from "../../../games/kit/house-rules.ts";
import { outcomeOf } from "../../../games/kit/scores.ts";
import { briefly } from "../../../games/kit/sides.ts";
import { text } from "../../../text/index.ts";
import { PATHS } from "../../../ui/controls/icon.tsx";
import { download } from "../../../ui/controls/share.tsx";
import { toast } from "../../../ui/layout/notices.tsx";
import { EMOJI, PAINT } from "../../../ui/players/mascot.tsx";
import { TEAM_LOOKS } from "../../../ui/players/team.tsx";
import type { LiveGame } from "../live-game.ts";
import { type Prize, prizesOf, type Turning } from "./awards.tsx";
import { type Ending, huddleOf, type Placing, placingsOf, type Step } from "./placings.ts";
import { turningPrize } from "./turning-roll.tsx";

const WIDTH = 1080;
const MARGIN = 60;
const FLOOR = 860;
const STEP = { width: 310, gap: 12, heights: [270, 190, 130] };
const ROW = { prize: 130, side: 64 };
const SIDES_TO_A_ROW = 3;
const ICON_GRID = 24;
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

function drawTeamIcon(pen: Pen, team: number, x: number, y: number, size: number): void {
  const { icon, colour } = itemAt(TEAM_LOOKS, team);
  const shape = new Path2D(PATHS[icon]);
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / ICON_GRID, size / ICON_GRID);
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 2, lineCap: "round", lineJoin: "round" });
  pen.fill(shape);
  pen.stroke(shape);
  pen.restore();
}

const colourOf = ({ team }: Placing): string | undefined =>
  team === undefined ? undefined : itemAt(TEAM_LOOKS, team).colour;

function drawBlock(pen: Pen, { score, sides }: Step, x: number, top: number): void {
  const left = x - STEP.width / 2;
  const wood = pen.createLinearGradient(left, top, left + STEP.width, FLOOR);
  wood.addColorStop(0, "#a96a38");
  wood.addColorStop(1, "#6f3c19");
  pen.fillStyle = wood;
  pen.fillRect(left, top, STEP.width, FLOOR - top);
  const teams = sides.flatMap(({ team }) => team ?? []);
  const middle = (top + FLOOR) / 2;
  for (const [index, team] of teams.entries()) {
    const width = STEP.width / teams.length;
    pen.fillStyle = itemAt(TEAM_LOOKS, team).colour;
    pen.fillRect(left + index * width, top, width, 14);
    drawTeamIcon(pen, team, left + (index + 0.5) * width, middle - 30, 64);
  }
  write(pen, score, x, teams.length > 0 ? middle + 45 : middle, { size: 76, room: STEP.width - 20 });
}

function drawStep(pen: Pen, step: Step, x: number, isCrowned: boolean): void {
  const { place, sides, more } = step;
  const top = FLOOR - itemAt(STEP.heights, place - 1);
  drawBlock(pen, step, x, top);
  const room = STEP.width - 20;
  const lines = sides.map((side) => ({
    words: text.format.list(side.members.map((member) => briefly(member).name)),
    colour: colourOf(side),
  }));
  if (more > 0) lines.push({ words: `+${more}`, colour: SOFT });
  const standing = sides.flatMap((side) => side.members.map(({ mascot }) => ({ mascot, ring: colourOf(side) })));
  const size = lines.length > 1 ? 36 : 48;
  const namesAt = top - 16 - lines.length * size;
  for (const [index, { words, colour }] of lines.entries()) {
    write(pen, words, x, namesAt + (index + 0.5) * size, { size, room, colour });
  }
  const radius = (place === 1 ? 84 : 68) * huddleOf(standing.length);
  const y = namesAt - 16 - radius;
  for (const [index, { mascot, ring }] of standing.entries()) {
    const centre = x + (index - (standing.length - 1) / 2) * 1.6 * radius;
    Object.assign(pen, { fillStyle: PAINT[mascot.colour], strokeStyle: ring, lineWidth: 8 });
    pen.beginPath();
    pen.arc(centre, y, radius, 0, 2 * Math.PI);
    pen.fill();
    if (ring) pen.stroke();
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

/** A result as a picture that can be passed on. */
export async function drawEnding(game: Ending, prizes: readonly Prize[]): Promise<File> {
  const { all, steps, rest } = placingsOf(game);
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
  write(pen, titleOf(game.ui, game.scene.position.rules), WIDTH / 2, 80, { size: 44, room, colour: SOFT });
  write(pen, outcomeOf(game.ui, game.scene.position, game.players), WIDTH / 2, 175, { size: 92, room, colour: AMBER });
  const leftToRight = [...steps.slice(1, 2), ...steps.slice(0, 1), ...steps.slice(2)];
  for (const [index, step] of leftToRight.entries()) {
    const x = WIDTH / 2 + (index - (steps.length - 1) / 2) * (STEP.width + STEP.gap);
    drawStep(pen, step, x, step.place === 1 && all.length > 1);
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

/** It names everyone, and holds no table code. */
export async function pictureOf(game: LiveGame, highlights: Highlights | undefined, turning: Turning): Promise<File> {
  const named = { ...game, players: game.players.map((player) => ({ ...player, mine: false })) };
  const prizes = [...(turning ? [turningPrize(named, turning)] : []), ...prizesOf(named, highlights, turning)];
  return drawEnding(named, prizes);
}

export async function sharePicture(drawing: Promise<File>): Promise<void> {
  const file = await drawing.catch(() => toast(text.result.noPicture));
  if (!file) return;
  if (!navigator.canShare?.({ files: [file] })) return download(file);
  await navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || download(file));
}

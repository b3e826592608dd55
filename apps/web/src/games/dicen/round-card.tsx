import { itemAt, type Seat } from "@dice-night/engine";
import { type DicenPosition, dicen, freshBoard, isRace, ownBoards, sideOf } from "@dice-night/engine/dicen";
import { useEffect, useState } from "preact/hooks";
import { tempo } from "../../show/motion.ts";
import { eventOf } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { teamPaint } from "../../ui/players/team.tsx";
import type { Players } from "../kit/game-ui.ts";
import { SideTag } from "../kit/side-tag.tsx";
import { asCalledHere } from "../kit/sides.ts";
import { Board } from "./board.tsx";
import { isParty, leadersOf, rankingOf } from "./ranking.ts";
import { shownPosition } from "./shown.ts";
import { leadOf } from "./stakes.ts";
import { namedSide } from "./story.ts";
import { sumOfRound } from "./totals.ts";
import type { DicenScene } from "./types.ts";
import "./round-card.css";

/** The roll that ended the round is seen first. */
const AFTER_MS = 1200;
const UNTIL_MS = 6000;

const MOST_BOARDS = 4;

interface CardProps {
  scene: DicenScene;
  players: Players;
  own?: Seat;
}

/** The round that has just ended, for a while. The next begins beneath it, until its second move or one of the own side. */
function useEndedRound({ scene, own }: CardProps): [DicenPosition | undefined, () => void] {
  const { steps, airborne, lingering, position } = scene;
  const [card, setCard] = useState<{ ended: DicenPosition; at: number }>();
  const endedAt = steps.findLastIndex((step) => eventOf(step, "roundOver")) + 1;
  useEffect(() => {
    if (!lingering || endedAt !== steps.length || position.toMove === 0 || isParty(position)) return;
    const show = setTimeout(() => setCard({ ended: shownPosition(scene), at: endedAt }), AFTER_MS * tempo());
    const hide = setTimeout(() => setCard(undefined), UNTIL_MS * tempo());
    return () => {
      clearTimeout(show);
      clearTimeout(hide);
    };
  }, [endedAt]);
  const since = [...steps.slice(endedAt), ...(airborne ? [airborne] : [])];
  const hasMoved = own !== undefined && since.some(({ move }) => sideOf(position, own).seats.includes(move.seat));
  const isShown = card?.at === endedAt && !hasMoved && since.length <= 1;
  return [isShown ? card.ended : undefined, () => setCard(undefined)];
}

function SideResult({ ended, seat, players }: { ended: DicenPosition; seat: Seat; players: Players }) {
  const side = namedSide(ended, seat, players);
  const { rules, boards, scores } = ended;
  const showsBoards = !isRace(rules) && boards.length <= MOST_BOARDS;
  return (
    <li class="card" style={teamPaint(side.team)}>
      <p class="row">
        <SideTag side={asCalledHere(side)} leads={leadersOf(ended).includes(seat)} />
        <span class="player-note">{sumOfRound(ended, seat)}</span>
        <span class="figure">{text.format.score(itemAt(scores, seat), dicen.setup(rules).unit)}</span>
      </p>
      {showsBoards &&
        side.members.flatMap((member) =>
          ownBoards(rules, member.seat).map((board) => (
            <div key={board} class="left-open row">
              {side.team !== undefined && <Avatar mascot={member.mascot} />}
              <Board tiles={freshBoard(rules)} open={itemAt(boards, board)} label={text.dicen.boardOf(member, null)} />
            </div>
          )),
        )}
    </li>
  );
}

/** What each side took in a round, and the totals. A party has its ranking for that. */
export function RoundCard(props: CardProps) {
  const [ended, close] = useEndedRound(props);
  if (!ended) return null;
  const { round, rules } = ended;
  const title = text.dicen.roundIsOver(round);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: its button does the same
    <section class="round-card" aria-label={title} onClick={close}>
      <IconButton icon="close" label={text.dicen.onToRound(round + 1)} onPress={close} />
      <p class="soft">{title}</p>
      <h2>{leadOf(ended, props.players)}</h2>
      <ol>
        {rankingOf(ended).map(({ seat }) => (
          <SideResult key={seat} ended={ended} seat={seat} players={props.players} />
        ))}
      </ol>
      <p class="soft">
        {!isRace(rules) && text.dicen.prompts.points} {text.dicen.goals[rules.goal]}
      </p>
    </section>
  );
}

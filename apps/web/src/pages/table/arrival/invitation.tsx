import { type Invitation, withoutCode } from "@dice-night/protocol";
import { useEffect } from "preact/hooks";
import { titleOf } from "../../../games/kit/house-rules.ts";
import { inMinutes, useLength } from "../../../games/kit/length/use-length.ts";
import { briefly } from "../../../games/kit/sides.ts";
import { GamePrimer } from "../../../games/primers.tsx";
import { preferences } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { NameForm } from "../../../ui/controls/fields.tsx";
import { useTitle } from "../../../ui/hooks.ts";
import { focusFirst } from "../../../ui/input/focus.ts";
import { HomeLink, MessagePage } from "../../../ui/layout/page.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import { Avatar } from "../../../ui/players/mascot.tsx";
import { TeamIcon, teamPaint } from "../../../ui/players/team.tsx";
import { tableGame, tableTitle } from "../visit.ts";
import "./invitation.css";

const Returners = onDemand(async () => (await import("../identity/returners.tsx")).Returners, "lobby");

const FACES_SHOWN = 5;

function Faces({ invitation }: { invitation: Invitation }) {
  const { teams } = tableGame(invitation).setup;
  const facesOf = (players: Invitation["players"]) => players.map((each) => <Avatar key={each.seat} mascot={each} />);
  return (
    <div class="company row centred" aria-hidden="true">
      {teams.length === 0 && facesOf(invitation.players.slice(0, FACES_SHOWN))}
      {teams.map((seats, team) => (
        <div key={team} class="row" style={teamPaint(team)}>
          <TeamIcon team={team} />
          {seats.map((seat) => {
            const holder = invitation.players.find((each) => each.seat === seat);
            return holder ? facesOf([holder]) : <span key={seat} class="avatar free" />;
          })}
        </div>
      ))}
    </div>
  );
}

/** For those who are here and the visitor, with bots in the seats that must be filled. */
function Length({ invitation }: { invitation: Invitation }) {
  const { game, players, pace } = invitation;
  const { rules, setup } = tableGame(invitation);
  const people = Math.min(setup.maxSeats, players.filter(({ bot }) => !bot).length + 1);
  const seats = Math.min(setup.maxSeats, Math.max(setup.minSeats, players.length + 1));
  const ms = useLength({ game, rules, people, bots: seats - people, onOneDevice: false, pace });
  return ms !== undefined && text.invitation.lasts(inMinutes(ms));
}

interface InvitationProps {
  code: string;
  invitation: Invitation;
  onName(name: string): void;
  onKnocked(): void;
  onWatch(): void;
}

/** What someone without a name sees of a table that would have them. */
export function InvitationPage({ code, invitation, onName, onKnocked, onWatch }: InvitationProps) {
  const { hostName, hostSeat, players, prospect, phase, codeHidden, mayWatch, absent, tableName } = invitation;
  const { info, rules } = tableGame(invitation);
  const words = text.invitation;
  useTitle(codeHidden ? tableTitle(code, true) : tableTitle(code));
  // A host who is away at a new table is sharing its link.
  const returners = absent.filter(
    ({ name }) => absent.length > 1 || phase !== "lobby" || tableName || name !== hostName,
  );
  // A keyboard would hide them.
  useEffect(() => void (returners.length === 0 && focusFirst(document)), []);

  const form = (
    <NameForm
      field="name"
      label={text.common.yourName}
      action={words.join[prospect]}
      initial={preferences.peek().name}
      isWholePage
      onName={onName}
    />
  );
  if (prospect === "ownTable") return <MessagePage title={titleOf(info, rules)}>{form}</MessagePage>;

  const hidden = (name: string) => (codeHidden ? withoutCode(name, code) : name);
  const shown = (name: string) => briefly({ name: hidden(name) }).name;
  const others = players.filter(({ here, seat }) => here && seat !== hostSeat).map(({ name }) => shown(name));
  return (
    <main class="page invitation">
      <HomeLink />
      <div class="stack">
        <Faces invitation={invitation} />
        <h1>
          {words.invites(shown(hostName))} <span class="line">{hidden(tableName) || titleOf(info, rules)}</span>
        </h1>
        <p class="soft">
          {others.length > 0 && words.areHere(others)}{" "}
          {phase === "playing" ? words.underWay : <Length invitation={invitation} />}
        </p>
        <div class="card">
          <GamePrimer info={info} rules={rules} />
        </div>
        {returners.length > 0 && (
          <Returners code={code} people={returners} shown={hidden} onKnocked={onKnocked} isPart />
        )}
      </div>
      {form}
      {mayWatch && (
        <Button look="quiet" onPress={onWatch}>
          {words.justWatch}
        </Button>
      )}
    </main>
  );
}

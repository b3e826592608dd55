import { useState } from "preact/hooks";
import { createTable, reasonOf } from "../../connection/api.ts";
import { deviceToken } from "../../device/identity.ts";
import { rememberedRules } from "../../device/preferences.ts";
import type { GameUi } from "../../games/game-ui.ts";
import { GAME_UIS, titleOf } from "../../games/index.ts";
import { navigate } from "../../router.ts";
import { common } from "../../text/common.ts";
import { home } from "../../text/home.ts";
import { refusalText } from "../../text/refusals.ts";
import { Button } from "../../ui/button.tsx";
import { Die } from "../../ui/dice.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { toast } from "../../ui/notices.tsx";
import { SOLO_FRAGMENT } from "../table/arrival.ts";
import { JoinForm } from "./join-form.tsx";
import { OpenTables, PastGames } from "./your-games.tsx";
import "./home.css";

function GameCard({ ui }: { ui: GameUi }) {
  const [isCreating, setCreating] = useState(false);
  const { game } = ui;
  const rules = rememberedRules(game);

  async function create(fragment: string) {
    setCreating(true);
    try {
      const { code } = await createTable(game.id, rules, deviceToken());
      navigate(`/${code}${fragment}`);
    } catch (error) {
      toast(refusalText(reasonOf(error) ?? "unavailable"));
      setCreating(false);
    }
  }

  return (
    <section class="card game-card stack" aria-label={game.name}>
      <h3>{titleOf(ui, rules)}</h3>
      <div class="emblem" aria-hidden="true">
        <ui.Emblem />
      </div>
      <p class="soft">{ui.tagline}</p>
      <div class="row">
        <Button look="primary grow" onPress={() => isCreating || create("")}>
          {home.withFriends}
        </Button>
        <Button onPress={() => isCreating || create(SOLO_FRAGMENT)}>
          {game.setup(rules).minSeats > 1 ? home.againstBot : home.solo}
        </Button>
      </div>
    </section>
  );
}

export function HomePage() {
  useTitle(null);
  return (
    <main class="page wide home">
      <header class="hero">
        <div class="row centred">
          <Die face={5} seed={2} />
          <Die face={3} seed={7} />
        </div>
        <h1>{common.product}</h1>
        <p class="soft">{home.tagline}</p>
      </header>
      <JoinForm />
      <h2 class="soft">{home.orStart}</h2>
      <div class="columns">
        {GAME_UIS.map((ui) => (
          <GameCard key={ui.game.id} ui={ui} />
        ))}
      </div>
      <div class="columns">
        <OpenTables />
        <PastGames />
      </div>
      <nav class="row centred">
        <a class="button quiet" href="/rules">
          {home.rules}
        </a>
        <a class="button quiet" href="/games">
          {home.openFile}
        </a>
      </nav>
    </main>
  );
}

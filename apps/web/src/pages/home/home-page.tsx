import { useState } from "preact/hooks";
import { createTable, refusalIn } from "../../channel/api.ts";
import { personalBests } from "../../device/bests.ts";
import { deviceToken } from "../../device/identity.ts";
import { rememberedRules } from "../../device/preferences.ts";
import { Bests } from "../../games/bests.tsx";
import type { GameUi } from "../../games/game-ui.ts";
import { titleOf } from "../../games/house-rules.ts";
import { GAME_UIS } from "../../games/index.ts";
import { navigate } from "../../router.ts";
import { text, wordsFor } from "../../text/index.ts";
import { Button } from "../../ui/button.tsx";
import { Die } from "../../ui/dice.tsx";
import { useLoaded, useTitle } from "../../ui/hooks.ts";
import { toast } from "../../ui/notices.tsx";
import { JoinForm } from "./join-form.tsx";
import { OpenTables, PastGames } from "./your-games.tsx";
import "./home.css";

function GameCard({ ui }: { ui: GameUi }) {
  const [isCreating, setCreating] = useState(false);
  const { game } = ui;
  const { name, tagline } = ui.words();
  const rules = rememberedRules(game);
  const lookUp = async () => (await import("../../channel/local/database.ts")).isUnderWay(game.id);
  const isUnderWay = useLoaded(lookUp, game.id).value;
  const alone = game.setup(rules).minSeats > 1 ? text.home.againstBot : text.home.solo;

  async function create() {
    setCreating(true);
    try {
      const { code } = await createTable(game.id, rules, deviceToken());
      navigate(`/${code}`);
    } catch (error) {
      toast(wordsFor(refusalIn(error)));
      setCreating(false);
    }
  }

  return (
    <section class="card game-card stack" aria-label={name}>
      <h3>{titleOf(ui, rules)}</h3>
      <div class="emblem" aria-hidden="true">
        <ui.Emblem />
      </div>
      <p class="soft">{tagline}</p>
      <div class="row">
        <Button look="primary grow" onPress={() => isCreating || create()}>
          {text.home.withFriends}
        </Button>
        <Button onPress={() => navigate(`/play/${game.id}`)}>{isUnderWay ? text.home.resume : alone}</Button>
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
        <h1>{text.common.product}</h1>
        <p class="soft">{text.home.tagline}</p>
      </header>
      <JoinForm />
      <h2 class="soft">{text.home.orStart}</h2>
      <div class="columns">
        {GAME_UIS.map((ui) => (
          <GameCard key={ui.game.id} ui={ui} />
        ))}
      </div>
      <div class="columns">
        <OpenTables />
        <PastGames />
        <Bests bests={personalBests.value} namesRules />
      </div>
      <nav class="row centred">
        <a class="button quiet" href="/rules">
          {text.home.rules}
        </a>
        <a class="button quiet" href="/games">
          {text.home.openFile}
        </a>
      </nav>
    </main>
  );
}

import type { Route } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { address, tableBehind } from "./app/router.ts";
import { routeOf } from "./site/paths.ts";
import { loadStorage } from "./storage/load.ts";
import { text } from "./text/index.ts";
import { language } from "./text/load.ts";
import { Notices } from "./ui/layout/notices.tsx";
import { MessagePage, MissingPage, ReloadButton } from "./ui/layout/page.tsx";
import { onDemand } from "./ui/on-demand.tsx";

/** A page is fetched while storage loads, and shown when both are there. */
const page: typeof onDemand = (load, words) =>
  onDemand(async () => (await Promise.all([load(), loadStorage()]))[0], words);

const HomePage = page(async () => (await import("./pages/home/home-page.tsx")).HomePage, "home");
const PickTablePage = page(async () => (await import("./pages/tv/pick-table-page.tsx")).PickTablePage);
const OnlinePage = page(async () => (await import("./pages/table/arrival/online-page.tsx")).OnlinePage, "table");
const RulesPage = page(async () => (await import("./pages/rules/rules-page.tsx")).RulesPage);
const NewTablePage = page(async () => (await import("./pages/new-table/new-table-page.tsx")).NewTablePage);
const TvPage = page(async () => (await import("./pages/tv/tv-page.tsx")).TvPage, "tv");
const ReviewPage = page(async () => (await import("./pages/review/review-page.tsx")).ReviewPage);
const YourGamesPage = page(async () => (await import("./pages/your-games/your-games-page.tsx")).YourGamesPage);
const LocalPage = page(async () => {
  // A game on the device outlasts the network, and so should the ways to its replay and home.
  const [{ LocalPage }] = await Promise.all([
    import("./pages/table/arrival/local-page.tsx"),
    ReviewPage.preload(),
    HomePage.preload(),
  ]);
  return LocalPage;
});
const DailyPage = page(async () => (await import("./pages/daily/daily-page.tsx")).DailyPage);
const PadPage = page(async () => (await import("./pages/pad/load.ts")).loadPadPage());
const ChallengePage = page(async () => (await import("./pages/challenge/challenge-page.tsx")).ChallengePage);

function Page({ route, isBehind = false }: { route: Route; isBehind?: boolean }): ComponentChildren {
  const [error] = useErrorBoundary((caught) => reportError(caught));
  if (error) {
    return (
      <MessagePage title={text.common.product} message={text.common.broken}>
        <ReloadButton />
      </MessagePage>
    );
  }
  switch (route.page) {
    case "home":
      return <HomePage />;
    case "table":
      return <OnlinePage code={route.code} isBehind={isBehind} />;
    case "play":
      return <LocalPage game={route.game} isBehind={isBehind} />;
    case "daily":
      return <DailyPage date={route.date} />;
    case "challenge":
      return <ChallengePage />;
    case "tv":
      return <TvPage code={route.code} />;
    case "review":
      return <ReviewPage id={route.id} />;
    case "rules":
      return <RulesPage game={route.game} />;
    case "new":
      return <NewTablePage />;
    case "pickTable":
      return <PickTablePage />;
    case "pad":
      return <PadPage id={route.id} />;
    case "yourGames":
      return <YourGamesPage />;
    case "missing":
      // Every other page waits for its words by being fetched on demand.
      return language.value && <MissingPage />;
  }
}

export function App() {
  const route = routeOf(address.value.path);
  const routes = tableBehind.value ? [routeOf(tableBehind.value), route] : [route];
  return (
    <>
      {routes.map((each) => (
        <Page key={JSON.stringify(each)} route={each} isBehind={each !== route} />
      ))}
      <Notices />
    </>
  );
}

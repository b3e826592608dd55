import { type Route, routeOf } from "@dice-night/protocol";
import { type FunctionComponent, h } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { address, tableBehind } from "./app/router.ts";
import { loadStorage } from "./storage/load.ts";
import { text } from "./text/index.ts";
import { language } from "./text/load.ts";
import { Notices } from "./ui/layout/notices.tsx";
import { MessagePage, MissingPage, ReloadButton } from "./ui/layout/page.tsx";
import { onDemand } from "./ui/on-demand.tsx";

/** A page is fetched while storage loads, and shown when both are there. */
const page: typeof onDemand = (load, words) =>
  onDemand(async () => (await Promise.all([load(), loadStorage()]))[0], words);

type Routed = { [Each in Route as Each["page"]]: Each & { isBehind: boolean } };

const home = page(async () => (await import("./pages/home/home-page.tsx")).HomePage, "home");
const review = page(async () => (await import("./pages/review/review-page.tsx")).ReviewPage);

/** A page's props are its route. */
const PAGES: { [Name in keyof Routed]: FunctionComponent<Routed[Name]> } = {
  home,
  review,
  table: page(async () => (await import("./pages/table/arrival/online-page.tsx")).OnlinePage, "table"),
  play: page(async () => {
    // A game on the device outlasts the network, and so should the ways to its replay and home.
    const [own] = await Promise.all([import("./pages/table/arrival/local-page.tsx"), review.preload(), home.preload()]);
    return own.LocalPage;
  }),
  daily: page(async () => (await import("./pages/daily/daily-page.tsx")).DailyPage),
  challenge: page(async () => (await import("./pages/challenge/challenge-page.tsx")).ChallengePage),
  tv: page(async () => (await import("./pages/tv/tv-page.tsx")).TvPage),
  pickTable: page(async () => (await import("./pages/tv/pick-table-page.tsx")).PickTablePage),
  rules: page(async () => (await import("./pages/rules/rules-page.tsx")).RulesPage),
  new: page(async () => (await import("./pages/new-table/new-table-page.tsx")).NewTablePage),
  yourGames: page(async () => (await import("./pages/your-games/your-games-page.tsx")).YourGamesPage),
  // Every other page waits for its words by being fetched on demand.
  missing: () => language.value && <MissingPage />,
};

function Page<Name extends keyof Routed>(route: Routed[Name] & { page: Name }) {
  const [error] = useErrorBoundary((caught) => reportError(caught));
  if (error) {
    return (
      <MessagePage title={text.common.product} message={text.common.broken}>
        <ReloadButton />
      </MessagePage>
    );
  }
  return h<Routed[Name]>(PAGES[route.page], route);
}

export function App() {
  const route = routeOf(address.value.path);
  const routes = tableBehind.value ? [routeOf(tableBehind.value), route] : [route];
  return (
    <>
      {routes.map((each) => (
        <Page key={JSON.stringify(each)} {...each} isBehind={each !== route} />
      ))}
      <Notices />
    </>
  );
}

import { useErrorBoundary } from "preact/hooks";
import { HomePage } from "./pages/home/home-page.tsx";
import { ReplayPage } from "./pages/replay/replay-page.tsx";
import { RulesPage } from "./pages/rules/rules-page.tsx";
import { TablePage } from "./pages/table/table-page.tsx";
import { TvPage } from "./pages/tv/tv-page.tsx";
import { path } from "./router.ts";
import { type Route, routeOf } from "./routes.ts";
import { common } from "./text/common.ts";
import { Button } from "./ui/button.tsx";
import { Notices } from "./ui/notices.tsx";
import { MessagePage } from "./ui/page.tsx";

function Page({ route }: { route: Route }) {
  const [error] = useErrorBoundary((caught) => reportError(caught));
  if (error) {
    return (
      <MessagePage title={common.product} message={common.broken}>
        <Button look="primary" onPress={() => location.reload()}>
          {common.reload}
        </Button>
      </MessagePage>
    );
  }
  switch (route.page) {
    case "home":
      return <HomePage />;
    case "table":
      return <TablePage code={route.code} />;
    case "tv":
      return <TvPage code={route.code} />;
    case "replay":
      return <ReplayPage id={route.id} />;
    case "rules":
      return <RulesPage game={route.game} />;
    case "missing":
      return <MessagePage title={common.product} message={common.missingPage} />;
  }
}

export const App = () => (
  <>
    <Page key={path.value} route={routeOf(path.value)} />
    <Notices />
  </>
);

import type { ComponentChildren } from "preact";
import { pathOf } from "../../site/paths.ts";
import { text } from "../../text/index.ts";
import { Button } from "../controls/button.tsx";
import { Icon } from "../controls/icon.tsx";
import { DiceRow } from "../dice/dice.tsx";

interface MessagePageProps {
  title: string;
  message?: string;
  children?: ComponentChildren;
}

/** A page with one thing to say or ask. */
export const MessagePage = ({ title, message, children }: MessagePageProps) => (
  <main class="page centred">
    <div class="row centred" aria-hidden="true" style={{ "--die": "3rem" }}>
      <DiceRow dice={[5, 3]} />
    </div>
    <h1>{title}</h1>
    <p role="status">{message}</p>
    {children}
    <a class="button quiet" href={pathOf({ page: "home" })}>
      {text.common.home}
    </a>
  </main>
);

export const LoadingPage = () => (
  <main class="page centred">
    <h1 class="soft">{text.common.loading}</h1>
  </main>
);

export const MissingPage = () => <MessagePage title={text.common.product} message={text.common.missingPage} />;

export const ReloadButton = () => (
  <Button look="primary" onPress={() => location.reload()}>
    {text.common.reload}
  </Button>
);

/** A browser never fetches a failed script again, and after a new release it is gone: only a reload helps. */
export const NotLoadedPage = () => (
  <MessagePage title={text.common.product} message={text.common.notLoaded}>
    <ReloadButton />
  </MessagePage>
);

export const HomeLink = () => (
  <a class="icon-button" href={pathOf({ page: "home" })} aria-label={text.common.home}>
    <Icon name="home" />
  </a>
);

export const PageHeader = ({ title }: { title: string }) => (
  <header class="page-header row">
    <HomeLink />
    <h1>{title}</h1>
  </header>
);

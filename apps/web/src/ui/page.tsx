import type { ComponentChildren } from "preact";
import { common } from "../text/common.ts";
import { DiceRow } from "./dice.tsx";
import { Icon } from "./icon.tsx";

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
    <a class="button quiet" href="/">
      {common.home}
    </a>
  </main>
);

export const PageHeader = ({ title }: { title: string }) => (
  <header class="page-header row">
    <a class="icon-button" href="/" aria-label={common.home}>
      <Icon name="home" />
    </a>
    <h1>{title}</h1>
  </header>
);

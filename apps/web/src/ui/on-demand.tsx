import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { text } from "../text/index.ts";
import { LoadingPage, MessagePage, ReloadButton } from "./page.tsx";

/** A page whose script is fetched when it is first shown. With `isBehind`, nothing stands in for it meanwhile. */
export function onDemand<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  const loaded = signal<FunctionComponent<Props> | "failed" | null>(null);
  let loading: Promise<void> | undefined;

  function preload(): Promise<void> {
    loading ??= load()
      .catch(() => "failed" as const)
      .then((result) => {
        loaded.value = result;
      });
    return loading;
  }

  function Page(props: Props & { isBehind?: boolean }) {
    const Loaded = loaded.value;
    void preload();
    if (typeof Loaded === "function") return <Loaded {...props} />;
    if (props.isBehind) return null;
    if (!Loaded) return <LoadingPage />;
    // A browser never fetches a failed script again, and after a new release it is gone: only a reload helps.
    return (
      <MessagePage title={text.common.product} message={text.common.notLoaded}>
        <ReloadButton />
      </MessagePage>
    );
  }

  return Object.assign(Page, { preload });
}

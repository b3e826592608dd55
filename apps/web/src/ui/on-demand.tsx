import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { text } from "../text/index.ts";
import { language, loadWords, type Vocabulary } from "../text/load.ts";
import { LoadingPage, NotLoadedPage } from "./layout/page.tsx";

interface Placing {
  /** A page behind another: nothing stands in for it. */
  isBehind?: boolean;
  /** Not a whole page: nothing stands in for it meanwhile, and only a line if it fails. */
  isPart?: boolean;
}

/** Something whose script and words are fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  words: Vocabulary = "all",
) {
  const loaded = signal<FunctionComponent<Props> | "failed" | null>(null);
  let loading: Promise<void> | undefined;

  function preload(): Promise<void> {
    loading ??= Promise.all([load(), loadWords(words)])
      .then(([component]) => component)
      .catch(() => "failed" as const)
      .then((result) => {
        loaded.value = result;
      });
    return loading;
  }

  function Page(props: Props & Placing) {
    const Loaded = loaded.value;
    void preload();
    if (typeof Loaded === "function") return <Loaded {...props} />;
    if (props.isBehind || !language.value) return null;
    if (props.isPart) return Loaded && <p class="card fault">{text.common.notLoaded}</p>;
    return Loaded ? <NotLoadedPage /> : <LoadingPage />;
  }

  return Object.assign(Page, { preload });
}

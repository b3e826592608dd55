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

/** What `load` gives, fetched with its words when it is first asked for, and undefined meanwhile. */
export function fetchedOnce<Value>(load: () => Promise<Value>, words: Vocabulary) {
  const loaded = signal<Value | "failed" | undefined>(undefined);
  let loading: Promise<void> | undefined;

  function preload(): Promise<void> {
    loading ??= Promise.all([load(), loadWords(words)])
      .then(([value]) => value)
      .catch(() => "failed" as const)
      .then((result) => {
        loaded.value = result;
      });
    return loading;
  }

  function current(): Value | "failed" | undefined {
    void preload();
    return loaded.value;
  }

  return { preload, current };
}

/** Something whose script and words are fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  words: Vocabulary = "all",
) {
  const { preload, current } = fetchedOnce(load, words);

  function Page(props: Props & Placing) {
    const Loaded = current();
    if (typeof Loaded === "function") return <Loaded {...props} />;
    if (props.isBehind || !language.value) return null;
    if (props.isPart) return Loaded && <p class="card fault">{text.common.notLoaded}</p>;
    return Loaded ? <NotLoadedPage /> : <LoadingPage />;
  }

  return Object.assign(Page, { preload });
}

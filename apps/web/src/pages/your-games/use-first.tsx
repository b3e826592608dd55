import { useState } from "preact/hooks";
import { text } from "../../text/index.ts";
import { OfferedButton } from "../../ui/controls/button.tsx";

const GROWTH = 4;

/** The first of a long list, and a button for more while there are more. */
export function useFirst<Item>(items: readonly Item[], atFirst: number) {
  const [count, setCount] = useState(atFirst);
  const more = (
    <OfferedButton look="quiet" onPress={items.length > count && (() => setCount(count * GROWTH))}>
      {text.review.showMore}
    </OfferedButton>
  );
  return [items.slice(0, count), more] as const;
}

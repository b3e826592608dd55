import { dequal } from "dequal/lite";
import { Component, type ComponentType } from "preact";
import { useCallback, useRef } from "preact/hooks";

/**
 * A component that is drawn again only when its props differ in value, or else those facts of them that it shows.
 * They must be plain data, so no `children`.
 */
export function memo<Props extends object>(
  Drawn: ComponentType<Props>,
  factsOf: (props: Props) => unknown = (props) => props,
): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return !dequal(factsOf(this.props), factsOf(next));
    }

    override render(props: Props) {
      return <Drawn {...props} />;
    }
  };
}

/** A handler for a `memo`: always the same function, which does what the latest render said. */
export function useHandler<Given>(handle: (given: Given) => void): (given: Given) => void {
  const latest = useRef(handle);
  latest.current = handle;
  return useCallback((given) => latest.current(given), []);
}

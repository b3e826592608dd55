import { options } from "preact";

/** An element whose children someone else has changed. */
interface Rewritten {
  /** Its children as the page made them. */
  readonly own: readonly Node[];
  readonly foreign: Set<Node>;
  /** What each replaced text said. */
  readonly blanked: Map<Node, string>;
}

const rewritten = new WeakMap<Node, Rewritten>();

function childrenBefore(parent: Node, records: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of [...records].reverse()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

function restore(parent: Node): void {
  const { foreign = [], blanked = [] } = rewritten.get(parent) ?? {};
  rewritten.delete(parent);
  for (const node of foreign) node.parentNode?.removeChild(node);
  for (const [node, words] of blanked) node.nodeValue = words;
}

/** Puts the page's own nodes back beside their replacements, the texts among them blank, so that updates find them. */
function adopt(parent: Node, records: readonly MutationRecord[]): void {
  const state = rewritten.get(parent) ?? {
    own: childrenBefore(parent, records),
    foreign: new Set(),
    blanked: new Map(),
  };
  rewritten.set(parent, state);
  for (const child of parent.childNodes) if (!state.own.includes(child)) state.foreign.add(child);
  // A copy of a button would not answer, so that kind of rewriting is undone.
  const lostElement = state.own.some((node) => node instanceof Element && !parent.contains(node));
  const gotTextBack = records.some(({ addedNodes }) => [...addedNodes].some((node) => state.blanked.has(node)));
  let next: Node | null = null;
  for (const node of [...state.own].reverse()) {
    if (node.parentNode !== parent) {
      if (node instanceof Text && !state.blanked.has(node)) state.blanked.set(node, node.data);
      if (node instanceof Text) node.data = "";
      parent.insertBefore(node, next);
    }
    next = node;
  }
  if (lostElement || gotTextBack) restore(parent);
}

/**
 * A browser's translation swaps texts for nodes of its own, and later updates would go to the ones it took out. Here a
 * replacement stays until the page changes something beside it, and then gives way, to be translated anew. The page
 * may add or remove nodes only by rendering.
 */
export function surviveRewriting(root: Element): void {
  const observer = new MutationObserver(followOthers);

  function followOthers(records: readonly MutationRecord[]): void {
    const changes = records.filter(({ type }) => type === "childList");
    for (const parent of new Set(changes.map(({ target }) => target))) {
      adopt(
        parent,
        changes.filter(({ target }) => target === parent),
      );
    }
    observer.takeRecords();
  }

  function followOwn(records: readonly MutationRecord[]): void {
    const parentOf = ({ target }: MutationRecord) => (target instanceof Text ? target.parentNode : target) ?? target;
    for (const record of records) rewritten.get(parentOf(record))?.blanked.delete(record.target);
    for (const record of records) restore(parentOf(record));
    observer.takeRecords();
  }

  observer.observe(root, { childList: true, characterData: true, subtree: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      followOthers(observer.takeRecords());
      render();
      followOwn(observer.takeRecords());
    });
}

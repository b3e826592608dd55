import { useState } from "preact/hooks";

export type Picked = readonly number[];

/** An unconfirmed pick, which lapses when `occasion` changes. */
export function usePick(occasion: string, share: (marks: Picked) => void): [Picked, (marks: Picked) => void] {
  const [pick, setPick] = useState({ occasion, marks: [] as Picked });
  return [
    pick.occasion === occasion ? pick.marks : [],
    (marks) => {
      setPick({ occasion, marks });
      share(marks);
    },
  ];
}

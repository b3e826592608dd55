import { useState } from "preact/hooks";

export type Marks = readonly number[];

/** An unconfirmed pick, which lapses when `occasion` changes. */
export function usePick(occasion: string, share: (marks: Marks) => void): [Marks, (marks: Marks) => void] {
  const [pick, setPick] = useState({ occasion, marks: [] as Marks });
  return [
    pick.occasion === occasion ? pick.marks : [],
    (marks) => {
      setPick({ occasion, marks });
      share(marks);
    },
  ];
}

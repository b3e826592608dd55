import { briefly, type NamedSide } from "../sides.ts";

/** Around a real table, a team goes by its players. */
export const fullNameOf = ({ members }: NamedSide): string => members.map(({ name }) => name).join(" & ");

export const shortNameOf = (side: NamedSide): string => fullNameOf({ ...side, members: side.members.map(briefly) });

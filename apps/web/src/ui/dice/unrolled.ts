/** The face of a die that has yet to be rolled. */
export const UNROLLED = 0;

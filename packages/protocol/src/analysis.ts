/** `GET /api/odds?game=<id>&rules=<JSON>`: a rule set under best play, in figures that each game names itself. */
export type OddsAnswer = Readonly<Record<string, number | readonly number[]>>;

/** What the dice and the choices did to one seat, or in one move. */
export interface Reckoning {
  /** What the rolls did to the expected result. Good luck is positive, whether high or low scores win. */
  luck: number;
  /** What the choices gave away against the best ones; never negative. */
  lost: number;
}

/** A move that both chooses and rolls has both figures. */
export interface ReviewedMove extends Reckoning {
  /** Where the move gave something away: the game's key of the best intent in the position before it. */
  best?: string;
  /** The choice was one to play for the win rather than for points, so it stays out of `lost`. */
  forTheWin?: true;
}

/** `GET /api/games/:id/review`, and `POST /api/review` with a record as the body. */
export interface ReviewAnswer {
  /** What `luck`, `lost` and `race` count. A game against the clock is reviewed in throws. */
  unit: "points" | "throws";
  /** Each seat's own moves, summed; partners are reckoned apart. */
  seats: Reckoning[];
  /** One for each move of the record. */
  moves: ReviewedMove[];
  race: {
    /** `scores`: the totals so far. `forecast`: the total that each seat is heading for under best play. */
    kind: "scores" | "forecast";
    lowerIsBetter: boolean;
    /** `totals[n][seat]` holds after `n` moves, so there is one more row than there are moves. */
    totals: number[][];
  };
}

/** Status 202 from any of these routes: a large solve is under way, so ask again in a second. A full queue is a 503. */
export interface PendingAnswer {
  pending: true;
}

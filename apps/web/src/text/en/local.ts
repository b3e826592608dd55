export const local = {
  setUpHow: "Changing the players or the rules ends this game.",
  setUpSure: "End it and set up",
  inOtherTab: "This game goes on in another tab.",
  playHere: "Play here",
  notKept: "This browser will not store the game, so it ends when you close the page.",
};

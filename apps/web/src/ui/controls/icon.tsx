export const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  plus: "M12 5v14M5 12h14",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  close: "M6 6l12 12M18 6L6 18",
  help: "M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.3c-.9.6-1.3 1-1.3 2M12 17v.1",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  globe: "M12 2.5a9.5 9.5 0 1 0 .01 0M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19",
  check: "M5 13l5 5 9-11",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
  sun: "M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 19l-1.5-1.5M5 19l1.5-1.5M19 5l-1.5 1.5",
  moon: "M10 3a9 9 0 1 0 11 11A8 8 0 0 1 10 3",
  first: "M6 5v14M18 5l-8 7 8 7",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

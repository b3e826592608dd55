const PATHS = {
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
};

/** Apart from the other icons, which every first visit loads. */
export const PadIcon = ({ name, label }: { name: keyof typeof PATHS; label?: string }) => (
  <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
    <path d={PATHS[name]} />
  </svg>
);

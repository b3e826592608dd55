import type { ComponentChildren } from "preact";
import "./file-button.css";

interface FileButtonProps {
  look: string;
  onChosen(field: HTMLInputElement): void;
  children: ComponentChildren;
}

/** Opens the browser's chooser for a JSON file. */
export const FileButton = ({ look, onChosen, children }: FileButtonProps) => (
  <label class={`button file-button ${look}`}>
    {children}
    <input type="file" accept=".json,application/json" onChange={({ currentTarget }) => onChosen(currentTarget)} />
  </label>
);

import { REACTIONS } from "@dice-night/protocol";
import { preferences } from "../../../storage/preferences.ts";
import type { Visit } from "../visit.ts";
import "./reaction-buttons.css";

export const ReactionButtons = ({ visit, onSent }: { visit: Visit; onSent?(): void }) =>
  preferences.value.chat &&
  visit.online &&
  visit.may("react") && (
    <div class="reaction-buttons row spread">
      {REACTIONS.map((emoji) => (
        <button key={emoji} type="button" class="icon-button" onClick={visit.offer("react", { emoji }, onSent)}>
          {emoji}
        </button>
      ))}
    </div>
  );

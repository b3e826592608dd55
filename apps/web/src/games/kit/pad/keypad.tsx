import { Button } from "../../../ui/controls/button.tsx";

const MAX_LENGTH = 5;

interface KeypadProps {
  typed: string;
  /** Up to two keys beside the digits. */
  extras?: readonly string[];
  onType(typed: string): void;
}

export function Keypad({ typed, extras = [], onType }: KeypadProps) {
  const [first, second] = extras;
  const keys =
    extras.length > 0 ? ["1", "2", "3", first, "4", "5", "6", second, "7", "8", "9", "0"] : [..."1234567890"];

  function press(key: string) {
    const longer = (typed + key).replace(/^0+(?=\d)/, "");
    const marks = longer.replace(/\d/g, "");
    if (longer.length <= MAX_LENGTH && marks.length <= 1) onType(longer);
  }

  return (
    <div class={extras.length > 0 ? "keypad with-extras" : "keypad"}>
      {keys.map((key, at) =>
        key ? (
          <Button
            key={key}
            look={extras.includes(key) ? "extra" : "even"}
            keys={key.length === 1 ? key : undefined}
            onPress={() => press(key)}
          >
            {key}
          </Button>
        ) : (
          <span key={`gap ${at}`} />
        ),
      )}
    </div>
  );
}

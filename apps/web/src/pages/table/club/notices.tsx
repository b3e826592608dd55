import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { obstacleToNotices, prepareSubscribing } from "../../../channel/push.ts";
import { settingByTable } from "../../../storage/by-table.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Switch } from "../../../ui/controls/fields.tsx";
import { toast } from "../../../ui/layout/notices.tsx";
import { Sheet } from "../../../ui/layout/sheet.tsx";
import type { Visit } from "../visit.ts";

/** Once a browser may show notices, they are on at every table where they have not been turned off. */
const wishes = settingByTable("notices");

const subscribing = signal<Awaited<ReturnType<typeof prepareSubscribing>> | undefined>(undefined);

/** The tables that have had this browser's subscription since the page was opened. */
const subscribedAt = signal<readonly string[]>([]);

const isWanted = (code: string): boolean =>
  !obstacleToNotices() && Notification.permission === "granted" && wishes.current.value[code] !== false;

async function setNotices({ table, online }: Visit, on: boolean): Promise<boolean> {
  const code = online?.code ?? "";
  const subscription = on
    ? await subscribing
        .peek()?.()
        .catch(() => undefined)
    : null;
  if (subscription === undefined || (await table.send("notify", { subscription })) !== "done") return false;
  wishes.set(code, on);
  subscribedAt.value = [...subscribedAt.peek().filter((each) => each !== code), ...(on ? [code] : [])];
  return true;
}

/** Keeps the table up with this browser's subscription, and with whether its page is in sight. */
export function useNotices(visit: Visit, code: string): void {
  const { table, place } = visit;
  useEffect(() => {
    if (obstacleToNotices() || subscribing.peek()) return;
    prepareSubscribing().then(
      (subscribe) => {
        subscribing.value = subscribe;
      },
      () => {},
    );
  }, [table.channel.online.value]);
  useEffect(() => void (subscribing.value && isWanted(code) && setNotices(visit, true)), [subscribing.value, code]);

  // Each new connection brings its place anew.
  useEffect(() => {
    const tell = () => table.channel.send("look", { on: !document.hidden });
    if (document.hidden) tell();
    document.addEventListener("visibilitychange", tell);
    return () => document.removeEventListener("visibilitychange", tell);
  }, [place]);
}

function useChoice(visit: Visit) {
  const [isExplaining, setExplaining] = useState(false);
  const code = visit.online?.code ?? "";
  const obstacle = obstacleToNotices();
  const words = text.notices;

  async function choose(on: boolean) {
    if (obstacle) return setExplaining(true);
    if (await setNotices(visit, on)) toast(on ? words.on : words.off);
    else toast(obstacleToNotices() === "denied" ? words.denied : words.failed);
  }

  const explanation = isExplaining && obstacle && (
    <Sheet title={words.title} onClose={() => setExplaining(false)}>
      <p>{words[obstacle]}</p>
      {obstacle === "needsInstall" ? (
        <ol class="bullets">
          {words.installSteps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      ) : (
        <p class="soft">{words.without}</p>
      )}
    </Sheet>
  );
  const isAnswered = wishes.current.value[code] === false || isWanted(code);
  return { isOn: subscribedAt.value.includes(code), isAnswered, obstacle, choose, explanation };
}

/** The browser asks for permission only at a tap on this. It is not offered where nothing can be done about it. */
export function NoticesOffer({ visit, label, look }: { visit: Visit; label: string; look?: string }) {
  const { isAnswered, obstacle, choose, explanation } = useChoice(visit);
  if (isAnswered || (obstacle && obstacle !== "needsInstall")) return null;
  return (
    <>
      <Button look={look} onPress={Boolean(obstacle || subscribing.value) && (() => choose(true))}>
        {label}
      </Button>
      {explanation}
    </>
  );
}

export function NoticesSwitch({ visit }: { visit: Visit }) {
  const { isOn, choose, explanation } = useChoice(visit);
  return (
    <>
      <Switch label={text.notices.title} detail={text.notices.detail} on={isOn} onChange={choose} />
      {explanation}
    </>
  );
}

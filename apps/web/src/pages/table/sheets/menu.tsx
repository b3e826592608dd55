import { navigate } from "../../../app/router.ts";
import { Bests } from "../../../games/kit/bests.tsx";
import { pathOf } from "../../../site/paths.ts";
import { bestsUnder } from "../../../storage/bests.ts";
import { forgetTable } from "../../../storage/open-tables.ts";
import { text } from "../../../text/index.ts";
import { Button, ButtonLink, OfferedButton, SureButton } from "../../../ui/controls/button.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { LanguageButton } from "../../language-choice.tsx";
import { KeepButton } from "../club/keep.tsx";
import { NoticesSwitch } from "../club/notices.tsx";
import { TableSettings } from "../lobby/table-settings.tsx";
import { isLasting, openTab, type Visit } from "../visit.ts";
import { DeviceSwitches } from "./switches.tsx";

function Leave({ visit: { table, view, online, may } }: { visit: Visit }) {
  if (table.outbox.pending("leave").length > 0) return <Button>{text.menu.leaving}</Button>;
  if (!online || !may("leave")) return null;
  const { code } = online;
  async function leave() {
    // After an outage the first try may have arrived, and the second finds no seat.
    if (!["done", "notSeated"].includes(await table.send("leave", {}))) return;
    table.channel.close();
    if (view.phase !== "playing" && !view.tableName) forgetTable(code);
    navigate(pathOf({ page: "home" }));
  }
  return <SureButton label={text.menu.leave} sure={text.menu.leaveSure} onPress={leave} />;
}

/** Who is who at a table on the server, and what becomes of it. */
function ThisTable({ visit }: { visit: Visit }) {
  const { view, place, online, may, open, close } = visit;
  if (!online || !may("roster") || place.watchOnly) return null;
  const showSeason = () => {
    openTab(visit, "season");
    close();
  };
  return (
    <Fold title={text.club.thisTable} summary={text.club.thisTableDetail}>
      {isLasting(visit) && <NoticesSwitch visit={visit} />}
      <OfferedButton onPress={Boolean(view.tableName && place.invite) && showSeason}>
        {text.club.seasonAndGames}
      </OfferedButton>
      {view.tableName ? (
        <OfferedButton onPress={may("keep") && (() => open("keep"))}>{text.club.rename}</OfferedButton>
      ) : (
        <KeepButton visit={visit} />
      )}
      <Button onPress={() => open("lend")}>{text.identity.lend}</Button>
      <OfferedButton onPress={may("merge") && (() => open("merge"))}>{text.identity.mergeTitle}</OfferedButton>
      <OfferedButton onPress={may("forget") && (() => open("forget"))}>{text.noTrace.forget}</OfferedButton>
      <OfferedButton onPress={view.creatorPerson === place.person && (() => open("delete"))}>
        {text.noTrace.delete}
      </OfferedButton>
    </Fold>
  );
}

export function Menu({ visit }: { visit: Visit }) {
  const { view, info, rules, online, open, close, offer } = visit;
  const abandon = offer("abandon", {}, close);
  return (
    <>
      <div class="menu-buttons">
        <Button onPress={() => open("players")}>{text.lobby.players}</Button>
        <OfferedButton onPress={offer("pause", { paused: !view.paused }, close)}>
          {view.paused ? text.play.resume : text.play.pause}
        </OfferedButton>
        <OfferedButton onPress={online && offer("transfer", {})}>{text.invite.transferTitle}</OfferedButton>
        <ButtonLink to={{ page: "home" }}>{text.common.home}</ButtonLink>
        <LanguageButton onPress={() => open("language")} />
      </div>
      <DeviceSwitches />
      <TableSettings visit={visit} />
      <ThisTable visit={visit} />
      <Bests bests={bestsUnder(info.game, rules)} />
      {abandon && <SureButton label={text.menu.abandon} sure={text.menu.abandonSure} onPress={abandon} />}
      <Leave visit={visit} />
    </>
  );
}

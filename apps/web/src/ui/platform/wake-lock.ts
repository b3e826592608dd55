import { useEffect } from "preact/hooks";

const FRAME_EVERY_MS = 5000;

/** Safari grants a lock, and a phone that saves power plays a video, only during one of the first two. */
const OCCASIONS = ["click", "keydown", "visibilitychange"];

export interface Vigil {
  /** Takes the lock where it is not held. */
  renew(): void;
  end(): void;
}

function byLock(wakeLock: WakeLock): Vigil {
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  const lose = (): undefined => {
    held = undefined;
  };
  return {
    renew() {
      held ??= wakeLock.request("screen").then((lock) => Object.assign(lock, { onrelease: lose }), lose);
    },
    end: () => void held?.then((lock) => lock?.release()),
  };
}

/** Plain http has no wake lock, but most browsers keep the screen on for a live video that fills it, even behind the page. */
function byLiveVideo(): Vigil | undefined {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const context = canvas.getContext("2d");
  if (!context || !canvas.captureStream) return undefined;
  const video = Object.assign(document.createElement("video"), { className: "vigil", muted: true, playsInline: true });
  const draw = () => context.fillRect(0, 0, canvas.width, canvas.height);
  const timer = setInterval(draw, FRAME_EVERY_MS);
  video.srcObject = canvas.captureStream();
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  return {
    renew() {
      if (!video.paused) return;
      draw();
      video.play().catch(() => {});
    },
    end() {
      clearInterval(timer);
      video.remove();
    },
  };
}

async function vigilFor({ wakeLock, vendor }: Navigator): Promise<Vigil | undefined> {
  // Only on an iPhone or iPad, whose installed apps were granted a lock that did nothing until iOS 18.4.
  const isInstalledOnIos = "standalone" in navigator && navigator.standalone === true;
  if (wakeLock && !isInstalledOnIos) return byLock(wakeLock);
  return vendor.startsWith("Apple") ? (await import("./silent-film.ts")).bySilentFilm() : byLiveVideo();
}

/** Keeps the screen on. */
export function useWakeLock(): void {
  useEffect(() => {
    let vigil: Vigil | undefined;
    const renew = () => document.hidden || vigil?.renew();
    const begun = vigilFor(navigator).then(
      (found) => {
        vigil = found;
        renew();
      },
      // Without a network, the screen sleeps as it does for any page.
      () => {},
    );
    for (const occasion of OCCASIONS) document.addEventListener(occasion, renew);
    return () => {
      for (const occasion of OCCASIONS) document.removeEventListener(occasion, renew);
      void begun.then(() => vigil?.end());
    };
  }, []);
}

import { useEffect } from "preact/hooks";

const FRAME_EVERY_MS = 5000;

/** Safari grants a lock, and a phone that saves power plays a video, only during one of the first two. */
const OCCASIONS = ["click", "keydown", "visibilitychange"];

interface Vigil {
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

/** Plain http has no wake lock, but browsers keep the screen on for a live video that fills it, even behind the page. */
function byVideo(): Vigil | undefined {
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

/** Keeps the screen on. */
export function useWakeLock(): void {
  useEffect(() => {
    const vigil = navigator.wakeLock ? byLock(navigator.wakeLock) : byVideo();
    const renew = () => document.hidden || vigil?.renew();
    renew();
    for (const occasion of OCCASIONS) document.addEventListener(occasion, renew);
    return () => {
      for (const occasion of OCCASIONS) document.removeEventListener(occasion, renew);
      vigil?.end();
    };
  }, []);
}

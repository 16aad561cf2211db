// Loads Google's Ad Placement API in a frame, runs each break that the game asks for, and tells it what came of it.

const offer = /** @type {HTMLButtonElement} */ (document.querySelector("button"));
/** @type {(request: object) => unknown} */
const askGoogle = (request) => (window.adsbygoogle ??= []).push(request);
/** @type {"loading" | "ready" | "blocked"} */
let state = "loading";
/** @type {object | undefined} The break that the game is waiting for. Google may still answer an earlier one. */
let current;

/** @param {"ready" | "waiting" | "showing" | "earned" | "skipped" | "none"} status */
function tell(status) {
  parent.postMessage(`ad:${status}`, location.origin);
}

/**
 * Google wants a rewarded ad to start from a gesture.
 * @param {() => void} show
 */
function offerReward(show) {
  tell("showing");
  offer.hidden = false;
  offer.focus();
  offer.onclick = () => {
    offer.hidden = true;
    tell("waiting");
    show();
  };
}

/** @param {boolean} isRewarded */
function runBreak(isRewarded) {
  const own = (current = {});
  /** @type {(status: Parameters<typeof tell>[0]) => () => void} */
  const telling = (status) => () => void (current === own && tell(status));
  const rewarded = {
    type: "reward",
    name: "hint",
    beforeReward: offerReward,
    adViewed: telling("earned"),
    adDismissed: telling("skipped"),
  };
  const interstitial = { type: "next", name: "home", afterAd: telling("earned") };
  askGoogle({
    ...(isRewarded ? rewarded : interstitial),
    beforeAd: telling("showing"),
    // It comes last in every case, so it matters only when no ad was shown.
    adBreakDone: telling("none"),
  });
}

addEventListener("message", ({ source, data }) => {
  if (source !== parent) return;
  const [, request, isRewarded, hasSound] = String(data).split(":");
  current = undefined;
  offer.hidden = true;
  if (request === "break" && state === "blocked") tell("none");
  if (request === "break" && state === "ready") {
    askGoogle({ sound: hasSound === "true" ? "on" : "off" });
    runBreak(isRewarded === "true");
  }
});

/** @param {"ready" | "blocked"} reached */
function announce(reached) {
  state = reached;
  tell("ready");
}

const publisher = document.currentScript?.dataset.publisher ?? "";
const script = document.createElement("script");
script.src = `https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js?client=${publisher}`;
script.crossOrigin = "anonymous";
script.onerror = () => announce("blocked");
document.head.append(script);
askGoogle({ preloadAdBreaks: "on", onReady: () => announce("ready") });

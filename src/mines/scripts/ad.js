// Runs one break of Google's Ad Placement API in a frame, and tells the game what came of it.

const query = new URLSearchParams(location.search);
const offer = /** @type {HTMLButtonElement} */ (document.querySelector("button"));
const queue = (window.adsbygoogle ??= []);

/** @param {"waiting" | "showing" | "earned" | "skipped" | "none"} status */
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

function askForBreak() {
  const rewarded = {
    type: "reward",
    name: "hint",
    beforeReward: offerReward,
    adViewed: () => tell("earned"),
    adDismissed: () => tell("skipped"),
  };
  const interstitial = { type: "next", name: "home", afterAd: () => tell("earned") };
  queue.push({
    ...(query.get("rewarded") === "true" ? rewarded : interstitial),
    beforeAd: () => tell("showing"),
    // It comes last in every case, so it matters only when no ad was shown.
    adBreakDone: () => tell("none"),
  });
}

const publisher = document.currentScript?.dataset.publisher ?? "";
const script = document.createElement("script");
script.src = `https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js?client=${publisher}`;
script.crossOrigin = "anonymous";
script.onerror = () => tell("none");
document.head.append(script);
queue.push({ preloadAdBreaks: "on", sound: query.get("sound") === "true" ? "on" : "off", onReady: askForBreak });

// The page as a Telegram Mini App. Outside Telegram, nothing of theirs is fetched.

/**
 * @typedef {object} WebApp
 * @property {() => void} ready
 * @property {() => void} expand
 * @property {() => void} [disableVerticalSwipes]
 * @property {{impactOccurred(style: string): void, notificationOccurred(type: string): void}} HapticFeedback
 */

/** Telegram's signed word on who this is, or null anywhere else. */
export const initData = new URLSearchParams(location.hash.replace(/^#([^?=]*\?)?/, "")).get("tgWebAppData");

/** @type {WebApp | undefined} */
export let webApp;

/** The page doesn't wait for the script, and plays without it. */
export function loadTelegram() {
  const script = Object.assign(document.createElement("script"), {
    src: "https://telegram.org/js/telegram-web-app.js",
  });
  script.onload = () => {
    webApp = /** @type {{Telegram?: {WebApp: WebApp}}} */ (window).Telegram?.WebApp;
    webApp?.ready();
    webApp?.expand();
    webApp?.disableVerticalSwipes?.();
  };
  document.head.append(script);
}

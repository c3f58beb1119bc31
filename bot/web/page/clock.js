// The server's time, whatever this device's clock says.

let ahead = 0;

/** @param {number} serverNow */
export function setClock(serverNow) {
  ahead = serverNow - Date.now() / 1000;
}

/** @param {number} moment */
export const secondsUntil = (moment) => Math.max(0, moment - ahead - Date.now() / 1000);

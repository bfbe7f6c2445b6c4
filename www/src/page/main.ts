import { isBrowserSupported } from "../browser-support.js";

// In any other browser, old-browser.js has replaced the page with a message.
if (isBrowserSupported()) await import("./start.js");

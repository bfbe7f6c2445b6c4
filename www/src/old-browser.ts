/** A classic script in old syntax, since a browser that is too old may not even parse the others. */
import { isBrowserSupported, TOO_OLD } from "./browser-support.js";

if (!isBrowserSupported()) {
  const message = document.createElement("p");
  message.textContent = TOO_OLD;
  message.style.margin = "24px";
  const body = document.createElement("body");
  body.style.display = "block";
  body.appendChild(message);
  document.body = body;
}

/** Puts each thing that the table says on the page. */

import { join } from "./client.js";
import { part, redraw } from "./dom.js";
import { watching } from "./link.js";
import { arrival, company } from "./parts/arrival.js";
import { warn } from "./parts/banner.js";
import { showComposer } from "./parts/composer.js";
import { save } from "./parts/downloads.js";
import { showMasthead } from "./parts/masthead.js";
import { closePanel, showPanel } from "./parts/panel.js";
import { showQuestion } from "./parts/question.js";
import { markPlace, readFrom } from "./parts/reading.js";
import { restoreTheme } from "./parts/settings.js";
import { sheets } from "./parts/sheets.js";
import { showStory } from "./parts/story.js";
import { showProgress } from "./splash.js";

let interrupted = false;

/** @param {import("./protocol.js").View} view */
function showView(view) {
  const own = !!view.ack || part("book").hidden === true;
  const findPlace = markPlace(own);
  part("splash").hidden = true;
  part("book").hidden = false;
  if (view.ack || interrupted) warn(view.refusal ?? "");
  interrupted = false;

  const told = showStory(view);
  const newcomer = arrival(view);
  redraw(part("arrival"), ...newcomer);
  part("question").hidden = newcomer.length > 0 && !(view.you && view.update.situation);
  showQuestion(view);
  showComposer(view);
  showMasthead(view);
  showPanel(view);
  redraw(part("at-hand"), ...sheets(view), ...(newcomer.length ? [] : company(view)));

  if (newcomer.length && own && (view.reset || !told.length)) readFrom(part("arrival"));
  else findPlace(told);
}

/** @param {import("./transport.js").Status} status */
function showStatus(status) {
  if (status.state === "failed") {
    closePanel();
    part("splash").hidden = false;
    part("book").hidden = true;
  }
  interrupted = true;
  if (part("book").hidden) showProgress(status);
  else if (status.state !== "open") warn(status.text ?? "");
}

restoreTheme();
if (watching) {
  document.documentElement.classList.add("watching");
  part("at-hand").before(part("question"));
}
await join({
  view: showView,
  file: save,
  status: showStatus,
  busy: (busy) => part("answers").setAttribute("aria-busy", String(busy)),
});

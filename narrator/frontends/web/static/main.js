/** Puts each thing that the table says on the page. */

import { join } from "./client.js";
import { part, redraw } from "./dom.js";
import { watching } from "./link.js";
import { warn } from "./parts/banner.js";
import { showComposer } from "./parts/composer.js";
import { save } from "./parts/downloads.js";
import { showMasthead } from "./parts/masthead.js";
import { restoreTheme } from "./parts/menu.js";
import { closePanel, showPanel } from "./parts/panel.js";
import { showQuestion } from "./parts/question.js";
import { isCaughtUp, offerToRead, readFrom } from "./parts/reading.js";
import { arrival, company } from "./parts/seats.js";
import { sheets } from "./parts/sheets.js";
import { showStory } from "./parts/story.js";
import { showProgress } from "./splash.js";

let interrupted = false;

/** @param {import("./protocol.js").View} view */
function showView(view) {
  const follows = part("book").hidden || watching || view.ack || isCaughtUp();
  const asked = part("prompt").textContent;
  part("splash").hidden = true;
  part("book").hidden = false;
  document.body.dataset.stage = view.update.stage;
  document.body.dataset.turn = view.turn;
  if (view.ack || interrupted) warn(view.refusal ?? "");
  interrupted = false;

  const start = showStory(view);
  const newcomer = arrival(view);
  redraw(part("arrival"), ...newcomer);
  part("question").hidden = !view.you && !watching;
  showQuestion(view);
  showComposer(view);
  showMasthead(view);
  showPanel(view);
  redraw(part("at-hand"), ...sheets(view), ...(watching ? company(view) : []));

  if (newcomer.length && (view.ack || view.reset)) readFrom(part("arrival"));
  else if (start) (follows ? readFrom : offerToRead)(start);
  else if (view.ack && asked !== part("prompt").textContent) readFrom(part("question"));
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
await join({ view: showView, file: save, status: showStatus });

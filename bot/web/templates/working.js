/* Shows that a check is under way, and keeps a second tap from starting its upload again.
   Every page works without this. */
var page = document.documentElement, sentAt = 0;
addEventListener("pageshow", function () { page.className = "js"; sentAt = 0; });
addEventListener("submit", function (event) {
  if (event.submitter && event.submitter.name == "switch") return;
  if (Date.now() - sentAt < 8000) return event.preventDefault();
  sentAt = Date.now();
  page.className = "js busy";
});

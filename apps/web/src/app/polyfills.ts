// Fetched only by browsers that lack some of these, such as a TV's.
import "core-js/modules/es.array.at.js";
import "core-js/modules/es.array.find-last.js";
import "core-js/modules/es.array.find-last-index.js";
import "core-js/modules/es.object.has-own.js";

window.reportError ??= (error) =>
  void setTimeout(() => {
    throw error;
  });

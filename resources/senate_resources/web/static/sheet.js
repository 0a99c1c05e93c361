// A battle's sheet holds no secret. A phone that has opened the referees' link goes on from it to the controls.
"use strict";

(async () => {
  const link = refereesLink.get();
  if (!link) return;
  const status = await fetch(`${link}battle`).then((reply) => reply.status, () => 0);
  if (status === 403) return refereesLink.set("");
  location.replace(`${link}${location.search}#${encodeURIComponent(page.dataset.code)}`);
})();

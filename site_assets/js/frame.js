// What the menu and the table of contents gain from a script. Both work without it.
(() => {
  /** A heading counts as reached when it is this near the top of the window. */
  const REACHED_PX = 120;

  /** Scroll a list, and not the page, until one of its links shows. @param {Element} list @param {Element} link */
  function reveal(list, link) {
    const [outer, inner] = [list.getBoundingClientRect(), link.getBoundingClientRect()];
    if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
    list.scrollTop += inner.top - outer.top - outer.height / 2;
  }

  /** @param {HTMLElement} menu */
  function tendMenu(menu) {
    const wide = matchMedia("(min-width: 76.25em)");
    const current = menu.querySelector("[aria-current=page]");
    const showCurrent = () => current && reveal(menu.firstElementChild ?? menu, current);
    const close = () => menu.matches(":popover-open") && menu.hidePopover();
    if (wide.matches) requestAnimationFrame(showCurrent);
    if (!menu.hidePopover) return;
    menu.addEventListener("toggle", showCurrent);
    menu.addEventListener(
      "click",
      ({ target }) => target instanceof Element && target.closest("a") && close(),
    );
    // The drawer covers the page, so the focus may not go on behind it.
    document.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && !target.closest(".rb-menu, .rb-header__menu")) close();
    });
    wide.addEventListener("change", close);
  }

  /** Mark the heading that is being read. @param {HTMLElement} margin */
  function followHeadings(margin) {
    const links = [...margin.querySelectorAll("a")];
    /** @param {HTMLAnchorElement} link */
    const isReached = (link) => {
      const heading = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
      return heading?.offsetParent && heading.getBoundingClientRect().top <= REACHED_PX;
    };
    const mark = () => {
      if (!margin.offsetParent) return;
      const [before, now] = [margin.querySelector("[aria-current]"), links.findLast(isReached)];
      if (now === before) return;
      before?.removeAttribute("aria-current");
      now?.setAttribute("aria-current", "location");
      if (now) reveal(margin, now);
    };
    addEventListener("scroll", mark, { passive: true });
  }

  /** Unfold whatever hides the place that the address names. */
  function unfoldTarget() {
    const folded = document.querySelector("details:not([open]):is(:target, :has(:target))");
    if (!folded) return;
    folded.setAttribute("open", "");
    document.querySelector(":target")?.scrollIntoView();
    unfoldTarget();
  }

  // Keys can scroll only what takes the focus, and Safari gives it to no box of its own accord.
  const overflows = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    }
  });
  for (const box of document.querySelectorAll(".rb-scroll:not([tabindex]), pre > code"))
    overflows.observe(box);

  // For browsers whose print sheet cannot reach into a closed <details>.
  addEventListener("beforeprint", () => {
    const folded = document.querySelectorAll("#_content details:not([open])");
    for (const each of folded) each.setAttribute("open", "");
    const refold = () => {
      for (const each of folded) each.removeAttribute("open");
    };
    addEventListener("afterprint", refold, { once: true });
  });
  addEventListener("hashchange", unfoldTarget);
  if (location.hash) unfoldTarget();

  const menu = document.getElementById("_menu");
  if (menu) tendMenu(menu);
  const margin = /** @type {HTMLElement | null} */ (document.querySelector(".rb-margin"));
  if (margin) followHeadings(margin);
})();

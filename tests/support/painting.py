"""Pages stay transparent until a test looks at their pixels.

Layout, taps and animations are the same. But with no GPU, painting is a quarter of a browser test's work.
"""

from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Browser, Locator, Page

# A page's policy lets no <style> in, but has no say over such a sheet.
TRANSPARENT = """
if (window == top) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}
"""


def paint(page):
    """Until its next load."""
    page.evaluate("document.adoptedStyleSheets = []")


@contextmanager
def only_when_looked_at():
    new_context = Browser.new_context

    def transparent_context(browser, **options):
        context = new_context(browser, **options)
        context.add_init_script(TRANSPARENT)
        return context

    def after_painting(look, page_of):
        def painted(*arguments, **options):
            paint(page_of(*arguments))
            return look(*arguments, **options)

        return painted

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Browser, "new_context", transparent_context)
        patch.setattr(Page, "screenshot", after_painting(Page.screenshot, lambda page: page))
        patch.setattr(Locator, "screenshot", after_painting(Locator.screenshot, lambda part: part.page))
        patch.setattr(Axe, "run", after_painting(Axe.run, lambda _, page: page))
        yield

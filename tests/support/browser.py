"""Fixtures for the system's Chromium, driven by Playwright."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import require
from tests.support.server import PATIENCE

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}
INSECURE_HOST = "home.test"
"""A name for loopback that the browser treats as plain http on a home network."""

_UNWANTED = [
    # Each new profile would load the address bar's pages and a spare renderer, which more than triples its cost.
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    # Chromium heeds only the last list, so this replaces Playwright's. These are the ones of its that matter here.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
]
_FLAGS = [
    f"--disable-features={','.join(_UNWANTED)}",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--use-fake-device-for-media-stream",
    "--allow-loopback-in-peer-connection",  # so that a call connects on a machine with no network
]


# The table ignores the second half of a double press, and a test presses faster than any player.
UNHURRIED_PRESSES = """{
  let seconds = 0;
  Object.defineProperty(UIEvent.prototype, "timeStamp", {get: () => 1000 * ++seconds});
}"""


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=require("chromium"), args=[*_FLAGS, *flags])


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = launch(playwright)
    yield chromium
    chromium.close()


@pytest.fixture
def new_page(browser):
    """Opens a page in a profile of its own. The test fails if any page throws or breaks its Content-Security-Policy.

    To the page, presses seem a second apart unless `double_presses` is true.
    """
    contexts, errors = [], []

    def open_page(double_presses=False, **options):
        context = browser.new_context(**{"viewport": PHONE, "reduced_motion": "reduce", "locale": "en-GB"} | options)
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda error: errors.append(error.error.stack or error.error.message))
        context.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        if not double_presses:
            context.add_init_script(UNHURRIED_PRESSES)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, errors

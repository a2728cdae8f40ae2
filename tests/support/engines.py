"""Firefox and WebKit, driven by Selenium. Playwright drives only its own builds of them."""

import contextlib
import os
import subprocess

from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.support.programs import require
from tests.support.server import wait_for


@contextlib.contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("intl.accept_languages", "en-GB")
    # Firefox calls its maker as it starts. This resolves every name to loopback, so nothing leaves the machine.
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    service = webdriver.FirefoxService(require("geckodriver"), env=os.environ | {"HOME": str(folder)})
    with webdriver.Firefox(options, service) as driver:
        yield Window(driver)


@contextlib.contextmanager
def _display():
    """An X display, since WebKitGTK has no headless mode."""
    command = [require("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextlib.contextmanager
def webkit(folder):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = require("MiniBrowser")
    options.add_argument("--automation")
    # WebKitGTK crashes on a machine with no graphics card unless animations and its DMA-BUF renderer are off.
    settings = folder / ".config" / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")
    with _display() as display:
        env = {"PATH": os.environ["PATH"], "HOME": str(folder), "DISPLAY": display, "LANG": "C.UTF-8"}
        env["WEBKIT_DISABLE_DMABUF_RENDERER"] = "1"
        service = webdriver.WebKitGTKService(require("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield Window(driver)


class Window:
    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def find(self, selector):
        """Waits for the first match."""
        return wait_for(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector), selector)[0]

    def texts(self, selector):
        return self.evaluate("(css) => [...document.querySelectorAll(css)].map((each) => each.textContent)", selector)

    def resize(self, width, height):
        """Sets the size of the page. Neither browser's window goes under about 500 px wide."""
        frame = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])
        wait_for(lambda: self.evaluate("() => [innerWidth, innerHeight]") == [width, height], "the new size", 20)

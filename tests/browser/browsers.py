"""Three browser engines behind one small interface."""

import contextlib
import os
import shutil
import subprocess
from html import escape

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from support import require

KEYS = {"←": Keys.LEFT, "→": Keys.RIGHT, "↑": Keys.UP, "↓": Keys.DOWN, "End": Keys.END, "Tab": Keys.TAB}
os.environ["SE_OFFLINE"] = "true"


def tool(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    require(path, f"{names[0]} is not on PATH")
    return path


@contextlib.contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = tool("chromium", "chromium-browser", "google-chrome")
    flags = "headless disable-gpu disable-quic disable-background-networking disable-component-update"
    for flag in flags.split() + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(tool("chromedriver"))) as driver:
        yield driver


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = tool("firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(tool("geckodriver"))) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    """It has no headless mode, so it gets a display of its own."""
    executable = tool("WebKitWebDriver")
    command = [tool("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            variables = {"DISPLAY": f":{display.stdout.readline().strip()}"}
            variables["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # there is no graphics card
            service = webdriver.WebKitGTKService(executable, env=os.environ | variables)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            display.terminate()


class Page:
    """It opens in a frame, since no window can be made as small as a phone."""

    def __init__(self, driver, path, size=(1280, 800)):
        self.driver, self._path, self._size = driver, path, size
        self.open("")

    def open(self, address):
        frame = self._path.with_name(f"frame-{os.getpid()}.htm")
        width, height = self._size
        link = escape(self._path.as_uri() + address)
        frame.write_text(
            f'<body style=margin:0><iframe src="{link}" width={width} height={height} frameborder=0>'
        )
        self.driver.get(frame.as_uri())
        self.driver.switch_to.frame(0)
        self.run("focus(); window.errors = []; addEventListener('error', (e) => errors.push(e.message))")

    def reload(self):
        self.open(self.run("return location.hash"))

    def run(self, script, *arguments):
        """Whatever is still moving is first taken to its end."""
        settle = (
            "const $ = (s) => document.querySelector(s); document.getAnimations().forEach((a) => a.finish());"
        )
        return self.driver.execute_script(settle + script, *arguments)

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*(KEYS.get(key, key) for key in keys)).perform()

    def click(self, selector):
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def text(self, selector):
        return self.run("return $(arguments[0]).innerText", selector)

    def count(self, selector):
        return self.run("return document.querySelectorAll(arguments[0]).length", selector)

    def box(self, selector):
        return self.run("return $(arguments[0]).getBoundingClientRect().toJSON()", selector)

    def is_visible(self, selector):
        return self.run("return $(arguments[0]).checkVisibility()", selector)

    def trouble(self):
        return self.run("return [...errors, ...performance.getEntriesByType('resource').map((e) => e.name)]")

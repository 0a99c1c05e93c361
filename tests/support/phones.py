"""A real Chromium at phone size, kept to this machine's loopback."""

import os
import shutil
import time

NO_BROWSER = "needs Chromium and chromedriver on PATH (Debian: apt install chromium chromium-driver)"
PHONE = {"width": 360, "height": 640, "pixelRatio": 1.0}


def browser_paths():
    browser = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    driver = shutil.which("chromedriver")
    return (browser, driver) if browser and driver else None


def open_phone():
    from selenium import webdriver

    browser, driver = browser_paths()
    os.environ["SE_OFFLINE"] = "true"
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    for argument in (
        *("--headless=new", "--no-sandbox", "--disable-dev-shm-usage", "--disable-gpu", "--no-proxy-server"),
        *("--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
    ):
        options.add_argument(argument)
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": PHONE})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return Phone(webdriver.Chrome(options, webdriver.ChromeService(driver)))


class Phone:
    """Finds an element afresh at each step, since the page replaces its parts."""

    def __init__(self, driver):
        self._driver, self._window = driver, driver.current_window_handle
        self.meanwhile = lambda: None

    @property
    def driver(self):
        """Turned to this phone's window."""
        if getattr(self._driver, "turned_to", None) != self._window:
            self._driver.switch_to.window(self._window)
            self._driver.turned_to = self._window
        return self._driver

    def another(self):
        """A window of the same browser, which costs far less than a second one."""
        self.driver.switch_to.new_window("window")
        self._driver.turned_to = None
        return Phone(self._driver)

    def close_others(self):
        for window in set(self._driver.window_handles) - {self._window}:
            self._driver.switch_to.window(window)
            self._driver.close()
        self._driver.turned_to = None

    def forget(self, origin):
        """A later server may get the same port."""
        self.driver.execute_cdp_cmd("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})

    def errors(self):
        """The scripts' own, since the last call."""
        return [line for line in self.driver.get_log("browser") if line["source"] != "network"]

    def box(self, selector):
        script = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
        return self.driver.execute_script(script, selector)

    def scan(self, selector, code):
        """Types as a scanner does. The keys carry their own times, so a busy machine doesn't spread them out."""
        self.driver.execute_script("document.querySelector(arguments[0]).focus()", selector)
        start = time.time()
        for position, key in enumerate((*code, "Enter")):
            text = "\r" if key == "Enter" else key
            event = {"type": "keyDown", "key": key, "text": text, "timestamp": start + position / 200}
            self.driver.execute_cdp_cmd("Input.dispatchKeyEvent", event)

    def text(self, selector):
        script = "const e = document.querySelector(arguments[0]); return e && e.offsetHeight ? e.innerText : ''"
        return self.driver.execute_script(script, selector)

    def value(self, selector):
        return self.driver.execute_script("return document.querySelector(arguments[0]).value", selector)

    def until(self, condition, seconds=60):
        from selenium.common import WebDriverException

        deadline, last = time.monotonic() + seconds, None
        while time.monotonic() < deadline:
            self.meanwhile()
            try:
                if condition():
                    return
            except WebDriverException as error:
                last = error
            time.sleep(0.05)
        raise AssertionError(f"{last or ''} The page says: {self.text('body')}")

    def sees(self, selector, words):
        self.until(lambda: words in self.text(selector))

    def tap(self, selector):
        def tapped():
            element = self.driver.find_element("css selector", f"{selector}:enabled")
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
            element.click()
            return True

        self.until(tapped)

    def type(self, selector, text):
        self.until(lambda: self.driver.find_element("css selector", selector).send_keys(text) or True)

    def set_offline(self, offline):
        self.driver.set_network_conditions(offline=offline, latency=0, throughput=-1)

    def fits(self):
        return self.driver.execute_script("return document.documentElement.scrollWidth") <= PHONE["width"]

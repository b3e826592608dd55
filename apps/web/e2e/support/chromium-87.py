"""Shows a page in Qt 5's Chromium 87. Each line of input is a JSON command, and gets one line of JSON back."""

import json
import sys

from PyQt5.QtCore import QSocketNotifier, QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

downloads = sys.argv[1]
app = QApplication(sys.argv[:1])
profile = QWebEngineProfile(app)
view = QWebEngineView()
view.setPage(QWebEnginePage(profile, view))
view.resize(1280, 720)
view.show()


def answer(value):
    print(json.dumps(value), flush=True)


def save(download):
    download.setDownloadDirectory(downloads)
    download.accept()


def loaded(succeeded):
    view.loadFinished.disconnect(loaded)
    answer(succeeded)


def obey():
    line = sys.stdin.readline()
    if not line:
        return app.quit()
    command, argument = json.loads(line)
    if command == "goto":
        view.loadFinished.connect(loaded)
        view.load(QUrl(argument))
    elif command == "run":
        view.page().runJavaScript(argument, answer)
    else:
        answer(view.grab().save(argument))


profile.downloadRequested.connect(save)
commands = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
commands.activated.connect(obey)
app.exec_()

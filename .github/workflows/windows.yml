name: Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python run.py test

  installer:
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python packaging/windows.py
      - uses: actions/upload-artifact@v4
        with:
          name: installer
          path: dist/*-setup.exe
          if-no-files-found: error
      - name: Install, try and uninstall
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Senate console"
          $setup = Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait -PassThru
          if ($setup.ExitCode) { throw "The installer ended with status $($setup.ExitCode)." }
          python packaging/check_install.py "$folder\senate.exe"
          if ($LASTEXITCODE) { throw "The installed console failed." }
          Set-Content "$folder\kept.senate" "a game"
          Start-Process "$folder\uninstall.exe" /S -Wait
          $left = (Get-ChildItem $folder -Recurse).Name -join ", "
          if ($left -ne "kept.senate") { throw "The uninstaller should leave only kept.senate, and left: $left" }
        env:
          PYTHONUTF8: "1"

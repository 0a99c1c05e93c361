launch-no-display = There is no display to open the window on. Start the console from a graphical desktop.
launch-missing-libraries =
    The window needs system libraries that are not installed. On Debian or Ubuntu, install them with:
      sudo apt install { $packages }
launch-no-window = The window can't open: { $cause }.
launch-try-demo =
    The command line works without a window. This plays a sample game and prints its handouts:
      senate demo DIR    (or: python3 run.py demo DIR)
crash-summary = The console met an error that it did not expect ({ $cause }). Everything in the game's log is saved. Check there whether your last action went through, and carry on.
crash-logged = The details, for a developer, are in { $path }.
accident-full = There is no room to write: the disk is full, or its folder for temporary files can't be used. Free some space and try again.
accident-forbidden = Can't use { $path }: it is read-only, or not yours to use.
accident-memory = The computer has run out of memory. Close other programs and try again.
accident-system = The system refused to read or write ({ $cause }).
selftest-help = Check this installation by opening every page of every game.
selftest-libraries = Every library loads.
selftest-game = { $game }: the game saves and opens; pages shown: { $pages }.
selftest-done = The console works on this computer.

"""How the console is bundled and becomes a Windows installer. It runs before any library is installed."""

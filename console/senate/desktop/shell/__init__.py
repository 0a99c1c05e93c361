"""The window round the pages: start screen, navigation, search, order forms and the last entry."""

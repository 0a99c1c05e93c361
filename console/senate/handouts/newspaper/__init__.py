"""The Acta: a cycle's public events as stories, the organiser's edits of them, and the page that they make."""

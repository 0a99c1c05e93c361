"""From a session to paper: what the handouts may draw on, the organisers' own pages, and what has been printed."""

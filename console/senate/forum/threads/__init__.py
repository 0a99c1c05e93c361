"""From a thread's posts to the orders of a turn. It reads what it is given and fetches nothing."""

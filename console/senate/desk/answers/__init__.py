"""A function for each topic. Each asks the rules, and words what they say."""

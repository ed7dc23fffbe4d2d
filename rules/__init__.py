"""One module for each rule. Its docstring is the rule's page."""

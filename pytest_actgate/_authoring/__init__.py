"""Help with writing suites: lint, importers, exploration and variants."""

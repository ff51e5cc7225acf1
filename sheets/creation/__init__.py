"""What creation and approval are in every game. Each game supplies a `Wizard`."""

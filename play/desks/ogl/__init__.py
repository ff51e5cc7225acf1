"""For the GM of OGL d100: travel, and the campaign's diseases, poisons and spells."""

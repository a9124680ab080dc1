.PHONY: test clean

test: ## Check the examples in the docstrings
	python3 -B -m doctest greeter.py

clean: ## Remove the built archives
	rm -rf dist

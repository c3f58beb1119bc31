release: python -m bot migrate
web: python -m bot serve

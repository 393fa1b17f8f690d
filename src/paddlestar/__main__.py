"""`python -m paddlestar`"""

from paddlestar.cli.main import main

if __name__ == "__main__":
    main()

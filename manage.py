#!/usr/bin/env python
from htbm.__main__ import main

if __name__ == "__main__":
    main()

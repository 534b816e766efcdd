from oriq.cli import main

main()

from hereunder.interfaces.cli import main

main()

from tilecade.game.cli import main

main()

from funfair.cli import main

main(prog_name="funfair")

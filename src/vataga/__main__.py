from vataga.cli import main

main()
